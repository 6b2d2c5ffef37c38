class Route {
  #url = $state.raw(new URL(location.href));
  /** Counts navigations, so that following a link to the page in view starts it afresh. */
  visit = $state(0);

  get parts(): string[] {
    return this.#url.pathname.split('/').filter((part) => part !== '');
  }

  get query(): URLSearchParams {
    return this.#url.searchParams;
  }

  go(address: string, { replace = false } = {}): void {
    if (replace) history.replaceState(null, '', address);
    else history.pushState(null, '', address);
    this.sync();
    scrollTo(0, 0);
  }

  /** Changes the address while the page in view carries on. */
  rename(address: string): void {
    history.replaceState(null, '', address);
    this.#url = new URL(location.href);
  }

  sync(): void {
    this.#url = new URL(location.href);
    this.visit += 1;
  }

  /** Follows a plain click on a link within the site without loading the page again. */
  intercept(event: MouseEvent): void {
    const anchor = event.target instanceof Element ? event.target.closest('a') : null;
    const special = event.button !== 0 || event.metaKey || event.ctrlKey || event.shiftKey;
    if (anchor?.origin !== location.origin || anchor.target || anchor.download || special) return;
    event.preventDefault();
    this.go(anchor.href);
  }
}

export const route = new Route();
