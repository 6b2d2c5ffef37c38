import { messageOf } from '../../api/client.svelte';
import type { Handout, ItemAnswer, OpenedLink, TrainerSet, WrongAnswer } from '../../api/types';
import { fingerprint, same } from '../../storage/compare';
import { askToPersist } from '../../storage/persistence';
import type { SetWork } from '../../storage/records';
import { read, watch, write } from '../../storage/store';
import { blankWork } from './handout';
import { recordItem } from './record';

/** What a result's link has room for. */
const MOST_WRONG_ANSWERS = 7;
const MOST_LISTED = 31;

/** The work on one set of the pupil at this browser. */
export class Homework {
  readonly set: TrainerSet;
  readonly code: string;
  /** Null unless it is a club's. */
  readonly handout: Handout | null;
  #stored = $state.raw<SetWork | null>(null);
  readonly #id: string;
  readonly #blank: SetWork;
  /** What the club has of this pupil already, perhaps from another device. */
  readonly #handedIn: ItemAnswer[];

  constructor(opened: OpenedLink) {
    const { set, code, handout, result } = opened;
    this.set = set;
    this.code = code;
    this.handout = handout;
    this.#id = fingerprint(code);
    this.#blank = blankWork(opened);
    this.#handedIn = handout?.member && result ? result.answers : [];
  }

  get work(): SetWork {
    return this.#stored?.code === this.code ? this.#stored : this.#blank;
  }

  /** How many items have an answer, which is also the place of the next. */
  get done(): number {
    return this.work.answers.length;
  }

  /** A club's homework is kept from now on, so that it can be found again without its link. */
  async load(): Promise<void> {
    await this.#read();
    const { handout } = this.#blank;
    if (!handout) return;
    const { work, done } = this;
    const later = this.#handedIn.slice(done);
    const started = work.started || (later.length > 0 ? now() : 0);
    this.#save({ ...work, handout, started, answers: [...work.answers, ...later] });
    later.forEach(({ right }, place) => this.#record(done + place, right));
  }

  /** Follows other tabs until `signal` calls it off. */
  follow(signal: AbortSignal): void {
    signal.addEventListener(
      'abort',
      watch('homework', this.#id, () => void this.#read()),
    );
  }

  /** Only the first answer to an item counts. */
  answer(index: number, right: boolean): void {
    if (index !== this.done) return;
    this.#setAnswer(index, { right, wrong: [] });
    this.#record(index, right);
  }

  /** Further tries are kept until the pupil answers the next item. */
  addWrong(index: number, given: WrongAnswer): void {
    this.answer(index, false);
    const last = index === this.done - 1 ? this.work.answers[index] : undefined;
    const wrong = { ...given, listed: given.listed.slice(0, MOST_LISTED) };
    if (!last || last.right || last.wrong.length >= MOST_WRONG_ANSWERS) return;
    if (!last.wrong.some((other) => same(other, wrong)))
      this.#setAnswer(index, { right: false, wrong: [...last.wrong, wrong] });
  }

  rename(name: string): void {
    this.#save({ ...this.work, name });
  }

  /** A later start wins every merge, so no other tab brings the last pupil's work back. */
  startAfresh(): void {
    this.#save({ ...this.#blank, started: Math.max(now(), this.work.started + 1) });
  }

  async #read(): Promise<void> {
    this.#stored = await read('homework', this.#id);
  }

  /** The answer stands even if it cannot be counted just now. */
  #record(index: number, right: boolean): void {
    const item = this.set.items[index];
    if (item) void recordItem(item, this.set.rules, right).catch(messageOf);
  }

  #setAnswer(index: number, answer: ItemAnswer): void {
    const { answers, started } = this.work;
    this.#save({
      ...this.work,
      started: index === 0 && answers.length === 0 ? Math.max(now(), started) : started,
      answers: [...answers.slice(0, index), answer],
    });
    askToPersist();
  }

  #save(work: SetWork): void {
    write('homework', this.#id, work, this.#stored);
    this.#stored = work;
  }
}

const now = (): number => Math.floor(Date.now() / 1000);
