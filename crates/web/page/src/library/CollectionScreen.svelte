<script lang="ts">
  import { untrack } from 'svelte';
  import BookletScreen from '../analysis/booklet/BookletScreen.svelte';
  import PracticeScreen from '../analysis/practice/PracticeScreen.svelte';
  import { route } from '../router.svelte';
  import { link } from '../settings.svelte';
  import { ALL, OWN } from '../storage/library';
  import Page from '../ui/Page.svelte';
  import { t } from '../words';
  import { library } from './client.svelte';
  import { remove } from './edits';
  import FileChoice from './FileChoice.svelte';
  import { imports, type Target } from './importing.svelte';
  import ImportReports from './ImportReports.svelte';
  import MoveDialog from './MoveDialog.svelte';
  import { nameOf } from './overview.svelte';
  import { queryIn, searchAddress, treeAddress } from './query';
  import RefusedGames from './RefusedGames.svelte';
  import RenameDialog from './RenameDialog.svelte';
  import ResultList from './ResultList.svelte';
  import { SearchResults } from './results.svelte';
  import SearchForm from './SearchForm.svelte';
  import SpellingsDialog from './SpellingsDialog.svelte';
  import type { CollectionSummary } from './worker/operations';

  /** Safari refuses a page that changes its address at every key. */
  const ADDRESS_WAIT_MS = 200;

  interface Props {
    collection: CollectionSummary;
    collections: readonly CollectionSummary[];
  }
  const { collection, collections }: Props = $props();
  const { id } = untrack(() => collection);
  const name = $derived(nameOf(collection));
  let query = $state(queryIn(route.query));
  const results = untrack(() => new SearchResults(id, query));
  let dialog = $state<'move' | 'rename' | 'spellings' | null>(null);
  let inner = $state.raw<{ screen: 'booklet' | 'practice'; games: string[] } | null>(null);
  const isImporting = $derived(imports.jobs.some((job) => job.collection === id));

  const keepAddress = (): void => route.rename(searchAddress(id, query));
  $effect(() => {
    searchAddress(id, query);
    const timer = setTimeout(keepAddress, ADDRESS_WAIT_MS);
    return () => clearTimeout(timer);
  });

  function act(action: () => Promise<unknown>): void {
    dialog = null;
    void results.run(action);
  }

  async function enter(screen: 'booklet' | 'practice'): Promise<void> {
    const games = await results.texts();
    route.enter(() => (inner = null));
    inner = { screen, games };
    scrollTo(0, 0);
  }

  async function removeCollection(): Promise<void> {
    await remove(id);
    route.go(link('/library'), { replace: true });
  }

  const onclose = (): unknown => (dialog = null);
</script>

<!-- A link may be followed before the wait is over. -->
<svelte:body onclickcapture={keepAddress} />

{#if inner?.screen === 'booklet'}
  <BookletScreen games={inner.games} title={name} onclose={() => history.back()} />
{:else if inner}
  <PracticeScreen games={inner.games} onclose={() => history.back()} />
{:else}
  <Page title={t('title', { page: name })}>
    <header class="row">
      <h1>{name}</h1>
      <a class="button small primary" href={treeAddress(id, query)}>{t('tree')}</a>
    </header>
    <ImportReports within={id} />
    {#if collection.unfinished && !isImporting}
      <p class="card tinted">{t('import-unfinished', { file: collection.unfinished })}</p>
    {/if}
    {#if collection.refused > 0}
      <RefusedGames collection={id} onremove={(ids: string[]) => act(() => results.remove(ids))} />
    {/if}
    <div class="columns">
      <div class="column">
        <SearchForm collection={id} bind:query />
        <details class="card">
          <summary>{t('collection-manage')}</summary>
          <div class="row">
            {#if id !== ALL}
              <FileChoice
                class="small"
                label={t('collection-add')}
                onfiles={(files: File[]) => files.forEach((file) => void imports.add(file, { id }))}
              />
            {/if}
            <button class="small" onclick={() => (dialog = 'spellings')}>{t('spellings')}</button>
            {#if id !== ALL && id !== OWN}
              <button class="small" onclick={() => (dialog = 'rename')}>
                {t('collection-rename')}
              </button>
              <button class="small" onclick={() => act(removeCollection)}>
                {t('collection-delete')}
              </button>
            {/if}
          </div>
        </details>
      </div>
      <ResultList
        {results}
        {name}
        size={collection.games}
        onmove={() => (dialog = 'move')}
        onenter={(screen: 'booklet' | 'practice') => act(() => enter(screen))}
      />
    </div>
  </Page>
{/if}

{#if dialog === 'move'}
  <MoveDialog
    count={results.selected.size}
    collections={collections.filter((other) => other.id !== id)}
    onmove={(target: Target) => act(() => results.move(target))}
    {onclose}
  />
{:else if dialog === 'rename'}
  <RenameDialog
    {name}
    onrename={(other: string) => act(() => library('rename', id, other))}
    {onclose}
  />
{:else if dialog === 'spellings'}
  <SpellingsDialog collection={id} {onclose} />
{/if}

<style>
  h1 {
    flex: 1 1 8rem;
    overflow-wrap: anywhere;
  }
  details {
    display: block;
    padding-inline: var(--space-4);
  }
  details .row {
    padding-block: var(--space-2);
  }
  .columns {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-items: start;
    gap: var(--space-3);
  }
  @media (width >= 56rem) {
    .columns {
      grid-template-columns: 20rem minmax(0, 1fr);
    }
  }
</style>
