<!-- /library/ID: a collection, or with `all` every game. The address holds the search. -->
<script lang="ts">
  import { route } from '../router.svelte';
  import { ALL } from '../storage/library';
  import Problem from '../ui/Problem.svelte';
  import { t } from '../words';
  import CollectionScreen from './CollectionScreen.svelte';
  import { liveOverview } from './overview.svelte';

  const [, id = ''] = route.parts;
  const overview = liveOverview({ follows: true });
  const collections = $derived(overview.value?.collections);
  const collection = $derived.by(() => {
    if (id !== ALL) return collections?.find((one) => one.id === id);
    const games = collections?.reduce((sum, one) => sum + one.games, 0) ?? 0;
    return { id, name: '', games, refused: 0 };
  });
</script>

{#if collections && collection}
  <CollectionScreen {collection} {collections} />
{:else}
  <Problem message={collections ? t('library-failed-gone') : overview.problem} />
{/if}
