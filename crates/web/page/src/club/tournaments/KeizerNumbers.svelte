<script lang="ts">
  import type { KeizerShare } from '../../api/types';
  import Checkbox from '../../ui/Checkbox.svelte';
  import { t } from '../../words';
  import type { KeizerForm } from './usual';
  import NumberField from './NumberField.svelte';

  const SHARES = ['0/1', '1/6', '1/5', '1/4', '1/3', '2/5', '1/2', '3/5', '2/3', '3/4', '1/1'];

  let { numbers = $bindable() }: { numbers: KeizerForm } = $props();

  function read(text: string): KeizerShare {
    const [numerator = 0, denominator = 1] = text.split('/').map(Number);
    return { numerator, denominator };
  }
</script>

<NumberField label={t('keizer-top-value')} min={1} bind:value={numbers.top_value} />
{#each ['bye', 'excused'] as const as reason (reason)}
  <label class="field">
    {t(`keizer-share-${reason}`)}
    <select
      bind:value={
        () => `${numbers[reason].numerator}/${numbers[reason].denominator}`,
        (text: string) => (numbers[reason] = read(text))
      }
    >
      {#each SHARES as share (share)}<option value={share}>{share.replace('/1', '')}</option>{/each}
    </select>
  </label>
{/each}
<NumberField label={t('keizer-rounds-apart')} min={0} bind:value={numbers.rounds_apart} />
<Checkbox label={t('keizer-own-value')} bind:checked={numbers.adds_own_value} />
