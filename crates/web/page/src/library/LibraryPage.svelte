<!-- /library: the collections, and what was deleted lately. -->
<script lang="ts">
  import { messageOf } from '../api/client.svelte';
  import { language } from '../language.svelte';
  import { ALL, OWN } from '../storage/library';
  import Confirm from '../ui/Confirm.svelte';
  import Item from '../ui/Item.svelte';
  import Page from '../ui/Page.svelte';
  import { t } from '../words';
  import { library } from './client.svelte';
  import FileChoice from './FileChoice.svelte';
  import ImportReports from './ImportReports.svelte';
  import { importFiles } from './opening-files';
  import { liveOverview, nameOf } from './overview.svelte';
  import { searchAddress } from './query';
  import type { CollectionSummary } from './worker/operations';

  const overview = liveOverview({ follows: true });
  const { collections, deletions } = $derived(overview.value ?? { collections: [], deletions: [] });
  const total = $derived(collections.reduce((sum, { games }) => sum + games, 0));
  let problem = $state<string | null>(null);

  function detailOf({ id, games, refused }: CollectionSummary): string {
    if (id === OWN && games === 0) return t('library-own-about');
    const count = t('library-games', { count: games });
    return refused > 0 ? `${count} · ${t('library-refused', { count: refused })}` : count;
  }

  function settle(how: 'restore' | 'purge', at: number): void {
    problem = null;
    library(how, at).catch((error: unknown) => (problem = messageOf(error)));
  }
</script>

<Page title={t('title', { page: t('library') })}>
  <header class="row">
    <h1>{t('library')}</h1>
    <FileChoice class="small primary" label={t('import-file')} onfiles={importFiles} />
  </header>
  {#if problem ?? overview.problem}
    <p class="card error" role="alert">{problem ?? overview.problem}</p>
  {/if}
  <ImportReports />
  <div class="cards">
    <section class="card padded">
      <h2>{t('library-collections')}</h2>
      {#if !overview.value && overview.pending}<progress aria-label={t('loading')}></progress>{/if}
      <ul class="listing">
        {#if collections.length > 1}
          <li>
            <Item
              icon="review"
              address={searchAddress(ALL)}
              title={t('library-all')}
              detail={t('library-games', { count: total })}
            />
          </li>
        {/if}
        {#each collections as collection (collection.id)}
          <li>
            <Item
              icon={collection.id === OWN ? 'play' : 'games'}
              address={searchAddress(collection.id)}
              title={nameOf(collection)}
              detail={detailOf(collection)}
            />
          </li>
        {/each}
      </ul>
    </section>
    <div class="column">
      <section class="card padded">
        <h2>{t('import')}</h2>
        <p>{t('import-about')}</p>
        <details>
          <summary>{t('import-sources')}</summary>
          <p class="muted">{t('import-sources-about')}</p>
        </details>
      </section>
      {#if deletions.length > 0}
        <section class="card padded">
          <h2>{t('deletions')}</h2>
          <p class="muted">{t('deletions-about')}</p>
          <ul class="listing">
            {#each deletions as { at, name, games } (at)}
              {const count = $derived(t('library-games', { count: games }))}
              {const when = $derived(
                new Date(at).toLocaleString(language.tag, {
                  dateStyle: 'medium',
                  timeStyle: 'short',
                }),
              )}
              <li class="row deletion">
                <span>
                  <b>{name ?? count}</b>
                  <span class="muted">{name === null ? when : `${count} · ${when}`}</span>
                </span>
                <button onclick={() => settle('restore', at)}>{t('deletion-restore')}</button>
                <Confirm
                  label={t('deletion-purge')}
                  sure={t('deletion-purge-sure')}
                  onconfirm={() => settle('purge', at)}
                />
              </li>
            {/each}
          </ul>
        </section>
      {/if}
    </div>
  </div>
</Page>

<style>
  h1 {
    flex: 1;
  }
  progress {
    width: 100%;
  }
  .deletion {
    padding-block: var(--space-2);
    border-top: 1px solid var(--line);
  }
  .deletion > span {
    display: grid;
    flex: 1 1 100%;
  }
</style>
