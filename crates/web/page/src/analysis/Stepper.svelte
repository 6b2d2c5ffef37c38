<!-- Steps through a study, or through the engine's line that covers it, by button and by key. -->
<script lang="ts">
  import { turnOf } from '../board/pieces';
  import MoveInput from '../coach/MoveInput.svelte';
  import BrowseButton from '../ui/BrowseButton.svelte';
  import { arrowsAreTaken } from '../ui/keys';
  import type { Preview } from './engine/preview.svelte';
  import type { Study } from './study.svelte';
  import type { Node } from './tree.svelte';

  const KEYS = {
    Home: 'first',
    ArrowLeft: 'back',
    ArrowRight: 'forward',
    End: 'last',
    ArrowUp: 'above',
    ArrowDown: 'below',
  } as const;
  type Steps = Partial<Record<(typeof KEYS)[keyof typeof KEYS], (() => void) | undefined>>;

  const { study, preview }: { study: Study; preview: Preview | null } = $props();
  const { current, root } = $derived(study);

  function stepsInGame(): Steps {
    const to = (node: Node | null | undefined): (() => void) | undefined =>
      node && node !== current ? () => study.go(node) : undefined;
    const place = current.alternatives.indexOf(current);
    return {
      first: to(root),
      back: to(current.parent),
      forward: to(current.children[0]),
      last: to(current.onward.at(-1)),
      above: to(current.alternatives[place - 1]),
      below: to(current.alternatives[place + 1]),
    };
  }

  function stepsIn(shown: Preview): Steps {
    const [{ played }, { length }] = [shown, shown.line.plies];
    const to = (ply: number) => () => shown.go(ply);
    const onward = played < length && { forward: to(played + 1), last: to(length) };
    return { first: to(0), back: to(played - 1), ...onward };
  }

  const steps = $derived(preview ? stepsIn(preview) : stepsInGame());

  /** A field with text in it keeps its own undo. */
  function undoOrRedo(event: KeyboardEvent): void {
    const { target, key, shiftKey } = event;
    if (document.querySelector('dialog[open]')) return;
    if (target instanceof HTMLInputElement && target.value !== '') return;
    event.preventDefault();
    if (key.toLowerCase() === 'y' || shiftKey) study.redo();
    else study.undo();
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.target instanceof HTMLTextAreaElement) return;
    if ((event.ctrlKey || event.metaKey) && /^[yz]$/i.test(event.key)) return undoOrRedo(event);
    const [, step] = Object.entries(KEYS).find(([key]) => key === event.key) ?? [];
    if (!step || arrowsAreTaken(event)) return;
    event.preventDefault();
    steps[step]?.();
  }

  function onmove(text: string): void {
    preview?.close();
    study.board.type(text);
  }
</script>

<svelte:window {onkeydown} />

{#snippet button(icon: 'first' | 'back' | 'forward' | 'last')}
  <BrowseButton {icon} disabled={!steps[icon]} onclick={() => steps[icon]?.()} />
{/snippet}

<div>
  {@render button('first')}
  {@render button('back')}
  <MoveInput side={turnOf(current.fen)} {onmove} />
  {@render button('forward')}
  {@render button('last')}
</div>

<style>
  div {
    --browse-width: auto;
    --move-field-width: 8.5rem;
    display: grid;
    grid-template-columns: 1fr 1fr auto 1fr 1fr;
    gap: var(--space-1);
  }
</style>
