<!-- What there is to say while a good move is looked for. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Spoken from '../ui/Spoken.svelte';
  import { t } from '../words';
  import type { BestMoveExercise } from './best-move.svelte';
  import BoardStatus from './BoardStatus.svelte';

  const { exercise, children }: { exercise: BestMoveExercise; children?: Snippet } = $props();
</script>

<section class="filling">
  <BoardStatus board={exercise.board} />
  {#if exercise.tried?.notice?.wrong}
    {const { line, shown } = $derived(exercise.tried)}
    {const plies = $derived(line?.plies ?? [])}
    <div class="row">
      <button class="small primary" onclick={() => exercise.takeBack()}>{t('try-another')}</button>
      {#if plies.length > 1}
        <button class="small" data-steps onclick={() => exercise.playOn()}>
          {t(shown < plies.length ? 'line-next' : 'line-again')}
        </button>
      {/if}
      <span class="muted" aria-live="polite">
        {#if shown > 1}<Spoken text={plies[shown - 1]?.text ?? ''} />{/if}
      </span>
    </div>
  {/if}
  {@render children?.()}
</section>
