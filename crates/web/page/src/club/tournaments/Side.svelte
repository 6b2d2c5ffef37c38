<!-- A colour as a piece, as large as the text around it. A drawing, since backgrounds do not print. -->
<script lang="ts">
  import type { Colour } from '../../api/types';
  import { t } from '../../words';

  const { colour }: { colour: Colour } = $props();
</script>

<svg class={colour} viewBox="0 0 10 10" role="img" aria-label={t(colour)}>
  <circle cx="5" cy="5" r="4.5" />
</svg>

<style>
  svg {
    flex: none;
    width: 0.85em;
    height: 0.85em;
    fill: var(--white);
    stroke: var(--grey);
    vertical-align: -0.05em;
    forced-color-adjust: none;
  }
  .black {
    fill: var(--black);
  }
</style>
