<!-- A person's arrows and rings, over a board or a diagram. -->
<script lang="ts">
  import { cellOf } from '../../board/geometry';
  import type { Shape } from './shapes';

  const { shapes, flipped }: { shapes: readonly Shape[]; flipped: boolean } = $props();

  function arrowOf({ from, to }: Shape): { d: string; transform: string } {
    const [a, b] = [cellOf(from, flipped), cellOf(to, flipped)];
    const neck = Math.hypot(b.x - a.x, b.y - a.y) - 0.5;
    const degrees = (Math.atan2(b.y - a.y, b.x - a.x) * 180) / Math.PI;
    const d = `M.1 -.08H${neck}v-.17l.45 .25l-.45 .25v-.17H.1z`;
    return { d, transform: `translate(${a.x} ${a.y}) rotate(${degrees})` };
  }
</script>

<svg viewBox="-0.5 -0.5 10 10" aria-hidden="true">
  {#each shapes as shape, index (index)}
    {const { brush, from, to } = $derived(shape)}
    <g class="brush-{brush}" data-shape="{brush} {from} {to}">
      {#if from === to}
        {const { x, y } = $derived(cellOf(from, flipped))}
        <circle class="casing" cx={x} cy={y} r="0.44" />
        <circle cx={x} cy={y} r="0.44" />
      {:else}
        <path {...arrowOf(shape)} />
      {/if}
    </g>
  {/each}
</svg>

<style>
  :global(.brush-G) {
    --brush: var(--route-green);
  }
  :global(.brush-R) {
    --brush: var(--route-red);
  }
  :global(.brush-B) {
    --brush: var(--route-blue);
  }
  :global(.brush-Y) {
    --brush: var(--crown);
  }
  svg {
    position: absolute;
    inset: var(--board-margin, 0);
    z-index: 1;
    opacity: 0.88;
    pointer-events: none;
    forced-color-adjust: none;
  }
  path {
    fill: var(--brush);
    stroke: var(--white);
    stroke-width: 0.025;
    stroke-linejoin: round;
  }
  circle {
    fill: none;
    stroke: var(--brush);
    stroke-width: 0.09;
  }
  .casing {
    stroke: var(--white);
    stroke-width: 0.14;
  }
</style>
