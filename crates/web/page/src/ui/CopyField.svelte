<script lang="ts">
  import { t } from '../words';

  const { label, value }: { label: string; value: string } = $props();
  let input: HTMLInputElement;
  let copied = $state<string | null>(null);

  function copy(): void {
    input.select();
    // eslint-disable-next-line @typescript-eslint/no-deprecated -- the Clipboard API is absent over plain HTTP
    if (document.execCommand('copy')) copied = value;
  }
</script>

<div class="row">
  <input
    bind:this={input}
    readonly
    aria-label={label}
    {value}
    onfocus={() => {
      input.select();
    }}
  />
  <button class="small primary" onclick={copy}>{t(copied === value ? 'copied' : 'copy')}</button>
</div>

<style>
  .row {
    flex: 1 1 auto;
    flex-wrap: nowrap;
    min-width: 0;
  }
  input {
    flex: 1;
    width: 0;
    min-height: 2rem;
    font-size: 0.85rem;
  }
</style>
