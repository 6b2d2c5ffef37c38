<!-- One group in the list of members. -->
<script lang="ts">
  import type { ClubMember } from '../../api/types';
  import { remembered } from '../../router.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import Item from '../../ui/Item.svelte';
  import { t } from '../../words';
  import { clubAddress } from '../address';
  import { Attempt } from '../attempt.svelte';
  import Refusal from '../Refusal.svelte';
  import GroupCards from './GroupCards.svelte';
  import GroupField from './GroupField.svelte';
  import { linkState, openCards, type MembersProps } from './view';

  interface Props extends MembersProps {
    title: string;
    listed: ClubMember[];
    /** Given where `listed` is a whole group. Null for those who have none. */
    group?: string | null | undefined;
    /** Whether the list is short enough to show without folding. */
    isOpen: boolean;
  }
  const { session, club, members, cards, title, listed, group, isOpen }: Props = $props();
  // svelte-ignore state_referenced_locally
  const unfolded = remembered<boolean>(`group ${title}`, false);
  let dialog = $state<'cards' | 'rename' | null>(null);
  let to = $state('');
  const attempt = new Attempt();
  const onclose = (): unknown => (dialog = null);

  /** It asks first only if a link would stop working. */
  function showCards(): void {
    const missing = listed.filter((member) => !cards.of(member));
    if (missing.some(({ link }) => link?.number)) dialog = 'cards';
    else openCards(cards, missing, { group: group ?? '' });
  }

  function askName(): void {
    to = title;
    dialog = 'rename';
  }

  async function rename(): Promise<void> {
    await session.ask('POST clubs/{club}/groups', { from: title, to });
    onclose();
  }
</script>

{#snippet heading()}<h2>{title} <span class="muted">{listed.length}</span></h2>{/snippet}

{#snippet content()}
  <ul class="listing">
    {#each listed as member (member.id)}
      <li>
        <Item
          address={clubAddress(club.id, 'members', member.id)}
          icon={member.link?.opened ? 'check' : 'link'}
          done={member.link?.opened}
          title={member.name}
          detail={[member.rating ?? [], linkState(member)].flat().join(' · ')}
        />
      </li>
    {/each}
  </ul>
  {#if group !== undefined}
    <div class="row">
      <button class="small" onclick={showCards}>{t('members-group-cards')}</button>
      {#if group}<button class="small" onclick={askName}>{t('members-group-rename')}</button>{/if}
    </div>
  {/if}
{/snippet}

<section class="card padded">
  {#if isOpen}
    {@render heading()}
    {@render content()}
  {:else}
    <details bind:open={unfolded.value}>
      <summary>{@render heading()}</summary>
      {#if unfolded.value}<div class="column">{@render content()}</div>{/if}
    </details>
  {/if}
</section>

{#if dialog === 'cards'}
  <GroupCards {title} {listed} {cards} {onclose} />
{:else if dialog === 'rename'}
  <Dialog {title} {onclose}>
    <form class="column" onsubmit={attempt.submits(rename)}>
      <GroupField label={t('members-group-new-name')} {members} bind:value={to} />
      <p class="muted">{t('members-group-rename-about')}</p>
      <Refusal message={attempt.problem} />
      <button class="primary" aria-busy={attempt.busy}>{t('club-save')}</button>
    </form>
  </Dialog>
{/if}

<style>
  h2 {
    display: inline;
    overflow-wrap: anywhere;
  }
</style>
