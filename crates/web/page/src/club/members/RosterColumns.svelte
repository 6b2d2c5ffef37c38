<!-- What each column of a roster holds, for when the header does not say or was misread. -->
<script lang="ts">
  import type { RosterColumn, RosterField } from '../../api/types';
  import { t } from '../../words';

  const FIELDS: RosterField[] = ['name', 'first_name', 'infix', 'group', 'rating', 'unused'];

  interface Props {
    columns: RosterColumn[];
    /** Null until the person chooses. */
    fields: RosterField[] | null;
  }
  let { columns, fields = $bindable() }: Props = $props();
  const shown = $derived(columns.map(({ field }, at) => fields?.[at] ?? field));

  function choose(column: number, field: RosterField): void {
    fields = shown.map((old, at) => (at === column ? field : old));
  }
</script>

<details>
  <summary>{t('members-columns')}</summary>
  <div>
    {#each columns as { label, field }, at (at)}
      {#if label}
        <label class="field">
          <span>{label}</span>
          <select
            bind:value={() => shown[at] ?? field, (chosen: RosterField) => choose(at, chosen)}
          >
            {#each FIELDS as option (option)}
              <option value={option}>{t(`members-column-${option}`)}</option>
            {/each}
          </select>
        </label>
      {/if}
    {/each}
  </div>
</details>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(9rem, 1fr));
    gap: var(--space-2);
  }
  span {
    overflow: hidden;
    font-size: var(--text-s);
    text-overflow: ellipsis;
    white-space: nowrap;
  }
</style>
