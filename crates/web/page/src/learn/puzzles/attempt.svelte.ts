import type { PuzzleView, Rules } from '../../api/types';
import { jumpedBy, piecesOf, turnOf, written } from '../../board/pieces';
import { sound } from '../../board/sound';
import { BestMoveExercise, type Goal } from '../../coach/best-move.svelte';
import type { Turn } from '../../coach/entry.svelte';
import { t } from '../../words';

/** One puzzle, from its first move to its last. */
export class PuzzleAttempt implements Goal {
  readonly exercise: BestMoveExercise = new BestMoveExercise(this);
  readonly asGood = (): string => t('best-move-not-the-one');
  readonly excusesAsGood = true;
  /** How many plies of the solution have been played. */
  ply = $state(0);
  missed = $state(false);

  /** `onanswer` hears once: of the first miss, or of a solution without one. */
  constructor(
    readonly puzzle: PuzzleView,
    readonly rules: Rules,
    readonly onanswer: (right: boolean) => void,
  ) {}

  get over(): boolean {
    return this.ply === this.puzzle.steps.length;
  }

  fenAt(ply: number): string {
    return this.puzzle.steps[ply - 1]?.played.fen ?? this.puzzle.fen;
  }

  /** The ply of the player's move: the one to find, or the one found until it is answered. */
  readonly #ownPly = $derived(this.ply - (this.ply % 2));

  readonly turn = $derived.by((): Turn => {
    const legal = this.puzzle.steps[this.#ownPly]?.legal ?? [];
    return { rules: this.rules, fen: this.fenAt(this.#ownPly), legal };
  });

  accepts(fen: string): boolean {
    return fen === this.fenAt(this.#ownPly + 1);
  }

  get trail(): readonly number[] | undefined {
    return this.puzzle.steps[this.ply - 1]?.played.route;
  }

  onwrong(): void {
    // A try's verdict may come after the puzzle has been solved.
    if (this.over) return;
    if (!this.missed) this.onanswer(false);
    this.missed = true;
  }

  onright(): void {
    this.ply += 1;
    const reply = this.puzzle.steps[this.ply]?.played;
    if (reply) return this.exercise.playOut([reply], () => (this.ply += 1));
    sound('end');
    if (!this.missed) this.onanswer(true);
  }

  /** Shows the next move, which counts as a miss. */
  giveUp(): void {
    this.exercise.prepare();
    const { route = [], text = '' } = this.puzzle.steps[this.ply]?.played ?? {};
    this.onwrong();
    this.exercise.reveal(route, () => t('puzzle-answer', { move: text }));
  }

  /** How many pieces the player takes, or with `first` 1 the opponent. */
  #taken(first: number): number {
    const own = this.puzzle.steps.filter((_, ply) => ply % 2 === first);
    return own.reduce((sum, { legal }) => sum + (legal[0]?.taken.length ?? 0), 0);
  }

  get #kingsTaken(): number {
    const jumped = this.puzzle.steps.flatMap(({ played }, ply) => {
      const pieces = piecesOf(this.fenAt(ply));
      return ply % 2 === 0 ? jumpedBy(pieces, played.route).map((at) => pieces.get(at)) : [];
    });
    return jumped.filter((piece) => piece === 'W' || piece === 'B').length;
  }

  get status(): string {
    const side = t(turnOf(this.puzzle.fen));
    if (this.over) {
      const count = { side, given: this.#taken(1), taken: this.#taken(0), kings: this.#kingsTaken };
      return t(this.missed ? 'puzzle-finished' : 'puzzle-solved', count);
    }
    const last = this.puzzle.steps[this.ply - 1];
    if (!last)
      return t('puzzle-question', { side, moves: Math.ceil(this.puzzle.steps.length / 2) });
    if (this.ply % 2 === 1) return t('puzzle-right');
    const before = this.fenAt(this.ply - 1);
    const pieces = piecesOf(before);
    const { route } = last.played;
    return t(last.by_length ? 'puzzle-reply-longest' : 'puzzle-reply', {
      side: t(turnOf(before)),
      move: written(pieces, route),
      count: jumpedBy(pieces, route).length,
    });
  }
}
