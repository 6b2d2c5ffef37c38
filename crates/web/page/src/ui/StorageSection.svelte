<!-- Everything that the browser keeps, to a file and back. -->
<script lang="ts">
  import { change, DEFAULTS, type Settings, settings } from '../settings.svelte';
  import { LARGEST_MIB, readArchive, writeArchive } from '../storage/archive';
  import { same } from '../storage/compare';
  import { addCollections, readCollections } from '../storage/library-archive';
  import { CAN_PERSIST } from '../storage/persistence';
  import type { Entry } from '../storage/records';
  import { storage } from '../storage/status.svelte';
  import { addAll, readEverything } from '../storage/store';
  import { t } from '../words';

  /** `onimport` is called once a file's settings and records are in. */
  const { onimport }: { onimport: () => void } = $props();
  let picker: HTMLInputElement;
  let busy = $state(false);
  let outcome = $state<{ id: string; args?: Record<string, number>; bad: boolean } | null>(null);
  let persisted = $state<boolean | null>(null);

  if (CAN_PERSIST) void navigator.storage.persisted().then((answer) => (persisted = answer));

  async function persist(): Promise<void> {
    persisted = await navigator.storage.persist();
    outcome = persisted ? null : { id: 'storage-not-granted', bad: true };
  }

  function tally(records: readonly Entry[]): Record<string, number> {
    const count = (...kinds: Entry['kind'][]): number =>
      records.filter(({ kind }) => kinds.includes(kind)).length;
    return { games: count('game', 'seat'), analyses: count('analysis') };
  }

  async function exportAll(): Promise<void> {
    const { records, whole } = await readEverything();
    const collections = await readCollections().catch(() => null);
    const { file, leftOut } = writeArchive(settings, records, collections ?? []);
    const href = URL.createObjectURL(file);
    const download = `damier-${new Date().toISOString().slice(0, 10)}.json`;
    Object.assign(document.createElement('a'), { href, download }).click();
    URL.revokeObjectURL(href);
    if (!whole || !collections) outcome = { id: 'storage-exported-part', bad: true };
    else if (file.size > LARGEST_MIB * 2 ** 20)
      outcome = { id: 'library-archive-too-large', args: { mib: LARGEST_MIB }, bad: true };
    else if (leftOut > 0) outcome = { id: 'storage-left-out', args: { count: leftOut }, bad: true };
    else outcome = { id: 'storage-exported', args: tally(records), bad: false };
  }

  /** What has been chosen here stays. */
  function adopt(imported: Partial<Settings>): void {
    const isOpen = (name: keyof Settings): boolean => same(settings[name], DEFAULTS[name]);
    const open = Object.entries(imported).filter(([name]) => isOpen(name as keyof Settings));
    change(Object.fromEntries(open));
  }

  async function importAll(file: Blob): Promise<void> {
    const archive = await readArchive(file);
    if ('reason' in archive) {
      const { reason, ...args } = archive;
      outcome = { id: `storage-refused-${reason}`, args, bad: true };
      return;
    }
    adopt(archive.settings);
    await addAll(archive.records);
    const hasLibrary = await addCollections(archive.collections ?? []).then(
      () => true,
      () => false,
    );
    outcome =
      storage.failing || !hasLibrary
        ? { id: 'storage-imported-for-now', bad: true }
        : { id: 'storage-imported', args: tally(archive.records), bad: false };
    onimport();
  }

  async function run(work: () => Promise<void>): Promise<void> {
    if (busy) return;
    busy = true;
    outcome = null;
    await work().finally(() => (busy = false));
  }

  function onchange(): void {
    const file = picker.files?.[0];
    if (file) void run(() => importAll(file)).finally(() => (picker.value = ''));
  }
</script>

<section aria-labelledby="storage-heading">
  <h3 id="storage-heading">{t('storage')}</h3>
  <p class="muted">{t(persisted ? 'storage-about-persisted' : 'storage-about')}</p>
  <div class="row">
    <button class="small" onclick={() => run(exportAll)}>{t('storage-export')}</button>
    <button class="small" onclick={() => picker.click()}>{t('storage-import')}</button>
    {#if persisted === false}<button class="small" onclick={persist}>
        {t('storage-persist')}
      </button>{/if}
    <input type="file" accept=".json,application/json" hidden bind:this={picker} {onchange} />
  </div>
  <p class="muted">{t('storage-keys')}</p>
  <div aria-live="polite">
    {#if busy}<progress aria-label={t('loading')}></progress>{/if}
    {#if outcome}<p class={{ error: outcome.bad }}><b>{t(outcome.id, outcome.args)}</b></p>{/if}
  </div>
</section>

<style>
  section {
    display: grid;
    gap: var(--space-2);
  }
  h3 {
    margin: 0;
    font-size: inherit;
    font-weight: 600;
  }
  p {
    margin: 0;
    font-size: var(--text-s);
  }
  progress {
    width: 100%;
  }
</style>
