<script lang="ts">
  import type { RosterOutcome, RosterRow } from '../../api/types';
  import { t } from '../../words';

  const OUTCOMES: RosterOutcome[] = ['new', 'changed', 'known', 'repeated'];

  const { rows }: { rows: RosterRow[] } = $props();
  const tally = $derived(
    OUTCOMES.flatMap((outcome) => {
      const count = rows.filter((row) => row.outcome === outcome).length;
      return count > 0 ? t(`members-tally-${outcome}`, { count }) : [];
    }),
  );

  function remark({ outcome, namesake_in: group }: RosterRow): string {
    if (group) return t(`members-row-${outcome}-namesake`, { group });
    return outcome === 'new' ? '' : t(`members-row-${outcome}`);
  }
</script>

<p role="status"><b>{tally.join(' · ')}</b></p>
<!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll it) -->
<div role="group" aria-label={t('members-preview')} tabindex="0">
  <table>
    <thead>
      <tr>
        {#each ['name', 'group', 'rating'] as field (field)}
          <th>{t(`members-field-${field}`)}</th>
        {/each}
      </tr>
    </thead>
    <tbody>
      {#each rows as row (row.line)}
        <tr>
          <td>{row.name} <span class="muted">{remark(row)}</span></td>
          <td>{row.group}</td>
          <td>{row.rating}</td>
        </tr>
      {/each}
    </tbody>
  </table>
</div>

<style>
  div {
    max-height: 20rem;
    overflow-y: auto;
  }
  table {
    width: 100%;
    border-collapse: collapse;
  }
  th,
  td {
    padding: var(--space-1) var(--space-2) var(--space-1) 0;
    border-bottom: 1px solid var(--line);
    text-align: start;
    vertical-align: top;
  }
  td {
    overflow-wrap: anywhere;
  }
  th {
    color: var(--muted);
    font-size: var(--text-s);
  }
  span {
    display: block;
  }
</style>
