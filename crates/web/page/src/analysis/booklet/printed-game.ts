import { askWithRetry, messageOf, withRetry } from '../../api/client.svelte';
import { drawSvg, imageAddress } from '../../export/diagram';
import { t } from '../../words';
import { treeOf } from '../document.svelte';
import type { Tags } from '../kept';
import { type Block, layOut } from './layout';

export interface PrintedGame {
  tags: Tags;
  blocks: (Block & { picture?: string })[];
}

/** A game that cannot be read says why, and stops no other. Null if it was called off. */
export async function printedGame(
  text: string,
  { every, flipped }: { every: number | null; flipped: boolean },
  signal: AbortSignal,
): Promise<PrintedGame | null> {
  try {
    const reading = await askWithRetry('pdn/read', { text }, signal);
    if (!reading) return null;
    const { game, fault } = reading;
    const { rules } = game;
    const usual = await askWithRetry('game', { rules }, signal);
    const blocks: PrintedGame['blocks'] = layOut(treeOf(game), game.fen !== usual?.fen, every);
    for (const block of blocks) {
      if (block.kind !== 'diagram') continue;
      const drawing = { rules, fen: block.node.fen, numbers: true, grey: true, flipped };
      const svg = await withRetry(() => drawSvg(drawing), signal);
      if (svg === null) return null;
      block.picture = imageAddress(svg);
    }
    const moves = fault && [fault.text + fault.notes, ...fault.rest].join(' ');
    if (moves) blocks.push({ kind: 'note', text: t('fault-unplayed', { moves }) });
    return signal.aborted ? null : { tags: game.tags, blocks };
  } catch (error) {
    return { tags: [], blocks: [{ kind: 'note', text: messageOf(error) }] };
  }
}
