<!-- Any list of games as a booklet to print. It is a whole screen. -->
<script lang="ts">
  import { remembered } from '../../router.svelte';
  import Checkbox from '../../ui/Checkbox.svelte';
  import Choices from '../../ui/Choices.svelte';
  import Page from '../../ui/Page.svelte';
  import { t } from '../../words';
  import BookletSheet from './BookletSheet.svelte';
  import { type PrintedGame, printedGame } from './printed-game';

  /** More than this are printed in parts, since a browser lays out every page at once. */
  const GAMES_A_PART = 50;
  /** The most moves between two diagrams. With 0, only notes have one. */
  const SPACINGS = [0, 10, 5];

  interface Props {
    /** The PDN of each. */
    games: readonly string[];
    title: string;
    onclose: () => void;
  }
  const { games, title, onclose }: Props = $props();
  const spacing = remembered<number>('booklet-spacing', 10);
  const flipped = remembered<boolean>('booklet-flipped', false);
  const start = remembered<number>('booklet-start', 0);
  const part = $derived(games.slice(start.value, start.value + GAMES_A_PART));
  let printed = $state.raw<PrintedGame[]>([]);
  const isReady = $derived(printed.length === part.length);

  $effect(() => {
    const leaving = new AbortController();
    const options = { every: 2 * spacing.value || null, flipped: flipped.value };
    const prepare = async (texts: string[]): Promise<void> => {
      for (const text of texts) {
        const game = await printedGame(text, options, leaving.signal);
        if (!game || leaving.signal.aborted) return;
        printed = [...printed, game];
      }
    };
    printed = [];
    void prepare(part);
    return () => leaving.abort();
  });
</script>

<Page title={t('title', { page: title })}>
  <div class="column controls">
    <h1>{t('booklet')}</h1>
    <Choices
      legend={t('booklet-diagrams')}
      options={SPACINGS}
      label={(moves: number) => t('booklet-spacing', { moves })}
      bind:value={spacing.value}
    />
    <Checkbox label={t('booklet-flipped')} bind:checked={flipped.value} />
    {#if games.length > GAMES_A_PART}
      <select aria-label={t('booklet-part')} bind:value={start.value}>
        {#each { length: Math.ceil(games.length / GAMES_A_PART) }, index (index)}
          {const first = $derived(index * GAMES_A_PART)}
          {const last = $derived(Math.min(first + GAMES_A_PART, games.length))}
          <option value={first}>{t('booklet-games', { first: first + 1, last })}</option>
        {/each}
      </select>
    {/if}
    <div class="row">
      <button class="primary" disabled={!isReady} onclick={() => print()}>{t('print')}</button>
      <button onclick={onclose}>{t('retry-leave')}</button>
      {#if !isReady}
        <progress aria-label={t('loading')} value={printed.length} max={part.length}></progress>
      {/if}
    </div>
  </div>
  <BookletSheet
    title={games.length > 1 ? title : null}
    games={printed}
    firstNumber={start.value + 1}
    flipped={flipped.value}
  />
</Page>

<style>
  .controls {
    max-width: 30rem;
  }
  @media print {
    .controls {
      display: none;
    }
  }
</style>
