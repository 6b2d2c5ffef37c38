<!-- /analysis/ID: the analysis board, with the library's games and its opening tree. -->
<script lang="ts">
  import { importer } from '../analysis/importer.svelte';
  import { type KeptGame, storable } from '../analysis/kept';
  import StudyPage from '../analysis/StudyPage.svelte';
  import { ask } from '../api/client.svelte';
  import { randomHex } from '../random';
  import { remembered, route } from '../router.svelte';
  import { currentRules, link } from '../settings.svelte';
  import { hasLibrary } from '../storage/library';
  import { read } from '../storage/store';
  import { library } from './client.svelte';
  import OpeningTree from './OpeningTree.svelte';
  import { unstoredId } from './unstored-id';

  /** /analysis/new?fen= is a board that has had no move yet. It takes an id of its own. */
  const isBlank = remembered<boolean>('blank', false);
  if (route.parts[1] === 'new') {
    isBlank.value = true;
    route.rename(link(`/analysis/${randomHex(5)}`, Object.fromEntries(route.query)));
  }

  async function textOf(id: string): Promise<string | undefined> {
    if (isBlank.value)
      return (await ask('game', { rules: currentRules(), fen: route.query.get('fen') })).fen;
    // Whoever follows a link to a game should not wait for a library that they do not have.
    return (await hasLibrary()) ? (await library('texts', [id]))[0] : undefined;
  }

  /** It becomes a record only when it is changed, so looking makes no copy. */
  async function unstored(id: string): Promise<KeptGame | null> {
    const text = await textOf(id);
    if (text === undefined) return null;
    const rules = isBlank.value ? currentRules() : 'fmjd';
    const { game, sheet, warnings } = await ask('pdn/read', { text, rules });
    importer.warnings = warnings;
    // A game with a fault opens where reading stops.
    const place = (await read('place', id)) ?? Array<number>(sheet?.moves.length ?? 0).fill(0);
    const reviews = (await read('reviews', id)) ?? {};
    return { id, game: storable(game), sheet, entering: false, touched: 0, place, reviews };
  }
</script>

<StudyPage {unstored} {unstoredId} Tree={OpeningTree} />
