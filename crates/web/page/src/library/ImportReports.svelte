<!-- Imports that are under way, wait for an encoding, or have ended. -->
<script lang="ts">
  import { onDestroy } from 'svelte';
  import { ENCODINGS } from '../analysis/encodings';
  import IconButton from '../ui/IconButton.svelte';
  import { t } from '../words';
  import { type ImportJob, imports } from './importing.svelte';
  import { searchAddress } from './query';

  /** `within` is the collection in view, which needs no link. */
  const { within = null }: { within?: string | null } = $props();

  function summary({ tally, state }: ImportJob): string {
    const others = (['duplicates', 'merged', 'refused'] as const).filter((kind) => tally[kind] > 0);
    const kinds = state === 'failed' && tally.added === 0 ? [] : (['added', ...others] as const);
    const counts = kinds.map((kind) => t(`import-count-${kind}`, { count: tally[kind] }));
    return [...counts, state === 'stopped' ? t('import-stopped') : ''].join(' ');
  }

  // A report that has been seen does not follow the person around.
  onDestroy(() => {
    for (const job of imports.jobs) if (job.state !== 'reading' && job.isSeen) imports.close(job);
  });
  $effect(() => {
    for (const job of imports.jobs) job.isSeen ||= job.state !== 'reading';
  });
</script>

{#each imports.undecoded as file (file)}
  <section class="card padded tinted">
    <header>
      <h2>{file.name}</h2>
      <IconButton icon="close" label={t('close')} onclick={() => imports.close(file)} />
    </header>
    <p role="alert">{t('file-encoding')}</p>
    <div class="row">
      {#each ENCODINGS as encoding (encoding)}
        <button
          class="small"
          onclick={() => {
            const { retry } = file;
            imports.close(file);
            retry(encoding);
          }}
        >
          {t(`file-encoding-${encoding}`)}
        </button>
      {/each}
    </div>
  </section>
{/each}

{#each imports.jobs as job (job)}
  <section class="card tinted">
    <header>
      <h2 class="name">{job.name}</h2>
      {#if job.state === 'reading'}
        <button class="small" disabled={job.isStopping} onclick={() => (job.isStopping = true)}>
          {t('import-stop')}
        </button>
      {:else}
        <IconButton icon="close" label={t('close')} onclick={() => imports.close(job)} />
      {/if}
    </header>
    {#if job.state === 'reading'}
      <progress aria-label={t('import-progress')} value={job.share}></progress>
      <p class="muted">{summary(job)}</p>
    {/if}
    <p aria-live="polite">
      {#if job.state !== 'reading'}
        <span class="error">{job.problem}</span>
        {summary(job)}
        {#if job.collection && job.collection !== within}
          <a href={searchAddress(job.collection)}>{t('import-open')}</a>
        {/if}
      {/if}
    </p>
  </section>
{/each}

<style>
  header {
    display: flex;
    align-items: center;
    gap: var(--space-2);
  }
  h2 {
    flex: 1;
    overflow-wrap: anywhere;
  }
  .name {
    font-size: var(--text-m);
  }
  progress {
    width: 100%;
    background: var(--card);
  }
</style>
