<!-- The analysis board. -->
<script lang="ts">
  import { type Component, tick, untrack } from 'svelte';
  import { askWithRetry, messageOf } from '../api/client.svelte';
  import { lifetime } from '../api/lifetime';
  import type { EditedGame, GameView } from '../api/types';
  import BoardStatus from '../coach/BoardStatus.svelte';
  import ExplorerPanel from '../coach/ExplorerPanel.svelte';
  import { arrow, marksAlong } from '../coach/line-marks';
  import { failure } from '../coach/notice';
  import ExportDialog from '../export/ExportDialog.svelte';
  import { writePdn } from '../export/pdn';
  import { remembered, route } from '../router.svelte';
  import type { KeptReview } from '../storage/records';
  import Action from '../ui/Action.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import Problem from '../ui/Problem.svelte';
  import Spoken from '../ui/Spoken.svelte';
  import Stage from '../ui/Stage.svelte';
  import Strip from '../ui/Strip.svelte';
  import Toolbar from '../ui/Toolbar.svelte';
  import { t } from '../words';
  import BookletScreen from './booklet/BookletScreen.svelte';
  import DetailsDialog from './DetailsDialog.svelte';
  import EnginePanel from './engine/EnginePanel.svelte';
  import { Preview, type PreviewedLine } from './engine/preview.svelte';
  import PreviewCard from './engine/PreviewCard.svelte';
  import { importer } from './importer.svelte';
  import { addressOf, forExport, type KeptGame, tagOf, titleOf } from './kept';
  import { openLink } from './link/addresses';
  import { GameLink } from './link/game-link.svelte';
  import ShareDialog from './link/ShareDialog.svelte';
  import MoveTree from './MoveTree.svelte';
  import AnnotatePanel from './notes/AnnotatePanel.svelte';
  import DrawingBoard from './notes/DrawingBoard.svelte';
  import { type Brush, type Shape, shapesIn } from './notes/shapes';
  import PracticeScreen from './practice/PracticeScreen.svelte';
  import RetryScreen from './RetryScreen.svelte';
  import { Reviewer } from './reviewer.svelte';
  import ReviewPanel from './ReviewPanel.svelte';
  import SheetControls from './SheetControls.svelte';
  import Stepper from './Stepper.svelte';
  import { type Commentary, Study } from './study.svelte';
  import type { Node } from './tree.svelte';

  const WARNINGS_SHOWN = 2;

  interface Props {
    kept: KeptGame;
    opened: EditedGame;
    /** The library's opening tree. */
    Tree: Component<{ study: Study }>;
  }
  const { kept, opened, Tree }: Props = $props();
  const signal = lifetime();
  const commentary: Commentary = {
    verdict: () =>
      place?.ply === 1 && !current.branch ? `${t(`verdict-${place.review.verdict}`)}.` : '',
    marks: () => {
      const { best, threat } = routes;
      if (engineOn || !place) {
        const threatened = threat ? [arrow(current.fen, threat, 'yours')] : [];
        return { arrows: best ? [arrow(current.fen, best, 'hint'), ...threatened] : [] };
      }
      const { review, line, ply } = place;
      const isOnlyMissed = !current.branch && ply === 1 && !line.point && review.best.point;
      const missed = isOnlyMissed ? review.best.plies[0]?.route : undefined;
      if (missed) return { arrows: [arrow(current.parent?.fen ?? '', missed, 'hint')] };
      return marksAlong(line, ply);
    },
  };
  const study = untrack(() => new Study(kept, opened, signal, commentary));
  const reviewer = new Reviewer(study, signal);
  const { document } = study;
  const { current, isAtFault } = $derived(study);
  const { explorer, notice } = $derived(study.board);

  const turned = remembered<boolean>('turned', route.query.get('side') === 'black');
  const engine = remembered<boolean>('engine', false);
  const tree = remembered<boolean>('tree', route.query.has('tree'));
  const annotating = remembered<boolean>('annotating', false);
  const reviewing = remembered<boolean>('reviewing', route.query.has('review'));
  /** A screen of its own, which Back leaves. */
  const inner = remembered<'booklet' | 'practice' | ''>('inner', '');
  const flipped = $derived(turned.value);
  const engineOn = $derived(engine.value);
  let routes = $state.raw<{ best?: number[] | undefined; threat?: number[] | undefined }>({});
  let brush = $state<Brush | null>(null);
  let annotatePanel = $state<{ focus: () => void }>();
  let showsMore = $state(false);
  let preview = $state.raw<Preview | null>(null);
  let dialog = $state<'details' | 'share' | 'export' | null>(
    route.query.has('details') ? 'details' : null,
  );
  let retry = $state.raw<{ node: Node; review: KeptReview; view: GameView } | null>(null);

  const place = $derived(reviewing.value ? reviewer.placeOf(current) : undefined);
  /** The list of faults has no place for a move of a variation. */
  const showsReview = $derived(reviewing.value && !current.branch);
  const shownBoard = $derived(preview?.board ?? study.board);
  const shapes = $derived(preview || explorer ? null : shapesIn(current.comment));
  const isCrowded = $derived(showsReview || annotating.value || tree.value || preview !== null);

  $effect.pre(() => {
    if (!engineOn || explorer || preview?.line.fen !== current.fen) preview = null;
  });

  const gameLink = new GameLink(study, () => ({
    review: reviewing.value ? 1 : null,
    side: flipped ? 'black' : null,
  }));

  function toggleReview(): void {
    reviewing.value = !showsReview;
    if (!reviewing.value) return;
    study.go(current.path.findLast((node) => !node.branch));
    startReview();
  }

  function startReview(): void {
    if (document.entering && document.hasResult) document.change(() => (document.entering = false));
    void reviewer.run();
  }
  if (reviewing.value) startReview();
  if (route.query.has('details')) route.rename(addressOf(untrack(() => kept)));
  const warnings = importer.warnings.splice(0).slice(0, WARNINGS_SHOWN);
  if (warnings.length > 0 && !document.fault)
    study.board.notify({ words: () => warnings.join(' '), wrong: true });

  async function tryAgain(node: Node): Promise<void> {
    const before = await askWithRetry(
      'game',
      { rules: study.rules, fen: node.parent?.fen },
      signal,
    );
    const judged = reviewer.of(node);
    retry = before && judged ? { node, review: judged, view: before } : null;
    if (retry) route.enter(() => (retry = null));
  }

  /** A phone's keyboard would cover the signs, so there the field waits to be chosen. */
  async function toggleAnnotating(): Promise<void> {
    annotating.value = !annotating.value;
    brush = null;
    await tick();
    if (matchMedia('(pointer: fine)').matches) annotatePanel?.focus();
  }

  function enter(screen: 'booklet' | 'practice'): void {
    route.enter(() => (inner.value = ''));
    inner.value = screen;
  }

  function openOtherVersion(address: string): void {
    openLink(address).catch((error: unknown) => study.board.notify(failure(error)));
  }

  const pdn = (): Promise<string> =>
    writePdn([forExport({ game: document.game, sheet: document.sheet, reviews: study.reviews })]);
  const back = (): void => history.back();
  const flip = (): unknown => (turned.value = !flipped);
  const closeDialog = (): unknown => (dialog = null);
