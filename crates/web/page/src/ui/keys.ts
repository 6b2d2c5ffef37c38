/** On the board and in fields, the arrow keys have other work than stepping through a game. */
export function arrowsAreTaken({ target, altKey, metaKey }: KeyboardEvent): boolean {
  const own = '[data-square], input:not([data-move-field]:placeholder-shown), select, dialog';
  return altKey || metaKey || (target instanceof Element && target.closest(own) !== null);
}

/** A digit that was typed outside any field or dialog. */
export function typedDigit({
  key,
  target,
  ctrlKey,
  metaKey,
  altKey,
}: KeyboardEvent): number | null {
  const typing = target instanceof Element && target.closest('input, select, textarea, dialog');
  return /^\d$/.test(key) && !typing && !ctrlKey && !metaKey && !altKey ? Number(key) : null;
}
