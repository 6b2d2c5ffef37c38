<!-- The wrong answers that several pupils gave, each on its board. -->
<script lang="ts">
  import type { TrainerSet } from '../../api/types';
  import { t } from '../../words';
  import Boards from './Boards.svelte';
  import { type Answers, commonWrongAnswers } from './tally';
  import WrongBoard from './WrongBoard.svelte';

  const MOST_SHOWN = 12;

  const { set, results }: { set: TrainerSet; results: readonly Answers[] } = $props();
  const common = $derived(commonWrongAnswers(results).slice(0, MOST_SHOWN));
</script>

{#if common.length > 0}
  <section class="card padded">
    <h2>{t('sets-common')}</h2>
    <Boards>
      {#each common as { index, wrong, names } (JSON.stringify([index, wrong]))}
        {const item = $derived(set.items[index])}
        {const by = $derived(t('sets-given-by', { count: names.length, names: names.join(', ') }))}
        {#if item}<WrongBoard {item} {index} rules={set.rules} {wrong} {by} />{/if}
      {/each}
    </Boards>
  </section>
{/if}
