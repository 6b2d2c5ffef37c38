import { expect } from '@playwright/test';

/** A person at a page. */
export class Player {
  constructor(page) {
    this.page = page;
    this.status = page.getByRole('status');
  }

  square(number) {
    return this.page.locator(`[data-square="${number}"]`);
  }

  button(name) {
    return this.page.getByRole('button', { name, exact: true });
  }

  link(name) {
    return this.page.getByRole('link', { name, exact: true });
  }

  /** The pointer then leaves, or a quick press at the same place would be a double tap. */
  async use(control) {
    await control.click();
    await this.page.mouse.move(0, 0);
  }

  press(name) {
    return this.use(this.button(name));
  }

  follow(name) {
    return this.use(this.link(name));
  }

  /** Presses a button that is folded away. */
  async more(name) {
    await this.press('More');
    await this.press(name);
  }

  async resign() {
    await this.more('Resign');
    await this.press('Yes, resign');
  }

  async offerDraw() {
    await this.more('Draw');
    await this.press('Yes, a draw');
  }

  /** Sets a radio button or a checkbox in the settings. */
  async set(name, checked = true) {
    await this.press('Settings');
    await this.page.getByRole('dialog').getByLabel(name, { exact: true }).setChecked(checked);
    await this.page.keyboard.press('Escape');
  }

  /** From the home page. */
  async playOnOneDevice() {
    await this.press('One device two players');
    await this.press('Start the game');
  }

  /** Opens a room in which this person has White, and gives the friend's link. */
  async invite({ fen, clock, name = '' }) {
    const { page } = this;
    await page.goto('/');
    await this.press('A friend by link');
    await page.getByRole('radio', { name: 'White' }).check();
    await page.getByText('Another position').click();
    await page.getByLabel('Start from a position').fill(fen);
    await page.getByLabel('Your name').fill(name);
    if (clock) await page.getByLabel('Time each').selectOption(clock);
    await this.press('Create the link');
    return page.getByLabel('Link for your friend').inputValue();
  }

  /** Opens a text on the analysis board. */
  async paste(text) {
    await this.page.goto('/analysis?rules=fmjd');
    await this.page.getByRole('textbox').fill(text);
    await this.press('Open');
    await this.square(1).waitFor();
  }

  /** The game on the analysis board as PDN, on one line. */
  async exported() {
    await this.press('Export');
    const text = await this.page.getByRole('textbox', { name: 'PDN' }).inputValue();
    await this.press('Close');
    return text.replace(/\s+/g, ' ');
  }

  async centreOf(square) {
    const { x, y, width } = await this.square(square).boundingBox();
    return { x: x + width / 2, y: y + width / 2 };
  }

  async open(path, query = {}) {
    await this.page.goto(`${path}?${new URLSearchParams(query)}`);
    await this.square(1).first().waitFor();
  }

  local(fen, rules = 'house') {
    return this.open('/play/local', { rules, fen });
  }

  async click(...squares) {
    for (const number of squares) await this.square(number).click();
  }

  async type(move) {
    await this.page.getByRole('textbox', { name: 'Type a move' }).fill(move);
    await this.page.keyboard.press('Enter');
  }

  async hears(text) {
    await expect(this.status).toContainText(text);
  }

  /** The pieces as the two lists of a FEN. */
  pieces() {
    return this.page.locator('[data-square]').evaluateAll((squares) => {
      const list = (man) =>
        squares
          .filter(({ dataset }) => dataset.piece?.toLowerCase() === man)
          .map(({ dataset }) => (dataset.piece === man ? '' : 'K') + dataset.square);
      return `W${list('w')}:B${list('b')}`;
    });
  }

  async sees(pieces) {
    await expect.poll(() => this.pieces()).toBe(pieces);
  }

  /** The squares whose accessible name carries a mark. */
  marked(mark) {
    return this.page
      .locator(`[data-square][aria-label*="${mark}"]`)
      .evaluateAll((squares) => squares.map(({ dataset }) => Number(dataset.square)));
  }

  async seesMarked(mark, squares) {
    await expect.poll(() => this.marked(mark)).toEqual(squares);
  }

  async seesRoutes(routes) {
    const drawn = (all) => all.map(({ dataset }) => `${dataset.tone} ${dataset.route}`);
    await expect.poll(() => this.page.locator('[data-route]').evaluateAll(drawn)).toEqual(routes);
  }

  /** Clicks whatever the board highlights until the game ends. It runs in the page, to be quick. */
  playToTheEnd() {
    return this.page.evaluate(async () => {
      const marked = (mark) => document.querySelector(`[data-square][aria-label*="${mark}"]`);
      while (!/wins|Draw/.test(document.querySelector('[role=status]').textContent)) {
        (marked('can land here') ?? marked('must capture') ?? marked('can move'))?.click();
        await new Promise((resolve) => setTimeout(resolve, 10));
      }
    });
  }

  async fitsTheScreen() {
    const overflow = await this.page.evaluate(() => {
      const { scrollWidth, scrollHeight } = document.documentElement;
      const clipped = [...document.querySelectorAll('main .card')].map(
        (card) => card.scrollHeight - card.clientHeight,
      );
      return Math.max(scrollWidth - innerWidth, scrollHeight - innerHeight, ...clipped);
    });
    expect(overflow).toBeLessThanOrEqual(1);
  }
}
