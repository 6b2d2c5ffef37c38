<script lang="ts">
  import { untrack } from 'svelte';
  import Diagram from '../board/Diagram.svelte';
  import { fenOf, turnOf } from '../board/pieces';
  import IconButton from '../ui/IconButton.svelte';
  import { t } from '../words';
  import { kindOf, materialIn, NO_BOARD, patternIn } from './board-query';
  import BoardQueryDialog from './BoardQueryDialog.svelte';
  import ColourChoice from './ColourChoice.svelte';
  import PlayerField from './PlayerField.svelte';
  import { RESULTS, yearIn } from './query';
  import type { Query } from './types';

  let { collection, query = $bindable() }: { collection: string; query: Query } = $props();
  let isDrawing = $state(false);
  const hasPlayer = $derived(query.player.trim() !== '');
  const kind = $derived(kindOf(query));
  let isOpen = $state(
    untrack(() => Boolean(query.event || (query.from_year ?? query.to_year ?? query.result))),
  );

  const description = $derived.by(() => {
    if (kind === 'position') return t('to-move', { side: t(turnOf(query.fen)) });
    const [white, black] = materialIn(query.material).map(({ men, kings }) =>
      t('search-material-side', { men: men ?? 'any', kings: kings ?? 'any' }),
    );
    const { pieces, empty } = patternIn(query.pattern);
    const what =
      kind === 'material'
        ? t('search-material-both', { white: white ?? '', black: black ?? '' })
        : t('search-pattern-squares', { pieces: pieces.size, empty: empty.length });
    return query.turning === 'all' ? `${what} ${t('search-either')}.` : what;
  });
</script>

<section class="card padded" aria-label={t('search')}>
  <div class="fields">
    <label class="field wide">
      {t('search-player')}
      <PlayerField {collection} bind:value={query.player} />
    </label>
    {#if hasPlayer}
      <label class="field wide">
        {t('search-colour')}<ColourChoice bind:value={query.colour} />
      </label>
    {/if}
  </div>
  {#if kind}
    <div class="board">
      {#if kind !== 'material'}
        <div class="diagram">
          <Diagram
            fen={fenOf(
              'white',
              patternIn(kind === 'position' ? query.fen.slice(2) : query.pattern).pieces,
            )}
          />
        </div>
      {/if}
      <p>
        <b>{t(`search-kind-${kind}`)}</b>
        <span class="muted">{description}</span>
        <button class="quiet" onclick={() => (isDrawing = true)}>{t('search-change')}</button>
      </p>
      <IconButton
        icon="close"
        label={t('search-any-board')}
        onclick={() => Object.assign(query, NO_BOARD)}
      />
    </div>
  {:else}
    <button onclick={() => (isDrawing = true)}>{t('search-board')}</button>
  {/if}
  <details bind:open={isOpen}>
    <summary>{t('search-more')}</summary>
    <div class="fields">
      <label class="field wide">
        {t('tag-Event')}
        <input autocomplete="off" maxlength="200" bind:value={query.event} />
      </label>
      {#each ['from_year', 'to_year'] as const as end (end)}
        <label class="field">
          {t(`search-year-${end}`)}
          <input
            inputmode="numeric"
            maxlength="4"
            autocomplete="off"
            value={untrack(() => query[end])}
            oninput={({ currentTarget }) => (query[end] = yearIn(currentTarget.value))}
          />
        </label>
      {/each}
      <label class="field wide">
        {t('tag-Result')}
        <select bind:value={query.result}>
          <option value={null}>{t('search-result-any')}</option>
          {#each RESULTS as result (result)}
            {const isPlayers = $derived(result === 'won' || result === 'lost')}
            <option value={result} disabled={isPlayers && !hasPlayer}>
              {t(`search-result-${result}`)}
            </option>
          {/each}
        </select>
      </label>
    </div>
  </details>
</section>

{#if isDrawing}
  <BoardQueryDialog
    {query}
    onsearch={(board: Partial<Query>) => {
      Object.assign(query, NO_BOARD, board);
      isDrawing = false;
    }}
    onclose={() => (isDrawing = false)}
  />
{/if}

<style>
  .fields {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: var(--space-2);
  }
  .fields :global(.wide) {
    grid-column: span 2;
  }
  .fields :global(input) {
    width: 100%;
  }
  .board {
    display: flex;
    align-items: start;
    gap: var(--space-3);
  }
  .diagram {
    flex: 0 0 40%;
  }
  p {
    display: grid;
    flex: 1;
    justify-items: start;
    gap: var(--space-1);
  }
</style>
