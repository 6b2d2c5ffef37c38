<!-- A game in a list. Removing it asks once more. -->
<script lang="ts">
  import { t } from '../words';
  import Icon from './Icon.svelte';

  interface Props {
    address: string;
    title: string;
    detail: string;
    onremove: () => void;
  }
  const { address, title, detail, onremove }: Props = $props();
  let asking = $state(false);
</script>

<li>
  <a href={address}><b>{title}</b> <span class="muted">{detail}</span></a>
  <button
    class="icon"
    aria-label={t('forget-game')}
    aria-expanded={asking}
    onclick={() => (asking = !asking)}
  >
    <Icon name="close" />
  </button>
  {#if asking}<button class="small" onclick={onremove}>{t('forget-confirm')}</button>{/if}
</li>

<style>
  a {
    flex: 1;
    padding-block: 0.55rem;
    text-decoration: none;
  }
</style>
