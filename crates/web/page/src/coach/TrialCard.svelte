<!-- What there is to say about the search for a good move. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from '../words';
  import EntryControls from './EntryControls.svelte';
  import Status from './Status.svelte';
  import type { Trial } from './trial.svelte';

  const { trial, text, children }: { trial: Trial; text: string; children?: Snippet } = $props();
</script>

<section class="card filling">
  <Status {text} notice={trial.entry.notice} />
  <EntryControls entry={trial.entry} motion={trial.motion} />
  {#if trial.tried && !trial.solved}
    <div class="row">
      <button class="small primary" onclick={() => trial.takeBack()}>{t('try-another')}</button>
    </div>
  {/if}
  {@render children?.()}
</section>
