import type { PuzzleView, Rules } from '../api/types';
import { Motion } from '../board/motion.svelte';
import { jumpedBy, piecesOf, turnOf, written } from '../board/pieces';
import type { Scene } from '../board/scene';
import { sound } from '../board/sound';
import { Trial } from '../coach/trial.svelte';
import { t } from '../words';

/** Long enough to see one's own move before the reply. */
const REPLY_MS = 450;

/** One puzzle, from its first move to its last. */
export class Solving {
  readonly motion = new Motion();
  /** How many plies of the solution have been played. */
  ply = $state(0);
  trial: Trial;
  missed = $state(false);
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    readonly puzzle: PuzzleView,
    readonly rules: Rules,
    readonly onanswer: (right: boolean) => void,
  ) {
    this.trial = $state.raw(this.#trialAt(0));
  }

  get over(): boolean {
    return this.ply === this.puzzle.steps.length;
  }

  fenAt(ply: number): string {
    return this.puzzle.steps[ply - 1]?.played.fen ?? this.puzzle.fen;
  }

  #trialAt(ply: number): Trial {
    const turn = {
      rules: this.rules,
      fen: this.fenAt(ply),
      legal: this.puzzle.steps[ply]?.legal ?? [],
    };
    return new Trial(turn, {
      fen: this.fenAt(ply + 1),
      orAsGood: false,
      onright: () => this.#advance(),
      onwrong: () => this.#miss(),
    });
  }

  #miss(): void {
    this.missed = true;
    this.onanswer(false);
  }

  #advance(): void {
    this.ply += 1;
    if (this.over) {
      sound('end');
      this.onanswer(!this.missed);
    } else this.#timer = setTimeout(() => this.#reply(), REPLY_MS);
  }

  #reply(): void {
    this.motion.play(
      piecesOf(this.fenAt(this.ply)),
      this.puzzle.steps[this.ply]?.played.route ?? [],
    );
    this.ply += 1;
    this.trial = this.#trialAt(this.ply);
  }

  /** A player who is quicker than the reply need not wait for it. */
  get ready(): Trial {
    if (this.ply % 2 === 1 && !this.over) {
      clearTimeout(this.#timer);
      this.#reply();
    }
    this.motion.finish();
    return this.trial;
  }

  /** Shows the next move, which counts as a miss. */
  giveUp(): void {
    const { ready: trial } = this;
    const { route = [], text = '' } = this.puzzle.steps[this.ply]?.played ?? {};
    this.#miss();
    trial.takeBack();
    trial.entry.shown = { route, tone: 'hint' };
    trial.entry.say(t('puzzle-answer', { move: text }));
  }

  /** How many pieces the player takes, or with `first` 1 the opponent. */
  #taken(first: number): number {
    const own = this.puzzle.steps.filter((_, ply) => ply % 2 === first);
    return own.reduce((sum, { legal }) => sum + (legal[0]?.taken.length ?? 0), 0);
  }

  get status(): string {
    const side = t(turnOf(this.puzzle.fen));
    if (this.over) {
      const count = { side, given: this.#taken(1), taken: this.#taken(0) };
      return t(this.missed ? 'puzzle-finished' : 'puzzle-solved', count);
    }
    const last = this.puzzle.steps[this.ply - 1];
    if (!last)
      return t('puzzle-question', { side, moves: Math.ceil(this.puzzle.steps.length / 2) });
    if (this.ply % 2 === 1) return t('puzzle-right');
    const before = this.fenAt(this.ply - 1);
    const [pieces, { route }] = [piecesOf(before), last.played];
    return t(last.by_length ? 'puzzle-reply-longest' : 'puzzle-reply', {
      side: t(turnOf(before)),
      move: written(pieces, route),
      count: jumpedBy(pieces, route).length,
    });
  }

  get scene(): Scene {
    const trail = this.puzzle.steps[this.ply - 1]?.played.route;
    return this.motion.scene ?? { trail, ...this.trial.scene };
  }
}
