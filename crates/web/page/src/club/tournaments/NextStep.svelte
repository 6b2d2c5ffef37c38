<!-- The organiser's one next step. It stays at the foot of the window, so that no row moves when it changes. -->
<script lang="ts">
  import type { TournamentBoard } from '../../api/types';
  import Confirm from '../../ui/Confirm.svelte';
  import { t } from '../../words';
  import { Attempt } from '../attempt.svelte';
  import Refusal from '../Refusal.svelte';
  import HandPairing from './HandPairing.svelte';
  import ResultDialog from './ResultDialog.svelte';
  import { boardOf, expectedIn, hasStandings, isDraft, misfitsOf } from './seating';
  import { nameOf, namesOf, winnersOf } from './texts';
  import type { Tab, TournamentProps } from './tournament.svelte';

  interface Props extends TournamentProps {
    tab: Tab;
    /** Whether the pairings in view are the latest round's. */
    showsLatest: boolean;
    show: (tab: Tab) => void;
  }
  const { tournament, view, tab, showsLatest, show }: Props = $props();
  const { outbox } = $derived(tournament);
  const { round } = $derived(view);
  const next = $derived(round + 1);
  const { arrived, left } = $derived(misfitsOf(view));
  const isWaiting = $derived(outbox.unsent.length > 0);
  const attempt = new Attempt();
  const expected = $derived(expectedIn(view, next));
  /** A refusal goes when what it was about has changed. */
  const situation = $derived([round, view.started, view.finished, ...expected].join());
  let refusedIn = $state('');
  const reason = $derived(refusedIn === situation ? attempt.reason : undefined);
  /** Its room never shrinks, or a page that is scrolled to its end would move. */
  let tallest = $state(0);
  let byHand = $state<number | null>(null);
  let deciding = $state.raw<{ round: number; seated: TournamentBoard } | null>(null);

  async function run(work: () => Promise<void>, then: Tab = 'pairings'): Promise<void> {
    await attempt.run(work);
    refusedIn = situation;
    if (!attempt.refusal) show(then);
  }

  async function pairAgain(again: number): Promise<void> {
    await tournament.unpair(again);
    await tournament.pair(again);
  }
</script>

