// Generated from the server's types: see crates/server/src/page_types.rs.

export type Colour = "white" | "black";

export type Rules = "house" | "fmjd";

export type ApiError = {
/**
 * A name for programs.
 */
reason: string,
/**
 * A sentence for people.
 */
message: string, };

/**
 * One move, legal or not.
 */
export type Capture = { from: number, to: number,
/**
 * Ascending.
 */
taken: Array<number>,
/**
 * How many of the taken pieces are kings.
 */
kings: number,
/**
 * The first few of its routes.
 */
routes: Array<Array<number>>, route_count: number, legal: boolean,
/**
 * Why it is not legal: `fewer_pieces` or `fewer_kings`.
 */
reason: string | null, message: string | null, };

/**
 * A stretch of the ranked list of a position's complete captures.
 */
export type CaptureList = {
/**
 * Complete captures in the position, routes of one move counted once.
 */
moves: number,
/**
 * How many of those are legal. They come first.
 */
legal_moves: number, routes: number,
/**
 * Most pieces first, then most kings.
 */
captures: Array<Capture>,
/**
 * More captures follow those listed.
 */
cut: boolean, };

export type CapturesRequest = {
/**
 * How many captures to pass over.
 */
offset: number,
/**
 * How many to list: 30 by default, and never more than 100.
 */
limit?: number, rules: Rules, fen: string, };

export type ComputerMove = {
/**
 * With every landing, as `35x24x13`.
 */
move: string,
/**
 * The game after that move.
 */
game: GameView, };

export type ComputerRequest = {
/**
 * 1 is Beginner, 2 Casual, 3 Club and 4 Master.
 */
level: number, rules: Rules,
/**
 * The position that the game began from, if not the usual one.
 */
fen?: string | null, moves: Array<string>, };

export type CountCheck = { right: boolean,
/**
 * The truth, and what was overlooked.
 */
message: string,
/**
 * A legal capture, by the piece that the player named if it has one. Null without captures.
 */
route: Array<number> | null, };

export type CountRequest = {
/**
 * The most pieces that the player thinks can be taken.
 */
count: number,
/**
 * The piece that takes them. Needed unless `count` is 0.
 */
piece?: number, rules: Rules, fen: string, };

export type CountdownView = { rule: string, plies_left: number, };

/**
 * A position in which the side to move must find the legal capture.
 */
export type Drill = { fen: string, theme: Theme, };

export type ExplainRequest = { move: string,
/**
 * The squares were clicked one by one: where they are real jumps, they mean just those.
 */
traced: boolean, rules: Rules, fen: string, };

/**
 * A refusal in words, with the routes to draw.
 */
export type Explanation = { reason: string, message: string,
/**
 * The attempt as it was understood.
 */
tried: Line,
/**
 * Whole legal routes, one for each move, the closest to the attempt first.
 */
instead: Array<Array<number>>,
/**
 * The squares that the message speaks of, so that a board without numbers can label them.
 */
named: Array<number>, };

export type GameRequest = { rules: Rules,
/**
 * The position that the game began from, if not the usual one.
 */
fen?: string | null, moves: Array<string>, };

export type GameView = { rules: Rules,
/**
 * The position that the game began from.
 */
start: string,
/**
 * How many moves come before those in `plies`.
 */
first_ply: number, plies: Array<PlyView>,
/**
 * The position on the board.
 */
fen: string,
/**
 * Empty once the game is over.
 */
legal: Array<LegalMove>,
/**
 * The running draw count that ends first.
 */
countdown: CountdownView | null, result: ResultView | null, };

/**
 * What the page needs to know about this server.
 */
export type Host = {
/**
 * The rule set for someone who has not chosen one.
 */
rules: Rules,
/**
 * The address that a friend can reach, or null when only this machine can.
 */
share_url: string | null, };

/**
 * The answer to "may I play this?", as JSON carries it.
 */
export type Judgement = { legal: true, route: Array<number>,
/**
 * The position after the move.
 */
fen: string, } | { legal: false, reason: string, message: string,
/**
 * The attempt as it was understood.
 */
tried: Line,
/**
 * Whole legal routes, one for each move, the closest to the attempt first.
 */
instead: Array<Array<number>>,
/**
 * The squares that the message speaks of, so that a board without numbers can label them.
 */
named: Array<number>, };

/**
 * A square that a capture can land on next, and the best that it leads to.
 */
export type Landing = { square: number,
/**
 * The piece jumped to get there.
 */
jumped: number,
/**
 * The most pieces that the whole capture can take by way of this square.
 */
most: number,
/**
 * The most kings among that many.
 */
kings: number,
/**
 * A legal capture goes this way.
 */
legal: boolean, };

export type LandingsRequest = {
/**
 * The start of a capture, then its landings so far.
 */
path: Array<number>, rules: Rules, fen: string, };

/**
 * A legal move with every route that makes it.
 */
export type LegalMove = { from: number, to: number,
/**
 * Ascending.
 */
taken: Array<number>, routes: Array<Array<number>>,
/**
 * The position after the move.
 */
fen: string, };

export type Lesson = { id: string, title: string,
/**
 * What to know, and what to do.
 */
text: string, fen: string, legal: Array<LegalMove>,
/**
 * The positions that a correct answer leads to.
 */
accepted: Array<string>,
/**
 * Said after a correct answer.
 */
done: string,
/**
 * Said after a legal move that is no answer. Null when every legal move is one.
 */
missed: string | null, };

/**
 * A route to draw, legal or not.
 */
export type Line = {
/**
 * The start, then every landing.
 */
route: Array<number>,
/**
 * The pieces jumped on the way, in order.
 */
jumped: Array<number>, };

export type Note = {
/**
 * `no_crown` or `backward_capture`.
 */
kind: string, message: string, };

/**
 * A move that was played.
 */
export type PlyView = {
/**
 * As a score sheet has it.
 */
text: string,
/**
 * The start, then every landing.
 */
route: Array<number>,
/**
 * The position after it.
 */
fen: string,
/**
 * What may surprise a newcomer about it.
 */
notes: Array<Note>, };

export type ResultView = { winner: Colour | null, reason: string, };

/**
 * The rule on which a drill turns.
 */
export type Theme = "backward" | "longest" | "most_kings" | "king_landing" | "far_row" | "jumped_blocks";
