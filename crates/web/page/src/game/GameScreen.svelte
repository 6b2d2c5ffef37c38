<!-- The screen of every game, whoever the opponent is. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Colour, PdnGame } from '../api/types';
  import { countOf, opponent, piecesOf, turnOf } from '../board/pieces';
  import BoardStatus from '../coach/BoardStatus.svelte';
  import ControlledBoard from '../coach/ControlledBoard.svelte';
  import CountButtons from '../coach/CountButtons.svelte';
  import ExplorerPanel from '../coach/ExplorerPanel.svelte';
  import MoveInput from '../coach/MoveInput.svelte';
  import { failure } from '../coach/notice';
  import ExportDialog from '../export/ExportDialog.svelte';
  import { recordOf, writePdn } from '../export/pdn';
  import { remembered, route } from '../router.svelte';
  import Action from '../ui/Action.svelte';
  import Stage from '../ui/Stage.svelte';
  import Toolbar from '../ui/Toolbar.svelte';
  import { t } from '../words';
  import type { GameController } from './controller.svelte';
  import type { Player } from './match';
  import MoveList from './MoveList.svelte';
  import Outcome from './Outcome.svelte';
  import PlayerBar from './PlayerBar.svelte';
  import TurningPoint from './TurningPoint.svelte';

  interface Props {
    game: GameController;
    title: string;
    players: Record<Colour, Player>;
    /** The players as a record of the game names them, and its day. */
    heading: { names: Record<Colour, string>; day: Date };
    /** Replaces the PDN that is written from the game and its heading. */
    pdn?: () => Promise<string>;
    /** Called before a game in play is analysed. Without it, the engine is kept away until the end. */
    onhelp?: () => void;
    actions: Snippet;
    /** The actions that are folded away. */
    rare: Snippet;
    /** Once the game is over: what stands beside its result, and the ways to another game. */
    tally?: Snippet;
    next: Snippet;
    rematch?: Snippet | undefined;
    /** Shown under the status: links, what to do next. */
    extras?: Snippet;
    /** What awaits an answer. No panel hides it. */
    questions?: Snippet;
    /** `extras` or `questions` need the room that the move list takes on a phone. */
    crowded?: boolean;
    /** Takes the move list's place. */
    sheet?: Snippet | undefined;
  }
  const {
    game,
    title,
    players,
    heading,
    pdn,
    onhelp,
    actions,
    rare: rareActions,
    tally,
    next,
    rematch,
    extras,
    questions,
    crowded = false,
    sheet,
  }: Props = $props();

  const { view, sides } = $derived(game.match);
  const rules = $derived(view.rules);
  const { entry, explorer } = $derived(game.board);
  const turned = remembered<boolean>('turned', false);
  let unfolded = $state(false);
  let exporting = $state(false);
  /** A player sits behind their own pieces; on one device, behind those that move first. */
  const seat = $derived(sides.length === 2 ? turnOf(view.start) : (sides[0] ?? 'white'));
  const near = $derived(turned.value ? opponent(seat) : seat);
  const asksCount = $derived(game.mustCount && game.browsing === null && entry.path.length < 2);
  const explaining = $derived(
    entry.refusal !== null || entry.shown?.tone === 'required' || entry.choices.length > 0,
  );
  const reviewable = $derived(view.plies.length > 0 && view.result?.reason !== 'aborted');
  const browsing = $derived(game.browsing !== null);
  const needsAllRoom = $derived(entry.choices.length > 0 || !!(view.result && sheet && crowded));
  /** At the end the result says it all, and the status is left to screen readers. */
  const statusIsShown = $derived(!view.result || browsing || !!game.board.notice);

  const record = (): Promise<PdnGame> => recordOf(view, heading.names, heading.day);

  function analyse({ review }: { review: boolean }): void {
    if (!view.result) onhelp?.();
    Promise.all([record(), import('../analysis/kept')])
      .then(async ([game, { keep }]) => route.go(await keep({ game }, { review, side: near })))
      .catch((error: unknown) => game.board.notify(failure(error)));
  }

  $effect.pre(() => {
    game.follow();
  });
</script>

