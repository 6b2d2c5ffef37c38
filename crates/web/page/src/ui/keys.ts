/** On the board and in fields, the arrow keys have other work than stepping through a game. */
export function arrowsAreTaken({ target, altKey, metaKey }: KeyboardEvent): boolean {
  const own = '[data-square], input:not([data-move-field]:placeholder-shown), select, dialog';
  return altKey || metaKey || (target instanceof Element && target.closest(own) !== null);
}
