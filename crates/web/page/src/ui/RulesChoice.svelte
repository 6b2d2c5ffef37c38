<script lang="ts">
  import type { Rules } from '../api/types';
  import { route } from '../router.svelte';
  import { change, currentRules, link, RULE_SETS } from '../settings.svelte';
  import { t } from '../words';
  import Choices from './Choices.svelte';

  function choose(rules: Rules): void {
    change({ rules });
    route.rename(link(location.pathname, { ...Object.fromEntries(route.query), rules }));
  }
</script>

<Choices
  legend={t('rule-set')}
  options={RULE_SETS}
  label={(rules: Rules) => t(`rules-${rules}`)}
  about={t(`rules-${currentRules()}-about`)}
  bind:value={currentRules, choose}
/>
