<!-- A board's frequent actions, and the rare ones behind "More". -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from '../words';
  import Action from './Action.svelte';

  interface Props {
    open: boolean;
    children: Snippet;
    rare: Snippet;
    /** The field to type a move in. */
    field?: Snippet;
  }
  let { open = $bindable(), children, rare, field }: Props = $props();
  const id = $props.id();
</script>

<svelte:window onkeydown={({ key }) => (open &&= key !== 'Escape')} />

<div class="toolbar">
  <div class="actions">
    {@render children()}
    <Action
      icon="more"
      label={t('more')}
      aria-expanded={open}
      aria-controls={id}
      onclick={() => (open = !open)}
    />
    {@render field?.()}
  </div>
  <div {id} role="presentation" onclick={() => (open = false)}>
    {#if open}<div class="actions rare">{@render rare()}</div>{/if}
  </div>
</div>

<style>
  /* The rare row follows its button for the keyboard, and stands above it so that nothing moves. */
  .toolbar {
    display: flex;
    flex: none;
    flex-direction: column-reverse;
  }
  .rare {
    border-radius: var(--radius);
    background: var(--card);
    box-shadow: var(--shadow);
  }
  /* A finger has the board. A keyboard or a screen reader still reaches the field. */
  @media (pointer: coarse) {
    .actions :global(form:not(:focus-within)) {
      position: absolute;
      left: 0;
      clip-path: inset(50%);
      pointer-events: none;
    }
  }
</style>
