<!-- Each wrong answer of one pupil, on its board. -->
<script lang="ts">
  import type { TrainerSet } from '../../api/types';
  import Boards from './Boards.svelte';
  import type { Answers } from './tally';
  import WrongBoard from './WrongBoard.svelte';

  const { set, pupil }: { set: TrainerSet; pupil: Answers } = $props();
  const { rules, items } = $derived(set);
</script>

<Boards>
  {#each items as item, index (index)}
    {const answer = $derived(pupil.answers[index])}
    {#if answer && !answer.right}
      {#each answer.wrong as wrong, place (place)}
        <WrongBoard {item} {index} {rules} {wrong} />
      {:else}
        <WrongBoard {item} {index} {rules} wrong={null} />
      {/each}
    {/if}
  {/each}
</Boards>
