<!-- /position?fen=: set up any position, then count it or play on. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Colour, Rules } from '../api/types';
  import Board from '../board/Board.svelte';
  import { colourOf, COLOURS, type Piece } from '../board/pieces';
  import PieceTools from '../board/PieceTools.svelte';
  import { ROUTES_DRAWN } from '../coach/entry.svelte';
  import { Explorer } from '../coach/explorer.svelte';
  import ExplorerPanel from '../coach/ExplorerPanel.svelte';
  import Status from '../coach/Status.svelte';
  import type { Mode } from '../game/match';
  import NewGame from '../game/NewGame.svelte';
  import DiagramField from '../export/DiagramField.svelte';
  import AddToSet from '../learn/sets/AddToSet.svelte';
  import { createRoom } from '../room/seats';
  import { remembered, route } from '../router.svelte';
  import { currentRules, link, RULE_SETS, shareable } from '../settings.svelte';
  import Action from '../ui/Action.svelte';
  import CopyField from '../ui/CopyField.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Icon from '../ui/Icon.svelte';
  import Reach from '../ui/Reach.svelte';
  import Stage from '../ui/Stage.svelte';
  import Strip from '../ui/Strip.svelte';
  import { t } from '../words';
  import { Editor } from './editor.svelte';

  const MODES: Mode[] = ['computer', 'local', 'friend'];

  const editor = new Editor(currentRules(), route.query.get('fen'));

  /** The trainer's set that this position is being set up for. */
  const set = route.query.get('set');

  let tool = $state<Piece | null>('w');
  const turned = remembered<boolean>('turned', false);
  const flipped = $derived(turned.value);
  let explorer = $state.raw<Explorer | null>(null);
  let dialog = $state<Mode | 'play' | 'share' | 'set' | null>(null);
  const { rules, view, fen, mistyped } = $derived(editor);
  const problem = $derived(
    mistyped ? t('editor-kept', { cause: mistyped.message }) : editor.problem,
  );

  const shared = $derived([
    ['position-link', shareable(link('/position', { rules, fen }))],
    ['count-link', shareable(link('/learn/count', { rules, fen }))],
    ['fen', fen],
  ] as const);

  $effect(() => {
    const query = { rules, fen, set };
    untrack(() => route.rename(link('/position', query)));
  });

  function onsquare(square: number | null): void {
    if (explorer) void explorer.click(square);
    else if (square !== null) editor.toggle(square, tool);
  }

  const status = $derived.by(() => {
    const { change, pieces, turn } = editor;
    const isOver = view?.result && new Set([...pieces.values()].map(colourOf)).size === 2;
    return [
      change?.(),
      t('editor-pieces', { count: pieces.size }),
      isOver ? t('editor-no-move', { side: t(turn) }) : change ? '' : t('editor-help'),
    ].join(' ');
  });
  const ready = $derived(view !== null && editor.pieces.size > 0);
</script>

<Stage
  kind="study"
  title={t('title', { page: t('set-up') })}
  {rules}
  onflip={() => (turned.value = !flipped)}
