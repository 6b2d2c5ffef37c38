<!-- The members by group, and the next step in handing out their links. -->
<script lang="ts">
  import { remembered } from '../../router.svelte';
  import { plain } from '../../ui/search';
  import { t } from '../../words';
  import { clubAddress } from '../address';
  import Group from './Group.svelte';
  import { cardsAddress, groupsOf, type MembersProps, openCards } from './view';

  /** Up to so many, all are in view and there is no search. */
  const FEW = 40;

  const shared: MembersProps = $props();
  const { club, members, cards } = $derived(shared);
  const search = remembered<string>('member', '');

  const waiting = $derived(members.filter((member) => cards.of(member)));
  const linkless = $derived(members.filter((one) => !one.link?.number && !cards.of(one)));
  const found = $derived.by(() => {
    const wanted = plain(search.value).split(/\s+/);
    return members.filter(({ name }) => wanted.every((word) => plain(name).includes(word)));
  });
  const organisers = $derived(found.filter(({ role }) => role === 'organiser'));
  const others = $derived(found.filter(({ role }) => role !== 'organiser'));
  const isOpen = $derived(found.length <= FEW);
</script>

{#if linkless.length > 0}
  <div class="card padded tinted">
    <p>{t('members-linkless', { count: linkless.length })}</p>
    <button class="primary" onclick={() => openCards(cards, linkless)}>
      {t('members-make-cards')}
    </button>
  </div>
{:else if waiting.length > 0}
  <div class="card padded tinted">
    <p>{t('members-cards-waiting', { count: waiting.length })}</p>
    <a class="button primary" href={cardsAddress(club.id)}>{t('members-show-cards')}</a>
  </div>
{/if}

<div class="row">
  <a
    class={['button', { primary: linkless.length + waiting.length === 0 }]}
    href={clubAddress(club.id, 'members', 'add')}
  >
    {t('members-add')}
  </a>
  {#if members.length > FEW || search.value}
    <input
      type="search"
      aria-label={t('members-search')}
      placeholder={t('members-search')}
      bind:value={search.value}
    />
  {/if}
  <span class="muted" role="status">{t('members-count', { count: found.length })}</span>
</div>

<div class="cards">
  {#each [...groupsOf(others), null] as group (group)}
    {const listed = $derived(others.filter((member) => member.group === group))}
    {#if listed.length > 0}
      {const title = $derived(group ?? t('members-no-group'))}
      <Group {...shared} {title} {listed} {isOpen} group={search.value ? undefined : group} />
    {/if}
  {/each}
  {#if organisers.length > 0}
    <Group {...shared} title={t('members-organisers')} listed={organisers} isOpen />
  {/if}
</div>

<style>
  .tinted {
    align-items: start;
  }
  .row {
    gap: var(--space-2) var(--space-3);
  }
  input {
    flex: 0 1 16rem;
  }
</style>
