<script lang="ts">
  import { titleOf } from '../analysis/kept';
  import Action from '../ui/Action.svelte';
  import { t } from '../words';
  import { library } from './client.svelte';
  import FoundLink from './FoundLink.svelte';
  import { MOST_TEXTS, type SearchResults, STRETCH } from './results.svelte';

  interface Props {
    results: SearchResults;
    /** The collection's, for an exported file. */
    name: string;
    /** How many games it has in all. */
    size: number;
    onmove: () => void;
    onenter: (screen: 'booklet' | 'practice') => void;
  }
  const { results, name, size, onmove, onenter }: Props = $props();
  const { found, selected, shown, notice, progress } = $derived(results);
  const { total, games } = $derived(found.value ?? { total: 0, games: [] });
  const count = $derived(selected.size || total);

  function toggleAll(): void {
    if (selected.size > 0) selected.clear();
    else void results.run(() => results.selectAll());
  }

  function enter(screen: 'booklet' | 'practice'): void {
    if (count <= MOST_TEXTS) onenter(screen);
    else results.notice = { text: t('games-too-many', { most: MOST_TEXTS }), isBad: true };
  }
</script>

<section class="card padded" aria-label={t('search-results')} aria-busy={found.pending}>
  <header class={{ pinned: selected.size > 0 || notice }}>
    <div class="count">
      <input
        type="checkbox"
        aria-label={t('games-select-all')}
        disabled={total === 0}
        checked={selected.size > 0}
        indeterminate={selected.size > 0 && selected.size < total}
        onchange={toggleAll}
      />
      <p role="status" class={{ error: found.problem }}>
        {#if found.problem}{found.problem}
        {:else if selected.size > 0}{t('games-selected', { count })}
        {:else if total < size}{t('file-found', { found: total, total: size })}
        {:else if found.value}{t('library-games', { count })}{/if}
      </p>
    </div>
    <div class="actions">
      <Action
        icon="export"
        label={t('export')}
        disabled={size === 0}
        onclick={() => results.run(() => results.export(name))}
      />
      <Action
        icon="print"
        label={t('games-print')}
        title={t('booklet')}
        disabled={count === 0}
        onclick={() => enter('booklet')}
      />
      <Action
        icon="learn"
        label={t('games-practise')}
        title={t('guess')}
        disabled={count === 0}
        onclick={() => enter('practice')}
      />
      <Action
        icon="games"
        label={t('games-move')}
        disabled={selected.size === 0}
        onclick={onmove}
      />
      <Action
        icon="close"
        label={t('games-delete')}
        disabled={selected.size === 0}
        onclick={() => results.run(() => results.remove())}
      />
    </div>
    {#if progress !== null}<progress aria-label={t('export')} value={progress}></progress>{/if}
    <div class="row" aria-live="polite">
      {#if notice}
        {const { text, isBad, deletion } = $derived(notice)}
        <span class={{ error: isBad }}>{text}</span>
        {#if deletion}
          <button
            class="small"
            onclick={() => {
              const at = deletion;
              void results.run(() => library('restore', at));
            }}
          >
            {t('undo-change')}
          </button>
        {/if}
      {/if}
    </div>
  </header>
  <ul class="listing">
    {#each games as game (game.id)}
      <li>
        <input
          type="checkbox"
          aria-label={t('games-select', { game: titleOf(game.tags) })}
          checked={selected.has(game.id)}
          onchange={() => selected.delete(game.id) || selected.add(game.id)}
        />
        <FoundLink {game} />
      </li>
    {/each}
  </ul>
  {#if total > games.length}
    <button onclick={() => (shown.value += STRETCH)}>{t('file-more')}</button>
  {/if}
</section>

<style>
  section {
    gap: var(--space-1);
    padding-top: var(--space-2);
  }
  header {
    display: grid;
    gap: var(--space-1);
    padding-top: var(--space-2);
    background: var(--card);
  }
  .pinned {
    position: sticky;
    top: 0;
  }
  .count {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    font-weight: 600;
  }
  input {
    flex: none;
    width: 1.5rem;
    min-height: 1.5rem;
    margin: 0;
  }
  li {
    border-top: 1px solid var(--line);
  }
  progress {
    width: 100%;
  }
</style>
