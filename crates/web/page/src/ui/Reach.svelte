<!-- Warns when a link from this page would open on this machine only. -->
<script lang="ts">
  import { isOnlyLocal, shareable } from '../settings.svelte';
  import { t } from '../words';
</script>

{#if isOnlyLocal(new URL(shareable('/')).hostname)}<p class="muted">
    {t('only-this-machine')}
  </p>{/if}

<style>
  p {
    font-size: 0.78rem;
    line-height: 1.2;
  }
</style>