{#snippet step(label: string, onclick: () => unknown, primary = true)}
  <button class={{ primary }} disabled={isWaiting} aria-busy={attempt.busy} {onclick}>
    {label}
  </button>
{/snippet}

{#snippet misfits(leaving: string, arriving: string)}
  {#each [[leaving, left] as const, [arriving, arrived] as const] as [id, members] (id)}
    {#if members.length > 0}
      <p>{t(id, { names: namesOf(view, members), count: members.length, round })}</p>
    {/if}
  {/each}
{/snippet}

{#snippet change()}
  {@render step(t('tournament-change'), () => (byHand = round), false)}
{/snippet}

<div class="foot" style:min-height="{tallest}px">
  <section
    class="card tinted"
    aria-label={t('tournament-next-step')}
    bind:offsetHeight={null, (height: number) => (tallest = Math.max(tallest, height))}
  >
    {#if outbox.refusals.length > 0}
      <p class="error" role="alert">{outbox.refusals.slice(0, 3).join(' ')}</p>
      <button onclick={() => (outbox.refusals = [])}>{t('close')}</button>
    {/if}
    {#if reason}<Refusal message={attempt.problem} />{/if}
    <div class="words" role="status">
      {#if view.finished}
        <p>{t('tournament-is-finished')} <b>{winnersOf(view)}</b></p>
      {:else if isDraft(view) && arrived.length + left.length > 0}
        {@render misfits('tournament-left-draft', 'tournament-arrived-draft')}
      {:else if view.open_boards > 0 && isDraft(view)}
        <p>{t(`tournament-paired-${view.boards}`, { round })}</p>
      {:else if view.open_boards > 0}
        <p>{t(`tournament-open-${view.boards}`, { round, count: view.open_boards })}</p>
        {@render misfits('tournament-left-started', 'tournament-arrived-started')}
      {:else if next > view.planned_rounds}
        <p>{t('tournament-all-in')}</p>
      {:else if reason !== 'no_pairing'}
        <p>{t('tournament-expected', { round: next, count: expected.length })}</p>
      {/if}
      {#if isWaiting}<p class="muted">
          {t('tournament-unsent', { count: outbox.unsent.length })}
        </p>{/if}
    </div>
    <div class="steps">
      {#if view.finished}
        {#if tab !== 'standings'}
          {@render step(t('tournament-see-standings'), () => show('standings'))}
        {/if}
      {:else if isDraft(view) && arrived.length + left.length > 0}
        {@render change()}
        {@render step(t('tournament-pair-again'), () => run(() => pairAgain(round)))}
      {:else if view.open_boards > 0 && isDraft(view) && view.boards === 'online'}
        {@render change()}
        {@render step(t('tournament-start', { round }), () => run(() => tournament.start(round)))}
      {:else if view.open_boards > 0}
        {const seated = $derived(left[0] === undefined ? undefined : boardOf(view, left[0]))}
        {#if isDraft(view)}{@render change()}{/if}
        {#if seated}
          {@render step(
            t('tournament-decide', { name: nameOf(view, left[0] ?? '') }),
            () => (deciding = { round, seated }),
          )}
        {:else if tab !== 'pairings' || !showsLatest}
          {@render step(t('tournament-to-round', { round }), () => show('pairings'))}
        {/if}
      {:else if reason === 'no_pairing'}
        {#if hasStandings(view)}
          <Confirm
            label={t('tournament-finish')}
            sure={t('tournament-finish-sure')}
            onconfirm={() => void run(() => tournament.finish(), 'standings')}
          />
        {/if}
        {@render step(t('tournament-by-hand'), () => (byHand = next))}
      {:else if next <= view.planned_rounds}
        <!-- In a season, each evening begins with who has come. -->
        {const asksFirst = $derived(view.system === 'keizer' && tab !== 'players')}
        {#if tab !== 'players'}
          {@render step(t('tournament-who-is-here'), () => show('players'), asksFirst)}
        {/if}
        {#if !asksFirst}
          {@render step(t('tournament-pair', { round: next }), () =>
            run(() => tournament.pair(next)),
          )}
        {/if}
      {/if}
    </div>
  </section>
</div>

{#if byHand !== null}
  <HandPairing
    {tournament}
    {view}
    round={byHand}
    onclose={() => (byHand = null)}
    onpaired={() => show('pairings')}
  />
{/if}
{#if deciding}
  <ResultDialog {tournament} {view} {...deciding} onclose={() => (deciding = null)} />
{/if}

<style>
  .foot {
    display: grid;
    align-items: end;
    pointer-events: none;
  }
  section {
    pointer-events: auto;
    flex-flow: row wrap;
    align-items: center;
    gap: 0 var(--space-4);
    border-color: var(--accent);
    box-shadow: var(--shadow);
    overflow-wrap: anywhere;
  }
  section > :global(.error) {
    flex-basis: 100%;
  }
  .words {
    flex: 100 1 18rem;
  }
  .steps {
    display: flex;
    flex: 1 1 auto;
    gap: var(--space-2);
  }
  .steps > :global(.row) {
    margin-block: var(--space-1);
  }
  .steps button {
    flex: 1 1 auto;
    margin-block: var(--space-1);
    padding-inline: var(--space-3);
    overflow-wrap: normal;
  }
  /* On a low screen it would leave no room for the rows. */
  @media (height > 30rem) {
    .foot {
      position: sticky;
      bottom: calc(var(--bottom-bar) + var(--space-2));
      z-index: 2;
    }
  }
  @media print {
    .foot {
      display: none;
    }
  }
</style>
