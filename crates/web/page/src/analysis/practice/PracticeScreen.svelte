<!-- Any list of games to practise, one by one. It is a whole screen. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { askWithRetry, messageOf } from '../../api/client.svelte';
  import { lifetime } from '../../api/lifetime';
  import type { Colour } from '../../api/types';
  import { COLOURS } from '../../board/pieces';
  import { remembered } from '../../router.svelte';
  import Page from '../../ui/Page.svelte';
  import { t } from '../../words';
  import { particularsOf, tagOf, titleOf } from '../kept';
  import type { Progress } from './guessing.svelte';
  import GuessScreen from './GuessScreen.svelte';

  interface Props {
    /** The PDN of each. */
    games: readonly string[];
    /** How many plies of a single game are played before the first guess. */
    from?: number;
    onclose: () => void;
  }
  const { games, from = 0, onclose }: Props = $props();
  const signal = lifetime();
  const index = remembered<number>('practice-game', 0);
  const side = remembered<Colour | ''>('practice-side', '');
  const fresh = JSON.stringify({ ply: untrack(() => from), outcomes: {} });
  const stored = remembered<string>('practice-progress', fresh);
  const parsed = $derived(JSON.parse(stored.value) as Progress);
  const progress = {
    get value() {
      return parsed;
    },
    set value(changed: Progress) {
      stored.value = JSON.stringify(changed);
    },
  };

  const reading = $derived(askWithRetry('pdn/read', { text: games[index.value] ?? '' }, signal));
  const hasNext = $derived(index.value + 1 < games.length);

  function choose(step: number): void {
    index.value += step;
    side.value = '';
    stored.value = fresh;
  }
</script>

{#snippet choice(heading: string, about: string, names: Record<Colour, string> | null)}
  <Page title={t('title', { page: t('guess') })}>
    <h1>{t('guess')}</h1>
    <section class="card padded">
      {#if games.length > 1}
        <p class="eyebrow">{t('guess-game', { number: index.value + 1, total: games.length })}</p>
      {/if}
      <h2>{heading}</h2>
      <p class="muted">{about}</p>
      {#if names}
        <p>{t('guess-about')}</p>
        {#each COLOURS as colour (colour)}
          <button class="primary" onclick={() => (side.value = colour)}>
            {t('guess-side', { side: colour })}{names[colour] && ` (${names[colour]})`}
          </button>
        {/each}
      {/if}
      <div class="row">
        <button onclick={onclose}>{t('retry-leave')}</button>
        {#if index.value > 0}<button onclick={() => choose(-1)}>{t('guess-previous')}</button>{/if}
        {#if hasNext}<button onclick={() => choose(1)}>{t('guess-next')}</button>{/if}
      </div>
    </section>
  </Page>
{/snippet}

{#await reading then read}
  {#if read && side.value}
    <GuessScreen
      game={read.game}
      side={side.value}
      {progress}
      onnext={hasNext ? () => choose(1) : null}
      onagain={() => choose(0)}
      {onclose}
    />
  {:else if read}
    {const { tags, line } = $derived(read.game)}
    {const names = $derived({ white: tagOf(tags, 'White'), black: tagOf(tags, 'Black') })}
    {#if line.length > 0}
      {@render choice(titleOf(tags), particularsOf(tags), names)}
    {:else}
      {@render choice(titleOf(tags), t('guess-no-moves'), null)}
    {/if}
  {/if}
{:catch error}
  {@render choice(t('problem-title'), messageOf(error), null)}
{/await}

<style>
  section {
    max-width: 30rem;
    overflow-wrap: anywhere;
  }
</style>
