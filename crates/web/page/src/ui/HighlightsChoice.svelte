<script lang="ts">
  import { change, HIGHLIGHTS, type Settings, settings } from '../settings.svelte';
  import { t } from '../words';
  import Choices from './Choices.svelte';
</script>

<Choices
  legend={t('highlights')}
  options={HIGHLIGHTS}
  label={(option: string) => t(`highlights-${option}`)}
  about={t(`highlights-${settings.highlights}-about`)}
  bind:value={
    () => settings.highlights,
    (highlights: Settings['highlights']) => {
      change({ highlights });
    }
  }
/>
