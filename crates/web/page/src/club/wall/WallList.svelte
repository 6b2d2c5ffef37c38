<!-- One page of pairings, names or standings, in the largest type that fits. -->
<script lang="ts">
  import type { TournamentView } from '../../api/types';
  import { t } from '../../words';
  import { boardsOf, seatsOf } from '../tournaments/seating';
  import Side from '../tournaments/Side.svelte';
  import { byName, nameOf, scoreOf } from '../tournaments/texts';
  import { type Slide, WIDTHS } from './slides';

  /** The type's share of a line. */
  const TYPE = 0.6;
  /** A short list does not grow beyond this share of the height for a line. */
  const TALLEST = 1 / 7;
  /** In a wider entry, the eye loses its way from the name to the figure. */
  const WIDEST = 1.3;

  interface Props {
    view: TournamentView;
    slide: Slide;
    width: number;
    height: number;
  }
  const { view, slide, width, height }: Props = $props();
  const { kind, from, to, columns, rows } = $derived(slide);
  const line = $derived(height * Math.min(1 / rows, TALLEST));
  const entry = $derived(kind === 'boards' ? 1 : WIDTHS[kind]);
  const size = $derived(TYPE * Math.min(line, width / columns / entry));
</script>

<ol
  class={kind}
  style:max-width="{columns * entry * line * WIDEST}px"
  style:font-size="{size}px"
  style:grid-template="repeat({rows}, {line}px) / repeat({columns}, minmax(0, 1fr))"
>
  {#if kind === 'pairings'}
    {#each boardsOf(view).slice(from, to) as { board, white, black, result } (board)}
      <li>
        <b class="number">{black ? board : ''}</b>
        <span class="name">
          {#if black}<Side colour="white" />{/if}
          {nameOf(view, white)}
        </span>
        <b class="result">{black ? (result ?? '–') : ''}</b>
        {#if black}
          <span class="name"><Side colour="black" /> {nameOf(view, black)}</span>
        {:else}
          <span class="name aside">{t('tournament-bye')}</span>
        {/if}
      </li>
    {/each}
  {:else if kind === 'names'}
    {#each byName(view, seatsOf(view)).slice(from, to) as { member, board, colour, opponent } (member)}
      <li>
        <span class="name">{nameOf(view, member)}</span>
        {#if opponent}
          <b>{board} <Side {colour} /></b>
        {:else}
          <span class="aside">{t('tournament-bye')}</span>
        {/if}
      </li>
    {/each}
  {:else if kind === 'players'}
    {#each byName(view, view.players).slice(from, to) as { member } (member)}
      <li><span class="name">{nameOf(view, member)}</span></li>
    {/each}
  {:else}
    {#each view.standings.slice(from, to) as standing (standing.member)}
      <li>
        <b class="number">{standing.place}</b>
        <span class={['name', { aside: standing.withdrawn }]}>{nameOf(view, standing.member)}</span>
        <b>{scoreOf(standing)}</b>
      </li>
    {/each}
  {/if}
</ol>

<style>
  ol {
    display: grid;
    grid-auto-flow: column;
    gap: 0 3vmin;
    margin: 0 auto;
    padding: 0;
    font-weight: 500;
    white-space: nowrap;
  }
  li {
    display: flex;
    align-items: center;
    gap: 1.2vmin;
    margin-bottom: 0.5vmin;
    padding-inline: 1.2vmin;
    border-radius: var(--radius-s);
    background: var(--card);
    line-height: 1.3;
  }
  .name {
    flex: 1;
    overflow: hidden;
    text-overflow: ellipsis;
  }
  .number {
    min-width: 2ch;
    margin-right: 0.8vmin;
    color: var(--accent);
    text-align: end;
  }
  .result {
    width: 4ch;
    text-align: center;
  }
  .aside {
    color: var(--muted);
  }
</style>
