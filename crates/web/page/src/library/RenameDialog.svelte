<script lang="ts">
  import { untrack } from 'svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { t } from '../words';

  interface Props {
    name: string;
    onrename: (name: string) => void;
    onclose: () => void;
  }
  const { name, onrename, onclose }: Props = $props();
  let typed = $state(untrack(() => name));

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    onrename(typed.trim());
  }
</script>

<Dialog title={t('collection-rename')} {onclose}>
  <form class="column" {onsubmit}>
    <label class="field">
      {t('collection-name')}
      <input required pattern=".*\S.*" maxlength="100" autocomplete="off" bind:value={typed} />
    </label>
    <button class="primary">{t('done')}</button>
  </form>
</Dialog>
