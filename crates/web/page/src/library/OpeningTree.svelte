<!-- The moves that the library's games have in the position in view. -->
<script lang="ts">
  import type { Study } from '../analysis/study.svelte';
  import type { Colour } from '../api/types';
  import { remembered, route } from '../router.svelte';
  import { link } from '../settings.svelte';
  import { ALL } from '../storage/library';
  import { t } from '../words';
  import { LiveAnswer } from './answer.svelte';
  import { library } from './client.svelte';
  import ColourChoice from './ColourChoice.svelte';
  import FoundLink from './FoundLink.svelte';
  import { liveOverview, nameOf } from './overview.svelte';
  import PlayerField from './PlayerField.svelte';
  import { EVERY_GAME, meant, queryIn, searchAddress } from './query';
  import ResultBar from './ResultBar.svelte';
  import type { Query } from './types';

  const GAMES_SHOWN = 4;

  const { study }: { study: Study } = $props();
  const linked = queryIn(route.query);
  const chosen = remembered<string>('tree-collection', route.query.get('tree') ?? ALL);
  const player = remembered<string>('tree-player', linked.player);
  const colour = remembered<Colour | ''>('tree-colour', linked.colour ?? '');

  const overview = liveOverview({ follows: false });
  const collections = $derived(
    (overview.value?.collections ?? []).filter(({ games }) => games > 0),
  );
  const collection = $derived(
    collections.some(({ id }) => id === chosen.value) ? chosen.value : ALL,
  );
  const isReady = $derived(overview.value !== null);
  const query: Query = $derived(
    meant({
      ...EVERY_GAME,
      fen: study.current.fen,
      player: player.value,
      colour: colour.value || null,
      // On a board where Black began, it is the other games that need turning.
      turning: study.rules === 'house' ? 'all' : 'black_first',
    }),
  );

  const tree = new LiveAnswer(() => {
    const [within, asked, mayAsk] = [collection, query, isReady];
    return async () => {
      if (!mayAsk) return null;
      const [moves, found] = await Promise.all([
        library('tree', within, asked),
        library('find', within, asked, GAMES_SHOWN),
      ]);
      return { fen: asked.fen, moves, ...found };
    };
  });
  const problem = $derived(overview.problem ?? tree.problem);
  const isCurrent = $derived(tree.value?.fen === study.current.fen);
</script>

<section class="card" aria-label={t('tree')} aria-busy={!isCurrent && !problem}>
  {#if collections.length > 0}
    <div class="whose">
      <select
        class="small"
        aria-label={t('tree-collection')}
        bind:value={() => collection, (id: string) => (chosen.value = id)}
      >
        <option value={ALL}>{t('library-all')}</option>
        {#each collections as one (one.id)}<option value={one.id}>{nameOf(one)}</option>{/each}
      </select>
      <PlayerField
        class="small"
        aria-label={t('search-player')}
        placeholder={t('search-player')}
        {collection}
        bind:value={player.value}
      />
      {#if player.value.trim()}
        <ColourChoice
          class="small"
          bind:value={
            () => colour.value || null, (side: Colour | null) => (colour.value = side ?? '')
          }
        />
      {/if}
    </div>
  {/if}
  <div class="found">
    {#if problem}
      <p class="error" role="alert">{problem}</p>
    {:else if isReady && collections.length === 0}
      <p>{t('tree-empty')} <a href={link('/library')}>{t('import')}</a></p>
    {:else if tree.value}
      {const { moves, total, games } = $derived(tree.value)}
      {#if moves.length > 0}<div class="key" aria-hidden="true">
          <span>{t('search-results')}</span><ResultBar white={1} draws={1} black={1} isKey />
        </div>{/if}
      <ul class="listing">
        {#each moves as { move, ...counts } (move)}
          <li>
            <button
              data-steps
              aria-label={t('tree-move', { move, ...counts })}
              onclick={() => isCurrent && study.board.type(move)}
            >
              <b>{move}</b><span class="games">{t('tree-count', { count: counts.games })}</span>
              <ResultBar white={counts.white} draws={counts.draws} black={counts.black} />
            </button>
          </li>
        {/each}
      </ul>
      {#if total === 0}<p class="muted">{t('tree-no-games')}</p>{/if}
      <ul class="listing examples">
        {#each games as game (game.id)}<li><FoundLink {game} /></li>{/each}
      </ul>
      {#if total > games.length}
        <a href={searchAddress(collection, query)}>{t('tree-all-games')}</a>
      {/if}
    {/if}
  </div>
</section>

<style>
  section {
    flex: 3 1 0;
    gap: var(--space-1);
    min-height: 6rem;
    padding: var(--space-1);
  }
  .whose {
    display: flex;
    gap: var(--space-1);
  }
  .whose > :global(*) {
    flex: 1 1 0;
    width: 0;
    text-overflow: ellipsis;
  }
  .found {
    overflow: hidden auto;
    scrollbar-width: thin;
  }
  .found > :is(p, a) {
    display: block;
    padding: var(--space-2);
  }
  button {
    flex: 1;
    min-height: 1.75rem;
    padding: 0 var(--space-2);
    background: none;
    font-variant-numeric: tabular-nums;
    font-weight: 400;
  }
  .key {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    padding: var(--space-0) var(--space-2);
    border-inline: 1px solid transparent;
  }
  .key span {
    width: 6.5rem;
    color: var(--muted);
    font-size: var(--text-xs);
    text-align: right;
  }
  b {
    min-width: 3.25rem;
    text-align: left;
  }
  .games {
    min-width: 2.75rem;
    text-align: right;
  }
  @media (height <= 40rem) {
    .key {
      display: none;
    }
  }
  .examples li {
    border-top: 1px solid var(--line);
    font-size: var(--text-s);
  }
</style>