>
  {#snippet top()}
    <Strip heading={t('set-up')}>
      <button
        class={['small', { primary: set !== null }]}
        aria-label={t('sets-add-to')}
        title={t('sets-add-to')}
        disabled={!ready}
        onclick={() => (dialog = 'set')}
      >
        <Icon name="new" />{t('sets-which')}
      </button>
    </Strip>
  {/snippet}
  {#snippet board()}<Board
      scene={explorer?.scene ?? { pieces: editor.pieces }}
      {flipped}
      {onsquare}
    />{/snippet}

  {#if explorer}
    <ExplorerPanel {explorer} onclose={() => (explorer = null)} />
  {:else}
    <section class="filling">
      <div class="row tools">
        <PieceTools bind:tool none={t('editor-erase')} />
        <button class="small" onclick={() => editor.clear()}>{t('editor-clear')}</button>
        <button class="small" onclick={() => editor.read('')}>{t('editor-start')}</button>
      </div>
      <Status
        text={problem ?? status}
        wrong={problem !== null}
        subject={mistyped ?? editor.change}
      />
      <div class="row tools">
        <select
          class="small"
          aria-label={t('editor-turn')}
          bind:value={() => editor.turn, (turn: Colour) => editor.setTurn(turn)}
        >
          {#each COLOURS as colour (colour)}
            <option value={colour}>{t('editor-to-move', { side: t(colour) })}</option>
          {/each}
        </select>
        <select
          class="small"
          aria-label={t('rule-set')}
          bind:value={() => rules, (chosen: Rules) => editor.setRules(chosen)}
        >
          {#each RULE_SETS as option (option)}
            <option value={option}>{t(`rules-${option}`)}</option>
          {/each}
        </select>
      </div>
      <input
        class="small"
        aria-label={t('fen')}
        aria-invalid={mistyped !== null}
        placeholder={t('fen-example')}
        autocomplete="off"
        spellcheck="false"
        value={mistyped?.text ?? fen}
        onfocus={({ currentTarget }) => mistyped ?? currentTarget.select()}
        onchange={({ currentTarget }) => editor.read(currentTarget.value)}
      />
    </section>
  {/if}
  <div class="actions">
    <Action
      icon="undo"
      label={t('editor-undo')}
      disabled={editor.earlier.length === 0 || explorer !== null}
      onclick={() => editor.undo()}
    />
    <Action
      icon="hint"
      label={t('editor-count')}
      disabled={!ready}
      onclick={() => {
        route.go(link('/learn/count', { rules, fen }));
      }}
    />
    <Action
      icon="captures"
      label={t('captures')}
      title={t('all-captures')}
      disabled={!ready}
      aria-pressed={explorer !== null}
      onclick={() => (explorer = explorer ? null : new Explorer({ rules, fen }))}
    />
    <Action
      icon="link"
      label={t('editor-share')}
      disabled={!ready}
      onclick={() => (dialog = 'share')}
    />
    <Action
      icon="forward"
      label={t('editor-play')}
      disabled={!ready}
      onclick={() => (dialog = 'play')}
    />
  </div>
</Stage>

{#if dialog === 'share'}
  <Dialog title={t('editor-share')} onclose={() => (dialog = null)}>
    {#each shared as [id, value] (id)}
      <div class="field">{t(id)}<CopyField label={t(id)} {value} /></div>
    {/each}
    <Reach />
    <DiagramField
      subject={{ rules, fen }}
      {flipped}
      routes={(view?.legal ?? [])
        .slice(0, ROUTES_DRAWN)
        .flatMap(({ taken, routes }) => (taken.length > 0 ? routes.slice(0, 1) : []))}
    />
  </Dialog>
{:else if dialog === 'set'}
  <AddToSet {rules} {fen} preferred={set} onclose={() => (dialog = null)} />
{:else if dialog === 'play'}
  <Dialog title={t('editor-play')} onclose={() => (dialog = null)}>
    {#each MODES as mode (mode)}<button onclick={() => (dialog = mode)}>
        {t(`mode-${mode}`)}
      </button>{/each}
    <a class="button" href={link('/analysis', { rules, fen })}>{t('open-analysis')}</a>
  </Dialog>
{:else if dialog}
  <NewGame {createRoom} mode={dialog} from={{ rules, fen }} onclose={() => (dialog = null)} />
{/if}

<style>
  section,
  .tools {
    gap: var(--space-1);
  }
  select,
  .tools .small {
    flex: 1 1 auto;
    padding-inline: var(--space-1);
  }
  @media (height <= 30rem) {
    select {
      padding-inline: 0;
      font-size: var(--text-xs);
    }
  }
  input {
    flex: none;
  }
  section > :global([role='status']) {
    flex: none;
    min-height: 2.6em;
  }
</style>
