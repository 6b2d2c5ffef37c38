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

export type CountdownView = { rule: string, plies_left: number, };

/**
 * A position in which the side to move must find the legal capture.
 */
export type Drill = { fen: string, theme: Theme, };

export type ExplainRequest = { rules: Rules, fen: string, move: string,
/**
 * The squares were clicked one by one: where they are real jumps, they mean just those.
 */
traced: boolean, };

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
fen: string, };

export type ResultView = { winner: Colour | null, reason: string, };

/**
 * The rule on which a drill turns.
 */
export type Theme = "backward" | "longest" | "most_kings" | "king_landing" | "far_row" | "jumped_blocks";
