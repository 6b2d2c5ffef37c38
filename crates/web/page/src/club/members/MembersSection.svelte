<!-- /club/ID/members, and under it `add`, `cards` or a member's id. -->
<script lang="ts">
  import { route } from '../../router.svelte';
  import { t } from '../../words';
  import { clubAddress } from '../address';
  import Refusal from '../Refusal.svelte';
  import type { SectionProps } from '../section';
  import AddMembers from './AddMembers.svelte';
  import { Cards } from './cards.svelte';
  import CardSheet from './CardSheet.svelte';
  import MemberList from './MemberList.svelte';
  import MemberPage from './MemberPage.svelte';

  const { session, club }: SectionProps = $props();
  const [, id = '', , part] = route.parts;
  // svelte-ignore state_referenced_locally
  const list = session.live('GET clubs/{club}/members', () => ({}));
  const cards = new Cards(id);
</script>

<svelte:window onstorage={() => cards.refresh()} />

{#if part}<a class="button quiet back" href={clubAddress(id, 'members')}>
    ‹ {t('members-all')}
  </a>{/if}
{#if list.value}
  {const shared = $derived({ session, club, members: list.value, cards })}
  {const member = $derived(list.value.find((one) => one.id === part))}
  {#if !part}
    <MemberList {...shared} />
  {:else if part === 'add'}
    <AddMembers {...shared} />
  {:else if part === 'cards'}
    <CardSheet {...shared} />
  {:else if member}
    <MemberPage {...shared} {member} />
  {:else}
    <p role="status">{t('members-gone')}</p>
  {/if}
{/if}
<Refusal message={list.problem} />

<style>
  .back {
    align-self: start;
  }
  @media print {
    .back {
      display: none;
    }
  }
</style>
