<script lang="ts">
  import { savedGames } from '../game/saved';
  import { savedSeats } from '../room/seats';
  import Icon from '../ui/Icon.svelte';
  import { t } from '../words';
  import { type Listed, listGame, listRoom } from './listing';

  /** Each room is a request, so a long history is fetched a stretch at a time. */
  const STRETCH = 12;

  const kept = [...savedGames().filter((game) => game.moves.length > 0), ...savedSeats()].sort(
    (a, b) => b.touched - a.touched,
  );
  let fetched = $state(0);
  let games = $state.raw<Listed[]>([]);
  let removing = $state<string | null>(null);

  async function more(): Promise<void> {
    const next = kept.slice(fetched, (fetched += STRETCH));
    const listed = await Promise.all(
      next.map(async (item) => ('token' in item ? listRoom(item) : listGame(item))),
    );
    games = [...games, ...listed];
  }
  void more();

  function remove(game: Listed): void {
    game.forget();
    games = games.filter((other) => other !== game);
  }
</script>

{#if games.length > 0}
  <section class="card">
    <h2>{t('your-games')}</h2>
    {#each [false, true] as over (over)}
      {const group = $derived(games.filter((game) => game.over === over))}
      {const heading = $derived(t(over ? 'games-finished' : 'games-open'))}
      {#if group.length > 0}
        <h3 class="muted">{heading}</h3>
        <ul aria-label={heading}>
          {#each group as game (game.id)}
            <li>
              <a href={game.address}>
                <b>{game.title}</b>
                <span class="muted">
                  {t('game-detail', { detail: game.detail, when: new Date(game.touched) })}
                </span>
              </a>
              {#if removing === game.id}
                <button class="small" onclick={() => remove(game)}>{t('forget-confirm')}</button>
              {/if}
              <button
                class="icon"
                aria-label={t('forget-game')}
                onclick={() => (removing = removing === game.id ? null : game.id)}
              >
                <Icon name="close" />
              </button>
            </li>
          {/each}
        </ul>
      {/if}
    {/each}
    {#if fetched < kept.length}<button onclick={more}>{t('games-more')}</button>{/if}
  </section>
{/if}

<style>
  section {
    padding: 0.85rem 1rem;
  }
  ul {
    margin: 0;
    padding: 0;
  }
  li {
    display: flex;
    align-items: center;
    border-top: 1px solid var(--line);
  }
  a {
    flex: 1;
    padding-block: 0.55rem;
    overflow-wrap: anywhere;
    text-decoration: none;
  }
  b {
    margin-right: 0.5rem;
  }
</style>
