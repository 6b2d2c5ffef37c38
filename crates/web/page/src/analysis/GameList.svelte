<!-- The games of a file, with a search. -->
<script lang="ts">
  import type { PdnList } from '../api/types';
  import { remembered } from '../router.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import { plain } from '../ui/search';
  import { t } from '../words';
  import { ENCODINGS } from './encodings';
  import { importer } from './importer.svelte';
  import { particularsOf, titleOf } from './kept';

  const STRETCH = 50;

  const { name, content, list }: { name: string; content: Blob; list: PdnList } = $props();
  const shown = remembered<number>('games', STRETCH);

  const indexed = $derived(
    list.games.map((game, index) => ({
      game,
      number: index + 1,
      words: plain(game.tags.map(([, value]) => value).join(' ')),
    })),
  );
  const found = $derived.by(() => {
    const wanted = plain(importer.search).split(/[\s,]+/);
    return indexed.filter(({ words }) => wanted.every((word) => words.includes(word)));
  });
</script>

<section class="card padded">
  <header>
    <h2>{name}</h2>
    <IconButton icon="close" label={t('close')} onclick={() => (importer.file = null)} />
  </header>
  {#if list.needs_encoding}
    <p role="alert">{t('file-encoding')}</p>
    <div class="row">
      {#each ENCODINGS as encoding (encoding)}
        <button class="small" onclick={() => importer.read(name, content, encoding)}>
          {t(`file-encoding-${encoding}`)}
        </button>
      {/each}
    </div>
  {:else}
    <input
      type="search"
      aria-label={t('file-search')}
      placeholder={t('file-search')}
      bind:value={importer.search}
    />
    <p class="muted" role="status">
      {t('file-found', { found: found.length, total: indexed.length })}
    </p>
    <ul class="listing">
      {#each found.slice(0, shown.value) as { game, number } (number)}
        <li>
          <button onclick={() => importer.open(game.text)}>
            <b>{number}. {titleOf(game.tags)}</b>
            <span class="muted">{particularsOf(game.tags)}</span>
            {#if game.error}<span class="error">{game.error}</span>{/if}
          </button>
        </li>
      {/each}
    </ul>
    {#if found.length > shown.value}<button onclick={() => (shown.value += STRETCH)}>
        {t('file-more')}
      </button>{/if}
  {/if}
</section>

<style>
  header {
    display: flex;
    align-items: center;
  }
  li {
    border-top: 1px solid var(--line);
  }
  h2 {
    flex: 1;
    overflow-wrap: anywhere;
  }
  li button {
    display: block;
    flex: 1;
    padding: var(--space-2) 0;
    border-radius: 0;
    background: none;
    font-weight: 400;
    text-align: left;
  }
  b {
    color: var(--accent);
  }
  .error {
    display: block;
    font-size: var(--text-s);
  }
</style>
