<!-- Sets up the position, pattern or material to look for. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { ask, messageOf } from '../api/client.svelte';
  import type { Colour } from '../api/types';
  import Board from '../board/Board.svelte';
  import { COLOURS, fenOf, MOST_PIECES_A_SIDE, type Piece, turnOf } from '../board/pieces';
  import PieceTools from '../board/PieceTools.svelte';
  import Checkbox from '../ui/Checkbox.svelte';
  import Choices from '../ui/Choices.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { t } from '../words';
  import {
    type Kind,
    kindOf,
    KINDS,
    materialIn,
    patternIn,
    writeMaterial,
    writePattern,
  } from './board-query';
  import type { Query } from './types';

  interface Props {
    query: Query;
    onsearch: (board: Partial<Query>) => void;
    onclose: () => void;
  }
  const { query, onsearch, onclose }: Props = $props();
  const first = untrack(() => ({ ...query }));

  let kind = $state<Kind>(kindOf(first) ?? 'position');
  let drawn = $state.raw(patternIn(first.fen ? first.fen.slice(2) : first.pattern));
  let turn = $state<Colour>(first.fen ? turnOf(first.fen) : 'white');
  let either = $state(first.turning === 'all');
  let tool = $state<Piece | null>('w');
  let problem = $state<string | null>(null);
  const material = $state(materialIn(first.material));

  const fen = $derived(fenOf(turn, drawn.pieces));
  const empty = $derived(kind === 'pattern' ? drawn.empty : []);
  const tags = $derived(
    empty.map((square) => ({ square, text: '×', spoken: t('search-must-be-empty'), good: false })),
  );

  function onsquare(square: number | null): void {
    if (square === null) return;
    const others = [...drawn.pieces].filter(([on]) => on !== square);
    const placed = drawn.pieces.get(square) === tool ? null : tool;
    const isEmptied = kind === 'pattern' && tool === null && !drawn.empty.includes(square);
    drawn = {
      pieces: new Map(placed ? [...others, [square, placed]] : others),
      empty: [...drawn.empty.filter((other) => other !== square), ...(isEmptied ? [square] : [])],
    };
    problem = null;
  }

  let reading = Promise.resolve();

  /** No text at all is the start position. */
  function read(text: string): void {
    reading = ask('game', { rules: 'fmjd', fen: text.trim() || null }).then(
      (view) => {
        drawn = patternIn(view.fen.slice(2));
        turn = turnOf(view.fen);
        problem = null;
      },
      (error: unknown) => void (problem = messageOf(error)),
    );
  }

  async function onsubmit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const turning = either ? 'all' : 'black_first';
    if (kind === 'material') return onsearch({ material: writeMaterial(material), turning });
    await reading;
    if (drawn.pieces.size + empty.length === 0) problem ??= t('search-no-pieces');
    else if (kind === 'pattern') return onsearch({ pattern: writePattern(drawn), turning });
    if (problem) return;
    read(fen);
    await reading;
    if (!untrack(() => problem)) onsearch({ fen, turning });
  }
</script>

<Dialog title={t('search')} {onclose}>
  <form class="column" {onsubmit}>
    <Choices
      quiet
      legend={t('search-board')}
      options={KINDS}
      label={(option: Kind) => t(`search-kind-${option}`)}
      about={t(`search-kind-${kind}-about`)}
      bind:value={kind}
    />
    {#if kind === 'material'}
      <div class="material">
        {#each material as side, index (index)}
          {#each ['men', 'kings'] as const as role (role)}
            <label class="field">
              {t(`search-count-${COLOURS[index] ?? ''}-${role}`)}
              <input type="number" min="0" max={MOST_PIECES_A_SIDE} bind:value={side[role]} />
            </label>
          {/each}
        {/each}
      </div>
    {:else}
      <div class="frame"><Board scene={{ pieces: drawn.pieces, tags }} {onsquare} /></div>
      <div class="row">
        <PieceTools
          bind:tool
          none={t(kind === 'pattern' ? 'search-must-be-empty' : 'editor-erase')}
        />
        <button type="button" class="small" onclick={() => (drawn = patternIn(''))}>
          {t('editor-clear')}
        </button>
      </div>
    {/if}
    {#if kind === 'position'}
      <div class="row position">
        <select class="small" aria-label={t('editor-turn')} bind:value={turn}>
          {#each COLOURS as colour (colour)}
            <option value={colour}>{t('editor-to-move', { side: t(colour) })}</option>
          {/each}
        </select>
        <button type="button" class="small" onclick={() => read('')}>{t('editor-start')}</button>
        <input
          class="small"
          aria-label={t('fen')}
          placeholder={t('fen-example')}
          autocomplete="off"
          spellcheck="false"
          value={drawn.pieces.size > 0 ? fen : ''}
          onchange={({ currentTarget }) => read(currentTarget.value)}
        />
      </div>
    {/if}
    <Checkbox label={t('search-either')} bind:checked={either} />
    {#if problem}<p class="error" role="alert">{problem}</p>{/if}
    <button class="primary">{t('search')}</button>
  </form>
</Dialog>

<style>
  form {
    gap: var(--space-2);
  }
  .frame {
    align-self: center;
    width: min(100%, max(100dvh - 27rem, 16rem));
  }
  .material {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: var(--space-2);
  }
  .row {
    gap: var(--space-1);
  }
  .row > :is(.small, select) {
    flex: 1 1 auto;
  }
  input {
    width: 100%;
  }
</style>
