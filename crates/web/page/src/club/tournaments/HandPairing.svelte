<!-- Changes a pairing before its round starts, or makes one where the system has none. -->
<script lang="ts">
  import type { Reason } from '../../api/call';
  import type { MemberId, Pair } from '../../api/types';
  import Dialog from '../../ui/Dialog.svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import { t } from '../../words';
  import { Attempt } from '../attempt.svelte';
  import Refusal from '../Refusal.svelte';
  import { boardsOf, expectedIn, lastMeeting, reseat, swap } from './seating';
  import Side from './Side.svelte';
  import { nameOf } from './texts';
  import type { TournamentProps } from './tournament.svelte';

  const WAIVABLE: Reason[] = ['already_met', 'second_bye', 'colour_imbalance', 'not_in_table'];

  interface Props extends TournamentProps {
    round: number;
    onclose: () => void;
    onpaired: () => void;
  }
  const { tournament, view, round, onclose, onpaired }: Props = $props();
  const attempt = new Attempt();
  // svelte-ignore state_referenced_locally
  let draft = $state.raw<Pair[]>(boardsOf(view, round));
  let picked = $state<MemberId | null>(null);

  const pairs = $derived.by(() => {
    const [ranked, expected] = [
      view.standings.map(({ member }) => member),
      expectedIn(view, round),
    ];
    const seatsAll = view.system === 'round_robin';
    return reseat(
      draft,
      ranked.filter((member) => seatsAll || expected.includes(member)),
    );
  });
  const mayWaive = $derived(WAIVABLE.some((reason) => reason === attempt.reason));

  function exchange(one: MemberId, other: MemberId): void {
    draft = swap(pairs, one, other);
    picked = null;
    attempt.refusal = null;
  }

  function pick(member: MemberId): void {
    if (picked) exchange(picked, member);
    else picked = member;
  }

  function save(waivesRules: boolean): Promise<void> {
    return attempt.run(async () => {
      await tournament.pairByHand(round, pairs, waivesRules);
      onpaired();
      onclose();
    });
  }

  function takeBack(): Promise<void> {
    return attempt.run(() => tournament.unpair(round).then(onclose));
  }
</script>

{#snippet player(member: MemberId)}
  <button
    class={{ primary: picked === member }}
    aria-pressed={picked === member}
    onclick={() => pick(member)}
  >
    {nameOf(view, member)}
  </button>
{/snippet}

<Dialog title={t('tournament-pairings-of', { round })} {onclose}>
  <p>{t('tournament-swap-how')}</p>
  <div class="boards">
    <div class="board muted" aria-hidden="true">
      <span></span><span><Side colour="white" /> {t('white')}</span>
      <span></span><span><Side colour="black" /> {t('black')}</span>
    </div>
    {#each pairs as pair, index (index)}
      {const { white, black } = $derived(pair)}
      {const met = $derived(lastMeeting(view, pair, round))}
      <div
        class="board"
        role="group"
        aria-label={t('tournament-board-number', { board: index + 1 })}
      >
        <b>{black ? index + 1 : '–'}</b>
        {@render player(white)}
        {#if black}
          <IconButton
            icon="flip"
            label={t('tournament-swap-colours')}
            onclick={() => exchange(white, black)}
          />
          {@render player(black)}
        {:else}
          <span></span><span class="muted">{t('tournament-bye')}</span>
        {/if}
        {#if met}
          <p class="muted">
            {t(black ? 'tournament-met-in' : 'tournament-bye-in', { round: met })}
          </p>
        {/if}
      </div>
    {/each}
  </div>
  {#if round <= view.round}
    <button onclick={takeBack}>{t('tournament-unpair')}</button>
  {/if}
  <footer class="column">
    <Refusal message={attempt.problem} />
    {#if mayWaive}
      <p>{t('tournament-waive-about')}</p>
      <button aria-busy={attempt.busy} onclick={() => save(true)}>
        {t('tournament-waive')}
      </button>
    {:else}
      <button class="primary" aria-busy={attempt.busy} onclick={() => save(false)}>
        {t('tournament-save-pairings')}
      </button>
    {/if}
  </footer>
</Dialog>

<style>
  .boards {
    display: grid;
    gap: var(--space-2);
  }
  .board {
    display: grid;
    grid-template-columns: 1.75rem 1fr 2.25rem 1fr;
    align-items: center;
    gap: 0 var(--space-0);
    text-align: center;
  }
  .board > button {
    align-self: stretch;
    padding: var(--space-1);
    font-size: var(--text-s);
    overflow-wrap: anywhere;
    scroll-margin-bottom: 20vh;
  }
  .board :global(.icon svg) {
    rotate: 90deg;
  }
  .board p {
    grid-column: 2 / -1;
    color: var(--warning);
  }
  footer {
    position: sticky;
    bottom: calc(-1 * var(--space-4));
    gap: var(--space-2);
    margin-block: calc(-1 * var(--space-2)) calc(-1 * var(--space-4));
    padding-block: var(--space-2) var(--space-4);
    background: var(--card);
  }
</style>
