<!-- One page of the games that are going on, with their clocks. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Colour, LiveBoard, TournamentBoard, TournamentView } from '../../api/types';
  import Diagram from '../../board/Diagram.svelte';
  import { clockText } from '../../game/clock';
  import { t } from '../../words';
  import { askClub } from '../ask';
  import Side from '../tournaments/Side.svelte';
  import { nameOf, pointsOf } from '../tournaments/texts';
  import type { WallFeed } from './feed.svelte';
  import { poll } from './poll';
  import { BOARD_HEIGHT, type Slide } from './slides';

  const LOOK_EVERY_MS = 1000;
  const TICK_MS = 100;
  /** Without news for this long the clocks stand still, since the turn may have passed. */
  const TRUSTED_MS = 4000;

  interface Props {
    feed: WallFeed;
    view: TournamentView;
    slide: Slide;
    games: TournamentBoard[];
    width: number;
    height: number;
  }
  const { feed, view, slide, games, width, height }: Props = $props();
  let heard = $state.raw({ boards: [] as LiveBoard[], at: 0 });
  let now = $state(0);
  const side = $derived(Math.min(width / slide.columns, height / slide.rows / BOARD_HEIGHT));

  async function look(signal: AbortSignal): Promise<void> {
    const asking = askClub(feed.key, 'GET tournaments/{id}/boards', { id: view.id }, signal);
    // The feed says what is wrong.
    const answer = await asking.catch(() => null);
    if (!answer || answer.round !== view.round) return;
    now = performance.now();
    heard = { boards: answer.boards, at: now };
  }

  $effect(() => untrack(() => poll(LOOK_EVERY_MS, look)));
  $effect(() => {
    const timer = setInterval(() => (now = performance.now()), TICK_MS);
    return () => clearInterval(timer);
  });
</script>

{#snippet player(colour: Colour, game: TournamentBoard, live: LiveBoard | undefined)}
  <p>
    <Side {colour} />
    <span class="name">{nameOf(view, game[colour] ?? '')}</span>
    {#if game.result}
      <b>{pointsOf(game.result, colour)}</b>
    {:else if live?.clock}
      {const running = $derived(live.clock.running === colour)}
      {const spent = $derived(running ? Math.min(now - heard.at, TRUSTED_MS) : 0)}
      <b class={{ running }} role="timer">{clockText(live.clock[`${colour}_ms`] - spent)}</b>
    {/if}
  </p>
{/snippet}

<ol
  style:grid-template-columns="repeat({slide.columns}, {side}px)"
  style:font-size="{side * 0.08}px"
>
  {#each games.slice(slide.from, slide.to) as game (game.board)}
    {const live = $derived(heard.boards.find(({ board }) => board === game.board))}
    <li
      aria-label={t('tournament-board-number', { board: game.board })}
      style:height="{side * BOARD_HEIGHT}px"
    >
      {@render player('black', game, live)}
      <div class="position">
        <Diagram
          fen={live?.fen ?? ''}
          arrows={live ? [{ route: live.last_move, jumped: [], tone: 'hint' }] : []}
        />
        {#if game.result}<b class="result">{game.result}</b>{/if}
      </div>
      {@render player('white', game, live)}
    </li>
  {/each}
</ol>

<style>
  ol {
    display: grid;
    place-content: center space-evenly;
    height: 100%;
    margin: 0;
    padding: 0;
    font-weight: 500;
    white-space: nowrap;
  }
  li {
    display: flex;
    flex-direction: column;
    justify-content: center;
    padding-inline: 2.5%;
  }
  p {
    display: flex;
    align-items: center;
    gap: 2%;
    line-height: 1.4;
  }
  .name {
    flex: 1;
    overflow: hidden;
    text-overflow: ellipsis;
  }
  b {
    padding-inline: 2%;
    border-radius: var(--radius-s);
    font-variant-numeric: tabular-nums;
    line-height: 1.25;
  }
  .running,
  .result {
    background: var(--accent);
    color: var(--on-accent);
  }
  .position {
    position: relative;
  }
  .result {
    position: absolute;
    top: 50%;
    left: 50%;
    font-size: 200%;
    translate: -50% -50%;
  }
</style>
