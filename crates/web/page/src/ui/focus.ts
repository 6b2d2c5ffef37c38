/**
 * When the focused control leaves the page or is disabled, a browser sends a keyboard back to the very top. This
 * hands the focus to an open dialog or the board instead or, on a page without one, to its heading.
 */
export function keepFocusOnThePage(): void {
  let byKeyboard = false;
  let focused: EventTarget | null = null;
  addEventListener('keydown', () => (byKeyboard = true), true);
  addEventListener('pointerdown', () => (byKeyboard = false), true);
  addEventListener('focusin', ({ target }) => (focused = target));

  new MutationObserver(() => {
    const isGone =
      focused instanceof Element && (!focused.isConnected || focused.matches(':disabled'));
    // Someone who got here by mouse expects the arrow keys to step through the game.
    if (isGone && !byKeyboard) focused = null;
    if (!byKeyboard || !isGone || ![document.body, focused].includes(document.activeElement))
      return;
    const main = document.querySelector<HTMLElement>(
      document.querySelector('dialog[open]')
        ? 'dialog[open] button'
        : '.stage [data-square][tabindex="0"]',
    );
    const heading = document.querySelector<HTMLElement>('main h1');
    if (heading) heading.tabIndex = -1;
    (main ?? heading)?.focus({ preventScroll: true });
  }).observe(document.body, { childList: true, subtree: true, attributeFilter: ['disabled'] });
}
