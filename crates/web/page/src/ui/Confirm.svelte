<!-- A button for what cannot be undone: it asks once more. -->
<script lang="ts">
  import { t } from '../words';

  const { label, sure, onconfirm }: { label: string; sure: string; onconfirm: () => void } =
    $props();
  let asking = $state(false);

  function onclick(): void {
    if (asking) onconfirm();
    asking = !asking;
  }
</script>

<div class="row">
  <button class={{ primary: asking }} {onclick}>{asking ? sure : label}</button>
  {#if asking}<button onclick={() => (asking = false)}>{t('cancel')}</button>{/if}
</div>