</script>

{#if retry}
  <RetryScreen {...retry} {flipped} onflip={flip} onclose={back} />
{:else if inner.value}
  {#await untrack(pdn)}
    <Problem />
  {:then text}
    {#if inner.value === 'booklet'}
      <BookletScreen games={[text]} title={titleOf(document.tags)} onclose={back} />
    {:else}
      {const isMidway = $derived(!current.branch && current.children.length > 0)}
      <PracticeScreen games={[text]} from={isMidway ? current.place.length : 0} onclose={back} />
    {/if}
  {:catch error}
    <Problem message={messageOf(error)} />
  {/await}
{:else}
  <Stage
    kind="study"
    title={t('title', { page: titleOf(document.tags) })}
    rules={study.rules}
    onflip={flip}
  >
    {#snippet top()}
      <div class="names">
        <Strip heading={titleOf(document.tags)} aside={tagOf(document.tags, 'Result')}>
          <IconButton
            icon="undo"
            label={t('undo-change')}
            disabled={!document.canUndo}
            onclick={() => study.undo()}
          />
          <IconButton icon="edit" label={t('details')} onclick={() => (dialog = 'details')} />
          <IconButton icon="link" label={t('share')} onclick={() => (dialog = 'share')} />
        </Strip>
      </div>
    {/snippet}
    {#snippet board()}
      <DrawingBoard
        board={shownBoard}
        {flipped}
        {shapes}
        {brush}
        ondraw={(shape: Shape) => study.draw(shape)}
      />
    {/snippet}

    {#if explorer}
      <ExplorerPanel {explorer} onclose={() => study.board.toggleExplorer()} />
    {:else}
      <div class={['work', { hidesGraph: engineOn || annotating.value }]}>
        {#if gameLink.otherVersion}
          {const address = $derived(gameLink.otherVersion)}
          <div class="card tinted versions">
            <p>{t('game-link-differs')}</p>
            <div class="row">
              <button class="small" onclick={() => openOtherVersion(address)}>
                {t('game-link-open')}
              </button>
              <button class="small" onclick={() => (gameLink.otherVersion = null)}>
                {t('game-link-stay')}
              </button>
            </div>
          </div>
        {/if}
        {#if engineOn}
          <EnginePanel
            {study}
            brief={isCrowded}
            onroutes={(drawn: typeof routes) => (routes = drawn)}
            onpreview={(line: PreviewedLine, played: number) =>
              (preview = new Preview(line, played, () => (preview = null)))}
          />
        {/if}
        {#if preview}
          {const { line, played } = $derived(preview)}
          <PreviewCard {preview} oninsert={() => study.addVariation(current, line.plies, played)} />
        {/if}
        <MoveTree {study} {reviewer} />
        {#if tree.value && !preview}<Tree {study} />{/if}
        {#if showsReview && !preview}
          <ReviewPanel {reviewer} onretry={tryAgain} />
        {:else if place && !engineOn}
          <p class="cause"><Spoken text={place.review.message} /></p>
        {/if}
        {#if annotating.value && !preview}
          <AnnotatePanel {study} bind:brush bind:this={annotatePanel} onclose={toggleAnnotating} />
        {/if}
        <div class={['coach', { silent: !notice && !isAtFault && (engineOn || isCrowded) }]}>
          <BoardStatus board={shownBoard} />
          <SheetControls {study} />
        </div>
      </div>
      <Stepper {study} {preview} />
    {/if}
    <Toolbar bind:open={showsMore}>
      <Action
        icon="engine"
        label={t('engine')}
        aria-pressed={engineOn}
        onclick={() => (engine.value = !engineOn)}
      />
      <Action
        icon="review"
        label={t('review')}
        aria-pressed={showsReview}
        disabled={study.root.children.length === 0}
        onclick={toggleReview}
      />
      <Action
        icon="library"
        label={t('tree-short')}
        title={t('tree')}
        aria-pressed={tree.value}
        onclick={() => (tree.value = !tree.value)}
      />
      <Action
        icon="chat"
        label={t('annotate')}
        aria-pressed={annotating.value}
        onclick={toggleAnnotating}
      />
      <Action icon="export" label={t('export')} onclick={() => (dialog = 'export')} />
      {#snippet rare()}
        <Action
          icon="captures"
          label={t('captures')}
          title={t('all-captures')}
          aria-pressed={explorer !== null}
          onclick={() => study.board.toggleExplorer()}
        />
        <Action icon="print" label={t('booklet')} onclick={() => enter('booklet')} />
        <Action
          icon="learn"
          label={t('guess')}
          disabled={study.root.children.length === 0}
          onclick={() => enter('practice')}
        />
      {/snippet}
    </Toolbar>
  </Stage>
{/if}

{#if dialog === 'details'}
  <DetailsDialog {document} onclose={closeDialog} />
{:else if dialog === 'share'}
  <ShareDialog
    link={gameLink}
    title={titleOf(document.tags)}
    shown={current}
    onexport={() => (dialog = 'export')}
    onclose={closeDialog}
  />
{:else if dialog === 'export'}
  <ExportDialog
    {pdn}
    name={titleOf(document.tags)}
    subject={{ rules: study.rules, fen: current.fen }}
    routes={[routes.best ?? current.children[0]?.route ?? []]}
    {flipped}
    onclose={closeDialog}
  />
{/if}

<style>
  .work {
    display: flex;
    flex: 1 1 0;
    flex-direction: column;
    gap: inherit;
    min-height: 0;
    overflow-y: auto;
    scroll-padding-block: var(--space-2);
  }
  /* Two names must fit beside three buttons. */
  .names {
    --text-l: var(--text-m);
  }
  .versions {
    flex: none;
  }
  .cause {
    padding-inline: var(--space-1);
    color: var(--muted);
    font-size: var(--text-s);
  }
  .coach {
    display: grid;
    gap: var(--space-1);
    padding-inline: var(--space-1);
  }
  /* A phone has no room for it, but a screen reader still hears each move. */
  @media (aspect-ratio <= 1.15) or (height <= 30rem) {
    .hidesGraph {
      --graph-display: none;
    }
    .silent {
      position: absolute;
      clip-path: inset(50%);
    }
  }
</style>
