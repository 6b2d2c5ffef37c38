<!-- A club's rule set. Choosing one leaves the person's own as it is. -->
<script lang="ts">
  import type { Rules } from '../../api/types';
  import { RULE_SETS } from '../../settings.svelte';
  import Choices from '../../ui/Choices.svelte';
  import { t } from '../../words';

  let { value = $bindable() }: { value: Rules } = $props();
</script>

<Choices
  legend={t('rule-set')}
  options={RULE_SETS}
  label={(rules: Rules) => t(`rules-${rules}`)}
  about={t(`rules-${value}-about`)}
  bind:value
/>
