<!-- Steps through a game. At the end of it the button stays focusable, so focus is not lost. -->
<script lang="ts">
  import { t } from '../words';
  import Icon from './Icon.svelte';

  interface Props {
    icon: 'first' | 'back' | 'forward' | 'last';
    disabled: boolean;
    onclick: () => void;
  }
  const { icon, disabled, onclick }: Props = $props();
  const label = $derived(t(`browse-${icon}`));
</script>

<button
  class="icon"
  aria-label={label}
  title={label}
  aria-disabled={disabled}
  onclick={disabled ? undefined : onclick}
>
  <Icon name={icon} />
</button>

<style>
  button.icon {
    width: var(--browse-width, 2.25rem);
  }
</style>
