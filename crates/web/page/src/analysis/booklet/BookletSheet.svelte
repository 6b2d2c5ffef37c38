<!-- The printed pages: two columns, with the games one after another. -->
<script lang="ts">
  import { tagOf, titleOf } from '../kept';
  import ShapeLayer from '../notes/ShapeLayer.svelte';
  import { describe, shapesIn } from '../notes/shapes';
  import type { PrintedGame } from './printed-game';

  /** What a line must not end within. */
  const MOVE = /((?:\d+[.…]\u00a0)?\d+[-x]\d+)/;

  interface Props {
    /** Null for a single game, which has its own. */
    title: string | null;
    games: readonly PrintedGame[];
    firstNumber: number;
    flipped: boolean;
  }
  const { title, games, firstNumber, flipped }: Props = $props();

  const particulars = ({ tags }: PrintedGame): string =>
    ['Event', 'Site', 'Date', 'Round', 'Annotator']
      .map((name) => tagOf(tags, name).replace(/(\.\?\?)+$/, ''))
      .filter((value) => value !== '' && value !== titleOf(tags))
      .join(' · ');
</script>

<div class="paper">
  {#if title !== null}<h2 class="title">{title}</h2>{/if}
  {#each games as game, index (game)}
    {const result = $derived(tagOf(game.tags, 'Result'))}
    <article>
      <hgroup>
        <h2>{title === null ? '' : `${firstNumber + index}. `}{titleOf(game.tags)}</h2>
        <p>{particulars(game)}</p>
      </hgroup>
      {#each game.blocks as block (block)}
        {#if block.kind === 'diagram'}
          {const shapes = $derived(shapesIn(block.node.comment))}
          <figure>
            <div>
              <img src={block.picture} alt="{block.node.fen} {describe(shapes)}" />
              <ShapeLayer {shapes} {flipped} />
            </div>
            <figcaption>{block.caption}</figcaption>
          </figure>
        {:else}
          <!-- prettier-ignore -->
          <p class={block.kind}>{#each block.text.split(MOVE) as part, at (at)}{#if at % 2 === 0}{part}{:else}<span>{part}</span>{/if}{/each}</p>
        {/if}
      {/each}
      {#if result}<p class="moves">{result}</p>{/if}
    </article>
  {/each}
</div>

<style>
  .paper {
    width: min(100%, 210mm);
    padding: min(4%, 12mm);
    background: var(--white);
    box-shadow: var(--shadow);
    color: var(--black);
    color-scheme: light;
    columns: 70mm 2;
    column-gap: 8mm;
    font-size: 10pt;
    font-variant-ligatures: no-contextual;
    line-height: 1.35;
    overflow-wrap: anywhere;
    forced-color-adjust: none;
  }
  .title {
    margin-bottom: 5mm;
    column-span: all;
    font-size: 18pt;
  }
  article + article {
    margin-top: 7mm;
  }
  hgroup {
    margin-bottom: -8mm;
    break-inside: avoid;
  }
  /* Its rule, and room for two lines, so that no column ends with a heading. */
  hgroup::after {
    content: '';
    display: block;
    height: 10mm;
    margin-top: 1mm;
    border-top: 1px solid var(--black);
  }
  hgroup h2 {
    font-size: 12pt;
  }
  hgroup p,
  figcaption {
    color: var(--grey);
    font-size: 8.5pt;
  }
  .moves,
  .note {
    margin-bottom: 1mm;
  }
  .moves {
    font-weight: 650;
    word-spacing: 0.1em;
  }
  span {
    white-space: nowrap;
  }
  figure {
    width: min(100%, 58mm);
    margin: 2mm auto;
    break-inside: avoid;
    text-align: center;
  }
  /* The picture has a frame. */
  figure div {
    --board-margin: 5%;
    position: relative;
  }
  img {
    display: block;
    width: 100%;
    aspect-ratio: 1;
  }
  @page {
    margin: 10mm 14mm;
  }
  @media print {
    .paper {
      width: auto;
      padding: 0;
      box-shadow: none;
      columns: 2;
      column-fill: auto;
    }
  }
</style>
