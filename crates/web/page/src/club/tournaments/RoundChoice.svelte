<script lang="ts">
  import { t } from '../../words';

  let { last, round = $bindable() }: { last: number; round: number } = $props();
</script>

<select aria-label={t('tournament-round')} bind:value={round}>
  {#each { length: last }, index (index)}
    <option value={index + 1}>{t('tournament-round-number', { round: index + 1 })}</option>
  {/each}
</select>

<style>
  select {
    font-weight: 600;
  }
</style>
