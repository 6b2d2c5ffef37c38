<!-- Erases this player's name and chat, after asking. -->
<script lang="ts">
  import { change } from '../settings.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { t } from '../words';
  import type { Room } from './room.svelte';

  const { room, onerase }: { room: Room; onerase?: () => void } = $props();
  /** In a club, the name is the club's to keep. */
  const words = $derived(room.isOfClub ? 'erase-chat' : 'erase');
  let asking = $state(false);

  function erase(): void {
    asking = false;
    if (!room.isOfClub) change({ name: '' });
    room.erase();
    onerase?.();
  }
</script>

<button class="quiet" onclick={() => (asking = true)}>{t(words)}</button>

{#if asking}
  <Dialog title={t(`${words}-title`)} onclose={() => (asking = false)}>
    <p>{t(`${words}-question`)}</p>
    <div class="row">
      <button class="primary" onclick={erase}>{t('erase-confirm')}</button>
      <button onclick={() => (asking = false)}>{t('cancel')}</button>
    </div>
  </Dialog>
{/if}
