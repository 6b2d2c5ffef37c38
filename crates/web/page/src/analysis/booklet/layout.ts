// A game as a book sets it: runs of moves, notes between them, and diagrams.

import { t } from '../../words';
import { signsAfter, strengthOf } from '../notes/glyphs';
import { shapesIn } from '../notes/shapes';
import { type Node, prose } from '../tree.svelte';

export type Block =
  { kind: 'moves' | 'note'; text: string } | { kind: 'diagram'; node: Node; caption: string };

/** A note gets no diagram this soon after another, unless something is drawn on it. */
const LEAST_PLIES_APART = 6;

function written(node: Node, isFirst: boolean): string {
  if (!node.move) return t('new-position');
  const number = isFirst || node.isWhites ? `${node.label}\u00a0` : '';
  return `${number}${node.text}${signsAfter(node)}`;
}

const isDrawnOn = (node: Node): boolean => shapesIn(node.comment).length > 0;
const variationsOf = (node: Node): Node[] =>
  node.alternatives[0] === node ? node.alternatives.slice(1) : [];

function variationText(first: Node): string {
  const words: string[] = [];
  let isFirst = true;
  for (const node of first.onward) {
    const before = prose(node.before);
    const inner = variationsOf(node).map((other) => `(${variationText(other)})`);
    const after = [prose(node.comment), ...inner].filter(Boolean);
    words.push(before, written(node, isFirst || before !== ''), ...after);
    isFirst = after.length > 0;
  }
  return words.filter(Boolean).join(' ');
}

function drawnOnIn(first: Node): Node[] {
  return first.onward.flatMap((node) => [
    ...(isDrawnOn(node) ? [node] : []),
    ...variationsOf(node).flatMap(drawnOnIn),
  ]);
}

function diagram(node: Node): Block {
  const id = node.branch ? 'booklet-after-variation' : 'booklet-after';
  const side = t(node.isWhites ? 'black' : 'white');
  const caption = node.move ? t(id, { move: written(node, true) }) : t('to-move', { side });
  return { kind: 'diagram', node, caption };
}

/** With `every`, no more plies than that pass without a diagram. */
export function layOut(root: Node, isSetUp: boolean, every: number | null): Block[] {
  const blocks: Block[] = [];
  const note = (text: string): unknown => text && blocks.push({ kind: 'note', text });
  if (isSetUp || isDrawnOn(root)) blocks.push(diagram(root));
  note(prose(root.comment));
  let since = 0;
  for (const node of root.onward.slice(1)) {
    note(prose(node.before));
    const last = blocks.at(-1);
    if (last?.kind === 'moves') last.text += ` ${written(node, false)}`;
    else blocks.push({ kind: 'moves', text: written(node, true) });

    since += 1;
    const [comment, variations] = [prose(node.comment), variationsOf(node)];
    const isNoted = comment !== '' || strengthOf(node) !== '' || variations.length > 0;
    const isLast = node.children.length === 0;
    const isDue = since >= (isNoted || isLast ? LEAST_PLIES_APART : (every ?? Infinity));
    if (isDue || isDrawnOn(node) || !node.move) {
      blocks.push(diagram(node));
      since = 0;
    }
    note(comment);
    for (const first of variations) {
      note(`[${variationText(first)}]`);
      blocks.push(...drawnOnIn(first).map(diagram));
    }
  }
  return blocks;
}
