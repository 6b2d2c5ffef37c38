<!-- Who did what: a row for each result, and a column for each position. -->
<script lang="ts">
  import { t } from '../../words';
  import { rightIn, type Row } from './tally';

  interface Props {
    results: readonly Row[];
    positions: number;
    /** The id of the result whose wrong answers are in view. */
    chosen: string;
  }
  let { results, positions, chosen = $bindable() }: Props = $props();
</script>

<div>
  <table>
    <thead class="muted">
      <tr>
        <th scope="col">{t('sets-pupil')}</th>
        <th scope="col">{t('sets-right')}</th>
        {#each { length: positions }, index (index)}<th scope="col">{index + 1}</th>{/each}
      </tr>
    </thead>
    <tbody>
      {#each results as result (result.id)}
        {const { id, given } = $derived(result)}
        <tr>
          <th scope="row">
            <button class="small" aria-pressed={id === chosen} onclick={() => (chosen = id)}>
              <bdi>{result.name || t('sets-nameless')}</bdi>
            </button>
          </th>
          <td><b>{rightIn(result)}</b>/{given?.filter(Boolean).length ?? positions}</td>
          {#each { length: positions }, index (index)}
            {const right = $derived(result.answers[index]?.right)}
            <td class={{ good: right, error: right === false }}>
              {#if given?.[index] === false}
                <span class="unseen">{t('homework-had-before')}</span>
              {:else}
                <span aria-hidden="true">{right === undefined ? '–' : right ? '✓' : '✗'}</span>
                <span class="unseen">
                  {t(
                    right === undefined ? 'sets-not-done' : right ? 'class-right' : 'class-missed',
                  )}
                </span>
              {/if}
            </td>
          {/each}
        </tr>
      {/each}
    </tbody>
    {#if results.length > 1}
      <tfoot class="muted">
        <tr>
          <th scope="row">{t('sets-right')}</th>
          <td></td>
          {#each { length: positions }, index (index)}
            <td>{results.filter(({ answers }) => answers[index]?.right).length}</td>
          {/each}
        </tr>
      </tfoot>
    {/if}
  </table>
</div>

<style>
  div {
    position: relative;
    overflow-x: auto;
  }
  table {
    border-spacing: 0;
  }
  th,
  td {
    min-width: 1.75rem;
    padding: var(--space-0) var(--space-1);
    font-weight: 400;
    text-align: center;
    white-space: nowrap;
  }
  th:first-child {
    position: sticky;
    left: 0;
    z-index: 1;
    padding-left: 0;
    background: var(--card);
    text-align: left;
  }
  tfoot :is(th, td) {
    border-top: 1px solid var(--line);
  }
  button {
    justify-content: start;
    width: 100%;
    max-width: min(16rem, 36vw);
  }
  bdi {
    overflow: hidden;
    line-height: 1.4;
    text-overflow: ellipsis;
  }
  .good {
    color: var(--good);
  }
</style>
