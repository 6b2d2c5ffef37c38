// Generated from Rust: see crates/library/src/page.rs.

export type Request = { "load": { first: number, } } | { "save": { first: number, count: number, } } | { "clear": { first: number, count: number, } } | { "open": Record<symbol, never> } | { "read": { count: number, } } | { "copies": { game: GameSource, } } | { "set": { number: number, game: GameSource, edited: boolean, } } | { "merge": { kept: string, other: string, } } | { "rename": { text: string, from: string, to: string, } } | { "write": { texts: Array<string>, } } | { "find": { query: Query, limit: number, } } | { "numbers": { query: Query, } } | { "tree": { query: Query, } } | { "players": { typed: string, limit: number, } };

export type GameSource = { "batch": number } | { "text": string };

export type ReadGame = { text: string,
/**
 * Why it is refused, with its place in the file.
 */
refusal: string | null, };

export type Copies = {
/**
 * Imported as the very same text.
 */
identical: Array<number>,
/**
 * The same game, perhaps with other notes. The latest first.
 */
alike: Array<number>, };

export type Merged = "unchanged" | "too_large" | { "text": string };

export type Found = { total: number, games: Array<FoundGame>, };

export type FoundGame = { number: number, tags: Array<[string, string]>, plies: number,
/**
 * The moves before the first match, and the same with any setups.
 */
ply: number, steps: number, turned: boolean, };

export type Query = { player: string,
/**
 * The player's.
 */
colour: "white" | "black" | null, event: string, from_year: number | null, to_year: number | null, result: WantedResult | null, fen: string,
/**
 * Such as `W27,28,K32:B16:E22`.
 */
pattern: string,
/**
 * Such as `3+1:0+1`.
 */
material: string, turning: Turning, };

export type WantedResult = "2-0" | "1-1" | "0-2" | "won" | "lost";

export type Turning = "never" | "black_first" | "all";

export type TreeMove = { move: string, games: number, white: number, draws: number, black: number, };
