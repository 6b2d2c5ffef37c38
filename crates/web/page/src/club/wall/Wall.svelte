<!-- Turns its own pages. Everything is sized by the window, for the back of a room. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { language } from '../../language.svelte';
  import { route } from '../../router.svelte';
  import { t } from '../../words';
  import { isDraft } from '../tournaments/seating';
  import { progressOf } from '../tournaments/texts';
  import { keepAwake } from './awake';
  import type { WallFeed } from './feed.svelte';
  import LiveBoards from './LiveBoards.svelte';
  import { liveGames, secondsFor, type Slide, slidesOf, TOPICS } from './slides';
  import WallControls from './WallControls.svelte';
  import WallList from './WallList.svelte';

  const { feed }: { feed: WallFeed } = $props();
  const { view, club, lostAt } = $derived(feed);
  let width = $state(0);
  let height = $state(0);
  let paused = $state(false);
  let idle = $state(false);

  const aspect = $derived(width > 0 && height > 0 ? width / height : 2);
  const topic = $derived(TOPICS.find((it) => it === route.query.get('show')) ?? 'all');
  const slides = $derived(view ? slidesOf(view, topic, aspect) : []);
  const keyOf = ({ kind, page }: Slide): string => `${kind} ${page}`;
  /** A new round begins with its pairings. */
  const occasion = $derived(`${view?.id ?? ''} ${view?.round ?? 0} ${topic}`);
  let turnedTo = $state({ occasion: '', key: '' });
  const index = $derived(
    turnedTo.occasion === occasion ? slides.findIndex((it) => keyOf(it) === turnedTo.key) : 0,
  );
  const slide = $derived(slides[index] ?? slides[0]);
  const showing = $derived(slide && slides.length > 1 ? `${occasion} ${keyOf(slide)}` : null);

  function turn(by: number): void {
    const next = slides.at((Math.max(index, 0) + by) % slides.length);
    if (next) turnedTo = { occasion, key: keyOf(next) };
  }

  $effect(() => {
    const shown = untrack(() => slide);
    if (!showing || paused || !shown) return;
    const timer = setTimeout(() => turn(1), secondsFor(shown) * 1000);
    return () => clearTimeout(timer);
  });
  $effect(keepAwake);

  const timeOf = (time: number): string =>
    new Date(time).toLocaleTimeString(language.tag, { timeStyle: 'short' });
</script>

<svelte:head><title>{t('title', { page: t('wall') })}</title></svelte:head>

<main class={{ idle }}>
  <header>
    <h1>{view?.name ?? club?.name ?? t('wall')}</h1>
    {#if view && slide}
      <h2>
        {t(view.finished && slide.kind === 'standings' ? 'wall-final' : `wall-slide-${slide.kind}`)}
        {#if slide.pages > 1}<span>{slide.page}/{slide.pages}</span>{/if}
      </h2>
    {/if}
    {#if lostAt !== null}
      <p class="lost" role="alert">{t('wall-lost', { time: timeOf(lostAt) })}</p>
    {:else if view}
      <p>
        {club?.name} · {progressOf(view)}
        {#if view.boards === 'online' && isDraft(view)}· {t('tournament-may-change')}{/if}
      </p>
    {/if}
  </header>
  <div class="slide" bind:clientWidth={width} bind:clientHeight={height}>
    {#if view && slide?.kind === 'boards'}
      {#key occasion}
        <LiveBoards {feed} {view} {slide} games={liveGames(view, aspect)} {width} {height} />
      {/key}
    {:else if view && slide}
      <WallList {view} {slide} {width} {height} />
    {:else if feed.refusal ?? club}
      <p class="empty">
        {feed.refusal?.message ?? t(view ? 'tournament-not-paired' : 'tournament-none')}
      </p>
    {/if}
  </div>
  <WallControls tournaments={feed.tournaments} {topic} {turn} bind:paused bind:idle />
</main>

<style>
  main {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    gap: 1.5vmin;
    height: 100dvh;
    padding: 2vmin 2.5vmin;
    overflow: hidden;
  }
  .idle {
    cursor: none;
  }
  header {
    display: grid;
    grid-template: 6.6vmin 4.8vmin / minmax(0, 1fr) auto;
    align-items: center;
    gap: 0 4vmin;
  }
  header > * {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  h1,
  h2,
  .empty {
    font-size: 5.2vmin;
  }
  h2 {
    color: var(--accent);
  }
  h2 span {
    font-weight: 400;
  }
  header p {
    grid-area: 2 / 1 / 3 / 3;
    color: var(--muted);
    font-size: 3.4vmin;
  }
  header .lost {
    border-radius: var(--radius-s);
    background: var(--bad);
    color: var(--on-accent);
    font-weight: 700;
    text-align: center;
  }
  .slide {
    overflow: hidden;
  }
  .empty {
    margin-top: 25vh;
    text-align: center;
  }
</style>
