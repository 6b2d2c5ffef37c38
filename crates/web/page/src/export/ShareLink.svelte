<!-- A link to scan, copy or share. -->
<script lang="ts">
  import { shareable } from '../settings.svelte';
  import CopyField from '../ui/CopyField.svelte';
  import QrCode from '../ui/QrCode.svelte';
  import Reach from '../ui/Reach.svelte';
  import { t } from '../words';

  /** More than any set needs. Very many wrong answers, or a game's long notes, can have more. */
  const MOST_CHARS_TO_SCAN = 1600;

  interface Props {
    address: string;
    label: string;
    title: string;
    /** Where else it can be opened. */
    hint?: string;
  }
  const { address, label, title, hint = t('sets-paste-anywhere') }: Props = $props();
  const url = $derived(shareable(address));

  /** It fails when the person closes the system's list. */
  // eslint-disable-next-line browsers/supported -- its button is shown only where it exists
  const share = (): Promise<void> => navigator.share({ title, url }).catch(() => undefined);
</script>

{#if url.length <= MOST_CHARS_TO_SCAN}
  <QrCode text={url} />
{:else}
  <p class="muted">{t('sets-too-long-to-scan')}</p>
{/if}
<div class="row">
  <CopyField {label} value={url} />
  {#if 'share' in navigator && url.startsWith('http')}
    <button class="small" onclick={share}>{t('share')}</button>
  {/if}
</div>
{#if !address.startsWith('http')}<Reach />{/if}
<p class="muted">{hint}</p>