{#snippet bar(colour: Colour)}
  <PlayerBar
    {...players[colour]}
    {colour}
    pieces={countOf(piecesOf(game.position.fen), colour)}
    toMove={!view.result && turnOf(view.fen) === colour}
  />
{/snippet}

<svelte:window
  onkeydown={({ key }) => {
    if (key === 'Escape') game.premove = [];
  }}
/>

<Stage
  kind="game"
  title={t('title', { page: title })}
  extended={view.result !== null}
  {rules}
  onflip={() => (turned.value = !turned.value)}
>
  {#snippet top()}<h1 class="unseen">{title}</h1>
    {@render bar(opponent(near))}{/snippet}
  {#snippet bottom()}{@render bar(near)}{/snippet}
  {#snippet board()}
    <ControlledBoard board={game.board} flipped={near === 'black'} />
  {/snippet}

  {#if !explorer && !sheet}
    <div
      class={[
        'moves',
        { yields: explaining || asksCount || crowded || !statusIsShown, folded: unfolded },
      ]}
    >
      <MoveList {view} shown={game.shownPlies} onbrowse={(plies: number) => game.browse(plies)}>
        {players[opponent(seat)].rung?.about ?? t('no-moves-yet')}
      </MoveList>
    </div>
  {/if}
  {#if view.result}
    <Outcome
      result={view.result}
      fen={view.fen}
      own={game.own}
      brief={(browsing && !!game.board.notice) || needsAllRoom}
      children={tally}
    />
  {/if}
  {#if explorer}
    <ExplorerPanel {explorer} onclose={() => game.toggleExplorer()} />
  {:else}
    <section
      class={['filling coach', { brief: sheet, yields: sheet && crowded && !game.board.notice }]}
    >
      <div class={{ unseen: !statusIsShown, status: statusIsShown }}>
        <BoardStatus board={game.board} />
      </div>
      {#if asksCount && entry.choices.length === 0}
        <CountButtons
          none
          chosen={game.counting.saidFor(entry)}
          oncount={(count: number) => game.count(count)}
        />
      {/if}
      {#if game.premove.length > 1}
        <div class="row">
          <button class="small" onclick={() => (game.premove = [])}>{t('cancel-premove')}</button>
        </div>
      {/if}
      {#if view.result && reviewable}
        <div class={sheet ? 'away' : 'status'}>
          <TurningPoint {game} flipped={near === 'black'} />
        </div>
      {/if}
      {#if view.result && game.counting.score.asked > 0}
        <p>{t('count-score', game.counting.score)}</p>
      {:else if view.countdown && !view.result}
        {const { rule, plies_left: plies } = $derived(view.countdown)}
        <p class="muted">{t('countdown', { rule, moves: Math.ceil(plies / 2) })}</p>
      {/if}
      {@render extras?.()}
    </section>
    {#if sheet}<div class="sheet">{@render sheet()}</div>{/if}
  {/if}
  {@render questions?.()}
  {#if view.result && !explorer}
    <div class={['row way-on', { yields: sheet !== undefined || unfolded, browsing }]}>
      {@render next()}
      {#if reviewable}
        <button aria-label={t('review-game')} onclick={() => analyse({ review: true })}>
          {t('review')}
        </button>
      {/if}
      {@render rematch?.()}
    </div>
  {/if}

  <div class={['tools', { yields: needsAllRoom }]}>
    <Toolbar bind:open={unfolded}>
      {@render actions()}
      <Action
        icon="captures"
        label={t('captures')}
        title={t('all-captures')}
        aria-pressed={explorer !== null}
        onclick={() => game.toggleExplorer()}
      />
      {#snippet rare()}
        {@render rareActions()}
        <Action icon="export" label={t('export')} onclick={() => (exporting = true)} />
      {/snippet}
      {#snippet field()}
        {#if sides.length > 0 && !view.result}
          <MoveInput
            side={game.own ?? turnOf(view.fen)}
            onmove={(text: string) => game.board.type(text)}
          />
        {/if}
      {/snippet}
    </Toolbar>
  </div>
</Stage>

{#if exporting}
  <ExportDialog
    pdn={pdn ?? (async () => writePdn([await record()]))}
    name={t('pairing', heading.names)}
    subject={{ rules, fen: game.position.fen }}
    routes={[view.plies[game.shownPlies]?.route ?? []]}
    flipped={near === 'black'}
    onclose={() => (exporting = false)}
  >
    {#if view.result ?? onhelp}
      <button onclick={() => analyse({ review: false })}>{t('open-analysis')}</button>
    {/if}
  </ExportDialog>
{/if}

<style>
  .moves {
    display: flex;
    flex-direction: column;
    order: 1;
  }
  .tools {
    order: 2;
  }
  .coach {
    gap: var(--space-1);
    padding-block: 0;
  }
  .status {
    display: contents;
  }
  .away {
    display: none;
  }
  .brief {
    flex: 0 1 auto;
  }
  .sheet {
    display: flex;
    flex: 1 1 0;
    flex-direction: column;
    min-height: 2.75rem;
  }
  .way-on > :global(*) {
    min-height: 2.5rem;
  }
  /* A phone has no room for all at once. */
  @media (aspect-ratio <= 1.15) or (height <= 30rem) {
    .moves.yields,
    .way-on.browsing {
      display: none;
    }
  }
  @media (aspect-ratio <= 1.15) and (height < 48rem), (height <= 30rem) {
    .folded,
    .tools.yields,
    .way-on.yields {
      display: none;
    }
  }
  @media (aspect-ratio <= 1.15) and (height < 48rem) {
    .coach.yields {
      height: 0;
    }
  }
  @media (height >= 50rem) and (aspect-ratio > 1.15), (height >= 50rem) and (aspect-ratio <= 0.5) {
    .way-on {
      flex-wrap: wrap;
      gap: var(--space-2);
    }
    .way-on > :global(:first-child:nth-last-child(3)) {
      flex-basis: 100%;
    }
  }
  @media (aspect-ratio > 1.15) and (height > 30rem), (aspect-ratio <= 0.5) and (height >= 48rem) {
    .moves {
      flex: 1 1 0;
      min-height: 5rem;
    }
    .coach:not(.brief) {
      flex: 0 1 auto;
      gap: var(--space-2);
      min-height: 4.25rem;
    }
  }
  @media (aspect-ratio > 1.15) and (height > 30rem) {
    .moves {
      order: 0;
    }
  }
  @media (aspect-ratio <= 0.5) {
    .moves.yields ~ .coach:not(.brief) {
      flex: 1;
    }
  }
</style>
