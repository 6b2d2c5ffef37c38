<!-- A pasted list or a CSV file, with what it would change. -->
<script lang="ts">
  import { ENCODINGS } from '../../analysis/encodings';
  import { messageOf, Refused, withRetry } from '../../api/client.svelte';
  import type { Roster, RosterField } from '../../api/types';
  import { remembered, route } from '../../router.svelte';
  import Checkbox from '../../ui/Checkbox.svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import { t } from '../../words';
  import { clubAddress } from '../address';
  import { askClub } from '../ask';
  import { Attempt } from '../attempt.svelte';
  import Refusal from '../Refusal.svelte';
  import GroupField from './GroupField.svelte';
  import RosterColumns from './RosterColumns.svelte';
  import RosterPreview from './RosterPreview.svelte';
  import type { MembersProps } from './view';

  const TYPING_PAUSE_MS = 400;

  const { session, club, members }: MembersProps = $props();
  const kept = remembered<string>('roster', '');
  let picker: HTMLInputElement;
  let text = $state(kept.value);
  let file = $state.raw<File | null>(null);
  let encoding = $state<string | null>(null);
  let fields = $state.raw<RosterField[] | null>(null);
  let group = $state('');
  let movesNamesakes = $state(false);
  const attempt = new Attempt();

  const request = $derived({
    file: file ?? new Blob([text]),
    group,
    move_namesakes: movesNamesakes,
    ...(encoding && { encoding }),
    ...(fields && { columns: fields.join() }),
  });
  let answer = $state.raw<{ to: typeof request; roster: Roster | null; problem: string | null }>();
  /** They stay through a refusal, which another choice of columns may mend. */
  let columns = $state.raw<Roster['columns']>([]);

  const rows = $derived(answer?.roster?.rows ?? []);
  const added = $derived(rows.filter(({ outcome }) => outcome === 'new').length);
  const isCurrent = $derived(answer?.to === request);

  async function preview(to: typeof request, signal: AbortSignal): Promise<void> {
    const asking = (): Promise<Roster> =>
      askClub(session.key, 'POST clubs/{club}/roster/preview', to, signal);
    try {
      const roster = await withRetry(asking, signal);
      if (!roster) return;
      answer = { to, roster, problem: null };
      columns = roster.columns;
    } catch (error) {
      // The choice is then in view, above the names that it gives.
      if (error instanceof Refused && error.reason === 'needs_encoding' && !encoding)
        encoding = ENCODINGS[0];
      else answer = { to, roster: null, problem: messageOf(error) };
    }
  }

  $effect(() => {
    const [asked, overtaken] = [request, new AbortController()];
    const timer = setTimeout(() => {
      kept.value = text;
      if (file ?? text.trim()) void preview(asked, overtaken.signal);
      else answer = undefined;
    }, TYPING_PAUSE_MS);
    return () => {
      clearTimeout(timer);
      overtaken.abort();
    };
  });

  function choose(chosen: File | null): void {
    file = chosen;
    encoding = null;
    answer = undefined;
    picker.value = '';
    forgetColumns();
  }

  function forgetColumns(): void {
    fields = null;
    columns = [];
  }

  async function add(): Promise<void> {
    if (!isCurrent) return;
    await session.ask('POST clubs/{club}/roster', request);
    route.go(clubAddress(club.id, 'members'), { replace: true });
  }
</script>

<input
  type="file"
  accept=".csv,.tsv,.txt,text/csv,text/plain"
  hidden
  bind:this={picker}
  onchange={() => choose(picker.files?.[0] ?? null)}
/>
{#if file}
  <div class="row">
    <b>{file.name}</b>
    <IconButton icon="close" label={t('members-other-list')} onclick={() => choose(null)} />
  </div>
{:else}
  <label class="field">
    {t('members-paste')}
    <textarea rows="5" spellcheck="false" bind:value={text} onpaste={forgetColumns}></textarea>
  </label>
  <div class="row">
    <button class="small" onclick={() => picker.click()}>{t('members-choose-file')}</button>
  </div>
{/if}
{#if encoding}
  <label class="field">
    {t('members-encoding')}
    <select bind:value={encoding}>
      {#each ENCODINGS as name (name)}<option value={name}>
          {t(`file-encoding-${name}`)}
        </option>{/each}
    </select>
  </label>
{/if}
{#if answer}
  {#if columns.length > 1}
    <RosterColumns {columns} bind:fields />
  {/if}
  {#if group || rows.some((row) => !row.group)}
    <GroupField label={t('members-default-group')} {members} bind:value={group} />
  {/if}
  {#if answer.roster}<RosterPreview {rows} />{/if}
  {#if rows.some((row) => row.namesake_in)}
    <Checkbox label={t('members-move-namesakes')} bind:checked={movesNamesakes} />
  {/if}
  <Refusal message={answer.problem ?? attempt.problem} />
  {#if added > 0 || rows.some(({ outcome }) => outcome === 'changed')}
    <button
      class="primary"
      aria-disabled={!isCurrent}
      aria-busy={attempt.busy}
      onclick={() => attempt.run(add)}
    >
      {t('members-add-count', { count: added })}
    </button>
  {/if}
{/if}

<style>
  b {
    overflow-wrap: anywhere;
  }
  select {
    width: 100%;
  }
</style>
