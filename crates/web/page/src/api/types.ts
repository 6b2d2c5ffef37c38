// Generated from Rust: see crates/server/src/page_types.rs.

export type Colour = "white" | "black";

export type Rules = "house" | "fmjd";

export type Absence = "excused" | "unexcused";

export type Analysis = { depth: number,
/**
 * Up to three, the best first. None if the side to move has no move.
 */
lines: Array<LineView>,
/**
 * For the side to move, under the game's draw counts. Null beyond the endgame tables, and
 * where it is not sure that a win fits in the count.
 */
tables: "win" | "draw" | "loss" | null,
/**
 * Only where a draw count stops a win of the tables, or may if `tables` is null.
 */
slow_win?: SlowWin,
/**
 * If asked for: how the opponent would win pieces or a king after a pass. Empty if it cannot.
 */
threat?: Array<PlyView>, };

export type AnalysisRequest = {
/**
 * How long to think: 1,000 by default, at most 5,000, and less while others wait.
 */
millis?: number,
/**
 * Ends the search at this depth, and makes `millis` by default the most.
 */
depth?: number,
/**
 * Also looks for what the opponent threatens.
 */
threat?: boolean, rules: Rules,
/**
 * The position that the game began from, if not the usual one.
 */
fen?: string | null, moves?: Array<string>,
/**
 * The number of the first move, by default 1.
 */
first_number?: number, };

export type AnyReason = Reason | RoomReason | ClubReason | TournamentReason | ServerReason;

export type ApiError = {
/**
 * A name for programs.
 */
reason: AnyReason,
/**
 * A sentence for people.
 */
message: string, };

export type BegunGame = { room: string, };

export type BoardResult = "2-0" | "1-1" | "0-2" | "0-0" | "2-0F" | "0-2F";

/**
 * One move, legal or not.
 */
export type Capture = {
/**
 * With its landings, if another capture has the same ends.
 */
text: string, from: number, to: number,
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
reason: Reason | null, message: string | null, };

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

export type Challenge = {
/**
 * Once it is accepted, this is the id of the room.
 */
id: string, challenger: ClubPlayer, opponent: ClubPlayer,
/**
 * The challenger's side, or null for a draw by lot.
 */
colour: Colour | null, clock: TimeControl | null, state: ChallengeState, };

export type ChallengeState = "open" | "declined" | "expired";

export type ChatLineView = { by: Colour,
/**
 * Plain text, exactly as typed.
 */
text: string, };

/**
 * Keep the first `first_line` lines that you have, and add these. A hello gets them all, and so
 * does everyone after a player has erased theirs.
 */
export type ChatView = { first_line: number, lines: Array<ChatLineView>, };

export type ClassRequest = {
/**
 * By default each of the rule set's themes in turn.
 */
theme?: Theme, rules: Rules, seed: number, };

export type ClearMistake = {
/**
 * What the move threw away, in hundredths of a man.
 */
cost: number,
/**
 * Null unless the move is a clear mistake.
 */
review: MoveReview | null, };

/**
 * To `/api/v1/rooms/ID/socket`. Each message but a pong is answered, in order.
 */
export type ClientMessage = Signal | CommandRequest;

/**
 * The clocks at the moment of sending.
 */
export type ClockView = { white_ms: number, black_ms: number,
/**
 * The side to count down: null until both have moved, after the end, during an outage, and
 * after one until the player to move is back. The flag falls a second after zero, in case a move
 * is on its way.
 */
running: Colour | null,
/**
 * Seconds at the start: 15 to 10,800.
 */
initial: number,
/**
 * Seconds added after each timed move: 0 to 180.
 */
increment: number, };

export type Club = { id: string, name: string, rules: Rules,
/**
 * Whether members can chat during their games.
 */
chat: boolean,
/**
 * Rises with each change to the club.
 */
revision: number, };

/**
 * What is left out stays as it is.
 */
export type ClubChanges = { name?: string,
/**
 * For games and tournaments that are made from now on.
 */
rules?: Rules, chat?: boolean, };

export type ClubDeletion = {
/**
 * The club's name, to show that this club is meant.
 */
name: string, };

/**
 * An answer without fields.
 */
export type ClubDone = Record<symbol, never>;

export type ClubGame = { id: string,
/**
 * Null on a wooden board.
 */
room: string | null, white: ClubPlayer, black: ClubPlayer,
/**
 * Null for a game of the lobby.
 */
tournament: TournamentPlace | null,
/**
 * In milliseconds since 1970.
 */
began_at: number,
/**
 * Such as `2-0`, or `0-2F` for a forfeit. Null while it goes on.
 */
result: string | null, };

/**
 * What was made, and the token that opens it.
 */
export type ClubLink = { id: string,
/**
 * It is given this once: the server keeps only its hash.
 */
token: string, };

/**
 * Of another member, one who is no organiser gets only the id, the name and the role.
 */
export type ClubMember = { id: string, name: string, role: ClubRole, group: string | null,
/**
 * The one that an organiser gave.
 */
rating: number | null, link: LinkState | null, };

export type ClubPdnRequest = {
/**
 * Only this member's games.
 */
member?: string | null,
/**
 * By default 0, which has the newest 500 games. After the last, a page is empty.
 */
page?: number | null, };

export type ClubPlayer = { id: string,
/**
 * Null for a member who has been erased.
 */
name: string | null, };

/**
 * A refusal's name for programs.
 */
export type ClubReason = "not_of_this_club" | "organisers_only" | "only_watching" | "damaged_club" | "bad_name" | "bad_rating" | "bad_role" | "bad_roster" | "club_full" | "last_organiser" | "needs_encoding" | "no_such_member" | "server_full" | "token_taken" | "wrong_club_name" | "same_player" | "already_playing" | "too_many_games" | "no_such_challenge" | "no_such_homework" | "too_much_homework" | "bad_date" | "bad_address" | "no_pupils" | "nothing_new" | "no_result" | "not_homework" | "another_clubs_result" | "another_pupils_result" | "unknown_pupil" | "not_given" | "homework_changed" | "bad_conditions" | "bad_tournament_id" | "no_such_tournament" | "not_a_member" | "pairing_changed" | "round_not_started" | "too_many_changes" | "file_too_large" | "too_many_tournaments";

/**
 * Each may do all that those before it may.
 */
export type ClubRole = "wall" | "member" | "organiser";

export type ClubRoomView = { id: string,
/**
 * A member's id.
 */
white: string, black: string,
/**
 * In milliseconds since 1970.
 */
began_at: number,
/**
 * Null, as is the policy, for a game of the lobby.
 */
tournament: TournamentPlace | null, policy: TournamentPolicy | null,
/**
 * Until both have moved in a tournament: the time left to the side whose turn it is.
 */
first_move: FirstMoveView | null, };

/**
 * A wall link gets empty lists.
 */
export type ClubUpdate = {
/**
 * When it rises, anything of the club's may have changed.
 */
revision: number,
/**
 * How many sockets this server has of the club. The more, the longer a page should wait
 * between two rounds of requests.
 */
sockets: number,
/**
 * Your games that go on, the newest first.
 */
games: Array<ClubGame>,
/**
 * Your own, and those that wait for your answer.
 */
challenges: Array<Challenge>,
/**
 * Those who have come or been renamed since the last message. After a hello, all who are here.
 */
came: Array<ClubPlayer>,
/**
 * The ids of those who have left.
 */
left: Array<string>, };

export type ClubView = { role: ClubRole,
/**
 * The id of the member whose token asked. Null for a wall link.
 */
you: string | null, your_name: string | null, id: string, name: string, rules: Rules,
/**
 * Whether members can chat during their games.
 */
chat: boolean,
/**
 * Rises with each change to the club.
 */
revision: number, };

export type ColourChoice = "white" | "black" | "random";

/**
 * A command, and what its sender had been shown.
 */
export type CommandRequest = {
/**
 * The room's `seq` as the player saw it. With it, no offer is made or answered past a move or
 * an offer of the opponent's that came later.
 */
seq?: number, } & ({ "type": "move",
/**
 * The number of moves already played.
 */
ply: number,
/**
 * Such as `32-28` or `35x24x13`.
 */
move: string, } | { "type": "resign" } | { "type": "abort" } | { "type": "claim" } | { "type": "offer", offer: Offer, } | { "type": "accept", offer: Offer, } | { "type": "decline", offer: Offer, } | { "type": "name", name: string, } | { "type": "chat", text: string,
/**
 * Any 32-bit number. A line with an id that this seat has used is not said again.
 */
id?: number, } | { "type": "erase" });

export type ComputerClock = { left_ms: number, increment_ms: number, };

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
 * 1 is Beginner, 2 Casual, 3 Club and 4 Master. Needed unless there is a `rung`.
 */
level?: number,
/**
 * One of `/rungs`. It overrides `level`.
 */
rung?: number,
/**
 * The computer's own clock. Master then thinks no longer than it can afford.
 */
clock?: ComputerClock,
/**
 * Below Master, the same seed gives the same move. By default it is random.
 */
seed?: number, rules: Rules,
/**
 * The position that the game began from, if not the usual one.
 */
fen?: string | null, moves?: Array<string>,
/**
 * The number of the first move, by default 1.
 */
first_number?: number, };

/**
 * The kind of work that a request is. Each kind waits only behind its own.
 */
export type Cost = "quick" | "picture" | "pdn" | "large_pdn" | "move" | "master_move" | "study";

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

export type CountdownView = { rule: EndReason, plies_left: number, };

export type CourseLesson = { frames: Array<LessonFrame>, tasks: Array<CourseTask>,
/**
 * The theme of the puzzles that practise it.
 */
puzzles: string | null,
/**
 * The kind of the endings that practise it.
 */
endings: string | null, };

export type CourseRequest = {
/**
 * A lesson's step, or an exam's stage.
 */
number: string, rules: Rules,
/**
 * For an exam: how often it was taken before. The positions change with it.
 */
attempt?: number, };

export type CourseStage = {
/**
 * From 1.
 */
number: number, title: string, about: string,
/**
 * The opponent who suits a learner at this stage.
 */
rung: number,
/**
 * How many of its exam's questions must be right.
 */
pass_mark: number, lessons: Array<ListedLesson>, };

export type CourseTask = {
/**
 * The step of the lesson that teaches it.
 */
step: number, goal: "legal" | "win" | "hold" | "best", question: string,
/**
 * Each position in which the learner may have to move, the start first.
 */
turns: Array<TaskTurn>, };

export type CreateRequest = {
/**
 * By default the host's.
 */
rules?: Rules,
/**
 * The creator's side, by default random.
 */
colour?: ColourChoice | null,
/**
 * The position to begin from, if not the usual one.
 */
fen?: string | null,
/**
 * By default the game has no clocks.
 */
clock?: TimeControl | null, name?: string | null, };

/**
 * One player's part in one round.
 */
export type CrossCell = { "type": "game",
/**
 * The index of the opponent's row.
 */
opponent: number, colour: Colour, result: BoardResult | null, } | { "type": "bye" } | { "type": "absent", absence: Absence, } | { "type": "out" };

/**
 * A line of the cross table.
 */
export type CrossRow = { standing: TournamentStanding,
/**
 * A cell for each round that is paired.
 */
rounds: Array<CrossCell>, };

export type DailyPuzzleRequest = {
/**
 * The player's own date, in days since 1970.
 */
day: number, rules: Rules, };

export type DiagramRequest = {
/**
 * By default the start.
 */
fen?: string, rules: Rules,
/**
 * Moves to draw, with commas between: a line of play, or alternatives.
 */
routes?: string,
/**
 * Square numbers, by default shown.
 */
numbers?: boolean,
/**
 * Pale grey squares, for printing.
 */
grey?: boolean,
/**
 * By default `white`.
 */
bottom?: Colour,
/**
 * In pixels: 100 to 2400, by default 800.
 */
size?: string, };

export type DrawAnswer = { accepted: boolean, };

export type DrawOffer = {
/**
 * The computer's side.
 */
colour: Colour,
/**
 * 1 is Beginner, 2 Casual, 3 Club and 4 Master. Needed unless there is a `rung`.
 */
level?: number,
/**
 * One of `/rungs`. It overrides `level`.
 */
rung?: number,
/**
 * The computer's own clock. Master then thinks no longer than it can afford.
 */
clock?: ComputerClock,
/**
 * Below Master, the same seed gives the same move. By default it is random.
 */
seed?: number, rules: Rules,
/**
 * The position that the game began from, if not the usual one.
 */
fen?: string | null, moves?: Array<string>,
/**
 * The number of the first move, by default 1.
 */
first_number?: number, };

/**
 * A route to draw, legal or not.
 */
export type DrawnRoute = {
/**
 * The start, then every landing.
 */
route: Array<number>,
/**
 * The pieces jumped on the way, in order.
 */
jumped: Array<number>, };

export type DrillRequest = { theme: Theme, rules: Rules, seed: number,
/**
 * From 1 to 5.
 */
level: number,
/**
 * How many drills of this theme came before. The tasks that test the theme take turns.
 */
round: number, };

export type DrillSheetRequest = {
/**
 * By default each of the rule set's themes in turn.
 */
theme?: Theme, rules: Rules, seed: number,
/**
 * From 1 to 24.
 */
count: number, };

/**
 * A depth counts the steps of the main line before the one that is meant.
 */
export type Edit = { "kind": "type", text: string, } | { "kind": "adopt", depth: number, variation: number, } | { "kind": "delete", depth: number, } | { "kind": "skip" } | { "kind": "stop" } | { "kind": "settle" };

export type EditRequest = { game: PdnGameInput,
/**
 * Without one, the game comes back with its texts, its numbers and any fault.
 */
edit?: Edit, };

export type EditedGame = { game: PdnGame,
/**
 * Null where the game is as it was written.
 */
sheet: Sheet | null, fault: OpenFault | null, passed_over: Array<PassedOver>, };

/**
 * Why a game is over. The moves alone show only the first five.
 */
export type EndReason = "no_moves" | "repetition" | "kings_25" | "three_v_king" | "two_v_king" | "resignation" | "time" | "agreement" | "abandoned" | "aborted" | "too_long";

export type EndedWallLinks = { count: number, };

export type EndingKind = { kind: string, goal: 'win' | 'hold',
/**
 * The easiest first.
 */
endings: Array<ListedEnding>, };

export type EndingPositionRequest = {
/**
 * The side to move must not be lost.
 */
fen: string, rules: Rules, };

export type EndingRequest = { number: string, rules: Rules, };

export type EndingView = { fen: string,
/**
 * For the side to move.
 */
goal: 'win' | 'hold',
/**
 * Null for a position from outside the collection.
 */
listed: ListedEnding | null,
/**
 * How it stands before the first move.
 */
start: PlayoutView,
/**
 * Best play on both sides, until the ending is won or held.
 */
line: Array<PlyView>, };

export type EnterResult = { round: number, board: number,
/**
 * Null removes a result of the latest round. An online game's own result then comes back.
 */
result: BoardResult | null,
/**
 * If given, the result is refused unless this is still who sits at that board.
 */
pair?: Pair, };

export type ExplainRequest = { move: string,
/**
 * The squares were clicked one by one: where they are real jumps, they mean just those.
 */
traced: boolean, rules: Rules, fen: string, };

/**
 * A refusal in words, with the routes to draw.
 */
export type Explanation = { reason: Reason, message: string,
/**
 * The attempt as it was understood.
 */
tried: DrawnRoute,
/**
 * Whole legal routes, one for each move, the closest to the attempt first.
 */
instead: Array<Array<number>>,
/**
 * The squares that the message speaks of, so that a board without numbers can label them.
 */
named: Array<number>, };

export type ExportedHomework = { title: string, due: string,
/**
 * When the last answer arrived, in milliseconds since 1970.
 */
handed_in_at: number | null, items: Array<SetItem>,
/**
 * To each of those.
 */
answers: Array<ItemAnswer | null>, };

export type ExportedLine = { room: string, at: number, text: string, };

export type ExportedTournament = { id: string, name: string,
/**
 * The member's line of the cross table, with their byes and absences.
 */
row: CrossRow, };

export type FirstMoveView = { ms: number,
/**
 * False during an outage, and after one until that player is back.
 */
running: boolean, };

export type GameRequest = { rules: Rules,
/**
 * The position that the game began from, if not the usual one.
 */
fen?: string | null, moves?: Array<string>,
/**
 * The number of the first move, by default 1.
 */
first_number?: number, };

export type GameView = { rules: Rules,
/**
 * The position that the game began from.
 */
start: string,
/**
 * How many moves come before those in `plies`.
 */
first_ply: number, plies: Array<NumberedPly>,
/**
 * The number that a score sheet gives the next move.
 */
move_number: number,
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

export type GamesExport = {
/**
 * The club rating.
 */
rating: number | null,
/**
 * The newest first.
 */
games: Array<ClubGame>,
/**
 * The moves of the newest 500 that were played on screens.
 */
pdn: string,
/**
 * What this member wrote.
 */
chat: Array<ExportedLine>, };

export type GroupChange = { from: string,
/**
 * Another group's name merges the two. Empty for none.
 */
to: string, };

export type HadByGroup = {
/**
 * How many the group has.
 */
pupils: number,
/**
 * How often one of them was given an item, by its kind, a space, and its number or its FEN.
 */
items: { [key in string]: number }, };

export type HadRequest = {
/**
 * By default every member.
 */
group?: string | null,
/**
 * The id of homework that does not count, as when it is being changed.
 */
except?: string | null, };

export type HandIn = {
/**
 * A result's code, or a text with its link.
 */
code: string,
/**
 * Whose it is, for a result of a group's link. By default the name in it decides.
 */
member?: string | null, };

export type HandedIn = { homework: string, title: string, member: string, name: string,
/**
 * False if the club had all of these answers already.
 */
new: boolean,
/**
 * How many items the pupil was given.
 */
total: number, done: number, right: number, };

export type Handout = { club: string, homework: string,
/**
 * With the name, empty in the link for a whole group.
 */
member: string, name: string,
/**
 * Such as `2027-01-31`.
 */
due: string,
/**
 * The address of the club's server.
 */
server: string, };

export type HandoutRequest = {
/**
 * The address by which pupils reach this server. Their results' links lead there.
 */
server?: string | null, };

export type HistoryRequest = {
/**
 * By default 0, which has the newest games.
 */
page?: number | null, };

export type HomeworkId = { id: string, };

export type HomeworkLinks = { site: string | null,
/**
 * One code for all. It has every item, and its result goes by the name that is typed.
 */
code: string,
/**
 * By name.
 */
pupils: Array<PupilLink>, };

export type HomeworkSite = {
/**
 * Where `damier site` is published. Empty for nowhere.
 */
address: string, };

export type HomeworkView = { id: string, set: TrainerSet, group: string | null, due: string, repeats: boolean,
/**
 * By name.
 */
pupils: Array<PupilWork>, };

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
share_url: string | null,
/**
 * Its endgame tables hold every position of this many pieces, under both rule sets.
 */
table_pieces: number,
/**
 * Whether `POST /clubs` is closed to whoever asks this.
 */
host_makes_clubs: boolean, };

export type ItemAnswer = {
/**
 * Solved at the first try.
 */
right: boolean,
/**
 * At most 7. A miss without any means that the pupil asked for the answer.
 */
wrong: Array<WrongAnswer>, };

/**
 * A link names a kind by its place here, so new ones go at the end.
 */
export type ItemKind = "puzzle" | "win" | "count" | "play" | "list" | "landing" | "ending_win" | "ending_hold" | "lesson";

export type JoinRequest = { name?: string | null,
/**
 * 32 random hexadecimal digits to be the seat's token. With one, a join whose answer was
 * lost can be sent again.
 */
token?: string | null, };

/**
 * The answer to "may I play this?", as JSON carries it.
 */
export type Judgement = { legal: true, route: Array<number>,
/**
 * The position after the move.
 */
fen: string, } | { legal: false, reason: Reason, message: string,
/**
 * The attempt as it was understood.
 */
tried: DrawnRoute,
/**
 * Whole legal routes, one for each move, the closest to the attempt first.
 */
instead: Array<Array<number>>,
/**
 * The squares that the message speaks of, so that a board without numbers can label them.
 */
named: Array<number>, };

/**
 * The numbers that a club sets for the Keizer system.
 */
export type Keizer = { rounds: number,
/**
 * The value of the first place. Each next place is worth one less, but never less than 1.
 */
top_value: number,
/**
 * A score starts from the player's own value, not from zero.
 */
adds_own_value: boolean,
/**
 * What a bye earns, of the player's own value.
 */
bye: KeizerShare,
/**
 * What an excused absence earns, of the player's own value.
 */
excused: KeizerShare,
/**
 * For this many rounds after a game, its players are kept apart.
 */
rounds_apart: number, };

/**
 * The Keizer numbers that differ from the usual ones.
 */
export type KeizerChoices = { top_value?: number | null, adds_own_value?: boolean | null, bye?: KeizerShare | null, excused?: KeizerShare | null, rounds_apart?: number | null, };

/**
 * A fraction from 0 to 1.
 */
export type KeizerShare = { numerator: number, denominator: number, };

export type KeizerStanding = { score: number,
/**
 * The value of this place, with which all rounds are worked out again after the next.
 */
value: number, };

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
export type LegalMove = {
/**
 * As a score sheet has it.
 */
text: string, from: number, to: number,
/**
 * Ascending.
 */
taken: Array<number>, routes: Array<Array<number>>,
/**
 * The beginnings of its routes after which a click on `to` does not stand for this move, since
 * that click is a jump of its own or puts the piece down.
 */
no_shortcut?: Array<Array<number>>,
/**
 * The position after the move.
 */
fen: string, };

export type Lesson = { id: string,
/**
 * The name under which it counts as solved: its id, with the rule set if that changes its answer.
 */
tick: string, title: string,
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
 * One step of a demonstration.
 */
export type LessonFrame = { fen: string, text: string, arrows: Array<DrawnRoute>,
/**
 * The moves that lead to the next frame. None where the arrows are a threat or a side line.
 */
plies: Array<PlyView>, };

export type LessonsRequest = { rules: Rules, };

/**
 * Where a line shows its cause.
 */
export type LinePoint = {
/**
 * How many of its plies have been played.
 */
ply: number,
/**
 * The pieces that the cause is about, as they stand then.
 */
squares: Array<number>,
/**
 * The shot that the side which has just moved threatens, if the cause is a threat.
 */
threat: Array<PlyView>, };

/**
 * A line of play, and how it stands.
 */
export type LineView = {
/**
 * White's lead in hundredths of a man. A proven win is beyond 20,000.
 */
score: number,
/**
 * The plies until the game ends, if it is proven won.
 */
ends_in: number | null, plies: Array<PlyView>,
/**
 * Only in a review, on a line that shows a cause.
 */
point?: LinePoint, };

export type LinkContent = { set: TrainerSet, result?: PupilResult, handout?: Handout | null, };

export type LinkState = {
/**
 * How many links the member has had. A roster makes none.
 */
number: number,
/**
 * Whether the latest has been opened.
 */
opened: boolean, };

export type LinkText = {
/**
 * A link's code. To be read, it may stand in a link or a text, after `code=` or, for a game,
 * `game=`.
 */
code: string, };

export type ListedEnding = { number: number, kind: string,
/**
 * From 1 to 5, within its kind.
 */
level: number, fen: string, };

export type ListedHomework = { id: string, title: string,
/**
 * Null for every member.
 */
group: string | null, due: string,
/**
 * How many were given any of it.
 */
pupils: number,
/**
 * How many of them have answered all of theirs.
 */
finished: number, };

export type ListedLesson = { id: string,
/**
 * The name under which it counts as solved.
 */
tick: string,
/**
 * Its number in the whole course.
 */
step: number, title: string, fen: string,
/**
 * The puzzle themes, drill themes and kinds of mistake that it teaches.
 */
topics: Array<string>, };

export type LiveBoard = { board: number, fen: string, plies: number,
/**
 * The squares of the latest move, with every landing.
 */
last_move: Array<number>, clock: LiveClock | null, };

export type LiveBoards = {
/**
 * The latest that is paired, or 0.
 */
round: number,
/**
 * Those that have a room.
 */
boards: Array<LiveBoard>, };

export type LiveClock = { white_ms: number, black_ms: number,
/**
 * The side to count down.
 */
running: Colour | null, };

export type Lobby = {
/**
 * Those that go on, in tournaments too: yours, and then the newest 200 of the others.
 */
games: Array<ClubGame>,
/**
 * Your own, and those that wait for your answer.
 */
challenges: Array<Challenge>, };

/**
 * What is left out stays as it is.
 */
export type MemberChanges = { name?: string,
/**
 * Null or empty for none.
 */
group?: string | null,
/**
 * Null for none.
 */
rating?: number | null, role?: ClubRole, };

export type MemberExport = {
/**
 * Always `damier-member`.
 */
format: string, version: number,
/**
 * The club's name.
 */
club: string, member: ClubMember,
/**
 * In milliseconds since 1970.
 */
joined_at: number, play: GamesExport, homework: Array<ExportedHomework>, tournaments: Array<ExportedTournament>, };

export type MemberHistory = { member: RatedMember, games: Array<PlayedGame>,
/**
 * Whether the next page has any.
 */
more: boolean, };

/**
 * The caller's id for a player. A tournament holds no name, so erasing a member leaves it whole.
 */
export type MemberId = string;

export type MistakeKind = "hanging" | "attack_allowed" | "combination_allowed" | "forcing_allowed" | "breakthrough_allowed" | "man_lost" | "king_caught" | "lock_allowed" | "out_of_moves" | "opposition" | "gain_missed" | "combination_missed" | "forcing_missed" | "breakthrough_missed" | "lock_missed" | "tables" | "position";

/**
 * One move, judged.
 */
export type MoveReview = { verdict: Verdict,
/**
 * Null for a good move.
 */
fault: MistakeKind | null,
/**
 * The puzzle themes of the shot that `fault` is about, the most telling first.
 */
themes: Array<string>,
/**
 * What happened, in draughts terms.
 */
message: string,
/**
 * What follows the move, without naming a better one. Empty if `as_good`.
 */
sequel: string,
/**
 * Whether it is about as good as the best move.
 */
as_good: boolean,
/**
 * Begins with the move that was played.
 */
played: LineView, best: LineView, };

export type MyHomework = {
/**
 * The static site on which the club's pupils work at home.
 */
site: string | null,
/**
 * The latest 20.
 */
homework: Array<OwnHomework>, };

export type NewChallenge = {
/**
 * A member's id.
 */
opponent: string,
/**
 * The challenger's side. By default it is drawn by lot.
 */
colour?: Colour | null,
/**
 * By default the game has no clocks.
 */
clock?: TimeControl | null, };

export type NewClub = { name: string,
/**
 * By default the host's.
 */
rules?: Rules,
/**
 * The first organiser's own name.
 */
organiser?: string | null,
/**
 * 32 random hexadecimal digits of your own. A repeat with them makes no second club.
 */
token?: string | null, };

export type NewClubGame = {
/**
 * A member's id.
 */
white: string, black: string,
/**
 * By default the game has no clocks.
 */
clock?: TimeControl | null, };

export type NewHomework = { set: TrainerSet,
/**
 * By default every member.
 */
group?: string | null,
/**
 * The last day, such as `2027-01-31`.
 */
due: string,
/**
 * Whether a pupil also gets what they have had before. By default not.
 */
repeats?: boolean | null, };

export type NewLink = { member: string,
/**
 * 32 random hexadecimal digits of your own. A repeat with them changes nothing.
 */
token?: string | null,
/**
 * The `number` of the link to replace. A member who has had a later one keeps that.
 */
replaces?: number | null, };

export type NewLinks = { links: Array<NewLink>, };

export type NewMember = { name: string,
/**
 * Seeds tournaments, and is where the club rating starts.
 */
rating?: number | null, group?: string | null,
/**
 * By default `member`.
 */
role?: ClubRole | null,
/**
 * 32 random hexadecimal digits of your own. A repeat with them adds nobody.
 */
token?: string | null, };

export type NewTournament = { name: string, system: TournamentSystem, boards: TournamentBoards,
/**
 * In a round robin, their order gives the numbers in the Berger table.
 */
members: Array<MemberId>,
/**
 * By default, in a Swiss two more than a knock-out takes, and in the Keizer system 20. A round
 * robin has those of its table, or twice as many.
 */
rounds?: number | null,
/**
 * By default the club's.
 */
rules?: Rules, clock?: TimeControl | null,
/**
 * In their order. By default those that suit the system.
 */
tie_breaks?: Array<TieBreak> | null, keizer?: KeizerChoices | null,
/**
 * From 1 to 20,160, which is two weeks. By default 10.
 */
first_move_minutes?: number | null,
/**
 * From 0, the default, to 100.
 */
moves_before_draw?: number | null,
/**
 * 12 random hexadecimal digits to be its id. With them, a repeat makes no second tournament.
 */
id?: string | null, };

export type Note = {
/**
 * `no_crown` or `backward_capture`.
 */
kind: string, message: string, };

export type NoteAbsence = { member: MemberId, round: number,
/**
 * Null takes it back.
 */
absence: Absence | null, };

/**
 * A request without fields.
 */
export type Nothing = Record<symbol, never>;

export type NumberedPly = {
/**
 * As in PDN, a number holds White's move and then Black's, whoever begins.
 */
number: number,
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

export type OddsPosition = { fen: string, };

export type OddsRequest = { rules: Rules,
/**
 * The side that gives the men.
 */
colour: Colour,
/**
 * From 1 to 5.
 */
men: number, };

/**
 * What needs both players' consent.
 */
export type Offer = "draw" | "take_back" | "rematch";

/**
 * The side that made each open offer.
 */
export type OffersView = { draw: Colour | null, take_back: Colour | null, rematch: Colour | null, };

export type OpenFault = { reason: Reason, message: string,
/**
 * The text at fault.
 */
text: string,
/**
 * That, and all that follows it.
 */
waiting: string, };

export type OpenedLink = { set: TrainerSet,
/**
 * The code without the result, which all results of it share.
 */
code: string, result: PupilResult | null,
/**
 * Null unless it is a club's homework.
 */
handout: Handout | null, };

export type OwnHomework = { id: string, title: string, due: string,
/**
 * It holds the answers so far, so that work goes on from there on any device.
 */
code: string,
/**
 * How many items the pupil was given.
 */
total: number, done: number, right: number, };

/**
 * Who sits at a board. A bye has no `black`.
 */
export type Pair = { white: MemberId, black: MemberId | null, };

export type PairByHand = { round: number,
/**
 * All the boards, in order.
 */
boards: Array<Pair>,
/**
 * Accepts what the system would not do itself, such as a second meeting in a Swiss.
 */
waive_rules?: boolean | null, };

export type PairRound = { round: number,
/**
 * Online, pairs the round without starting its games. The same request without it starts them.
 */
draft?: boolean | null, };

/**
 * Written moves that the game does without.
 */
export type PassedOver = { depth: number, moves: string, };

export type PdnFault = { reason: Reason, message: string,
/**
 * The faulty move.
 */
text: string,
/**
 * Its annotations and variations.
 */
notes: string,
/**
 * The moves of the main line after it, each with its annotations and variations.
 */
rest: Array<string>, };

export type PdnGame = { tags: Array<[string, string]>, rules: Rules,
/**
 * The start.
 */
fen: string,
/**
 * The number of the first move, unless it is 1.
 */
first_number?: number,
/**
 * Before the first move, or of a game with no moves.
 */
comment: string, line: Array<PdnStep>, };

/**
 * A `PdnGame`, of which only the rules and the line are needed.
 */
export type PdnGameInput = { tags?: Array<[string, string]>, rules: Rules, fen?: string, first_number?: number, comment?: string, line: Array<PdnStepInput>,
/**
 * Of a game that has had a fault.
 */
sheet?: Sheet | null, };

export type PdnList = { games: Array<PdnListed>, warnings: Array<string>,
/**
 * Some bytes are not of the encoding used: names and comments are damaged, so keep none.
 */
needs_encoding: boolean, };

export type PdnListRequest = {
/**
 * Such as `windows-1252`. By default UTF-8, or what a byte-order mark says.
 */
encoding: string, };

export type PdnListed = { tags: Array<[string, string]>,
/**
 * Where it begins in the file.
 */
line: number,
/**
 * Of the main line, as far as it is legal.
 */
plies: number, error: string | null,
/**
 * This game's own text, decoded.
 */
text: string, };

export type PdnReadRequest = {
/**
 * PDN, of which the first game is read, or a position.
 */
text: string,
/**
 * For a position, or a game with no tags at all. By default `fmjd`.
 */
rules?: Rules,
/**
 * Reads a game with no tags that White begins under `fmjd`, as clubs play, whatever `rules` says.
 */
club?: boolean,
/**
 * The number of the first move, whatever the text says.
 */
first_number?: number, };

export type PdnReading = { game: PdnGame, warnings: Array<string>,
/**
 * Why the game is cut short, if it is.
 */
fault: PdnFault | null,
/**
 * With a fault: what `/pdn/edit` needs to mend it.
 */
sheet: Sheet | null, };

export type PdnStep = {
/**
 * With every landing. Empty for a setup among the moves.
 */
move: string,
/**
 * As a score sheet has it.
 */
text: string,
/**
 * Its number there.
 */
number: number,
/**
 * The position after it.
 */
fen: string,
/**
 * Such as `!` or `?!`, or empty.
 */
strength: string, nags: Array<number>,
/**
 * The comment before it.
 */
before: string,
/**
 * The comment after it, with any `[%commands]` inside.
 */
comment: string,
/**
 * Alternatives to this step.
 */
variations: Array<Array<PdnStep>>, };

/**
 * A `PdnStep`, of which only the move is needed.
 */
export type PdnStepInput = {
/**
 * In any notation that names one legal move. Empty for a setup.
 */
move: string,
/**
 * Read only for a setup.
 */
fen?: string, strength?: string, nags?: Array<number>, before?: string, comment?: string, variations?: Array<Array<PdnStepInput>>,
/**
 * To be written as its mark, its comment and a variation.
 */
review?: ReviewInput, };

export type PdnText = { text: string, };

export type PdnWriteRequest = { games: Array<PdnGameInput>, };

export type PickRequest = {
/**
 * By default any.
 */
theme?: string,
/**
 * From 1 to 3: the easiest, the middle or the hardest third of the theme's puzzles.
 */
strength?: number,
/**
 * A puzzle's number. It comes first, and then those nearest to it in rating.
 */
like?: number,
/**
 * How many to pass over. After the last comes the first again.
 */
offset?: number,
/**
 * At most 24.
 */
count: number, };

export type PlayedGame = {
/**
 * What it did to this member's rating. Null if it does not count.
 */
rating_change: number | null, id: string,
/**
 * Null on a wooden board.
 */
room: string | null, white: ClubPlayer, black: ClubPlayer,
/**
 * Null for a game of the lobby.
 */
tournament: TournamentPlace | null,
/**
 * In milliseconds since 1970.
 */
began_at: number,
/**
 * Such as `2-0`, or `0-2F` for a forfeit. Null while it goes on.
 */
result: string | null, };

export type PlayerView = {
/**
 * False while the seat is free.
 */
seated: boolean, name: string | null,
/**
 * Whether a socket holds this seat, on any server.
 */
present: boolean, };

export type PlayersView = { white: PlayerView, black: PlayerView, };

export type PlayoutView = {
/**
 * With the opponent's reply, or without a last move that let the result go.
 */
game: GameView,
/**
 * The moves that keep the result at the end of `game`, the best first.
 */
keeping: Array<PlyView>,
/**
 * Own moves to the quickest win, or for which the draw is still to be held.
 */
moves_left: number,
/**
 * The last move, if it let the result go.
 */
slip: SlipView | null,
/**
 * How the goal has been reached.
 */
finish: 'won' | 'draw_by_rule' | 'dead_draw' | 'held' | null, };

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

export type PosedDrill = { task: TaskKind, fen: string, theme: Theme, };

export type PupilLink = { id: string, name: string, code: string, };

export type PupilResult = {
/**
 * At most 30 characters.
 */
name: string,
/**
 * When the pupil began, in seconds since 1970. With the name, it tells two results apart.
 */
started: number,
/**
 * To the set's first items, in order.
 */
answers: Array<ItemAnswer>, };

export type PupilWork = {
/**
 * The member's.
 */
id: string, name: string,
/**
 * For each of the set's items: false if they had had it before.
 */
given: Array<boolean>,
/**
 * For each of the set's items.
 */
answers: Array<ItemAnswer | null>,
/**
 * When the last answer arrived, in milliseconds since 1970.
 */
handed_in_at: number | null, };

export type PuzzleAnswer = { puzzle: number, right: boolean,
/**
 * Milliseconds since 1970.
 */
at: number, };

/**
 * The puzzles of one length. Their numbers run on from `first`.
 */
export type PuzzleGrade = { moves: number, first: number, count: number, };

export type PuzzleRequest = { number: string, rules: Rules, };

export type PuzzleSheetRequest = {
/**
 * The player's moves, from 2 to 5. By default they rise from the one to the other.
 */
moves?: number, rules: Rules, seed: number,
/**
 * From 1 to 24.
 */
count: number, };

export type PuzzleStanding = {
/**
 * On the rungs' scale.
 */
rating: number,
/**
 * It still rests on few puzzles.
 */
provisional: boolean,
/**
 * After each answer.
 */
history: Array<RatingPoint>,
/**
 * Those that were tried.
 */
themes: Array<ThemeTally>,
/**
 * The theme that is missed most, for the learner's rating. Null while none stands out.
 */
weakest: string | null, next: number, };

export type PuzzleStandingRequest = {
/**
 * The first try at each puzzle, oldest first.
 */
answers: Array<PuzzleAnswer>,
/**
 * Further numbers that should not come next.
 */
seen: Array<number>,
/**
 * The next puzzle is of this theme.
 */
theme?: string,
/**
 * Chooses between puzzles that fit.
 */
seed: number, };

export type PuzzleStep = {
/**
 * The moves to choose from.
 */
legal: Array<LegalMove>, played: PlyView,
/**
 * A shorter capture is on the board, and the rules forbid it.
 */
by_length: boolean, };

export type PuzzleTheme = { numbers: Array<number>, theme: string,
/**
 * Whether it is a classic combination.
 */
named: boolean, title: string,
/**
 * How it works.
 */
about: string, };

export type PuzzleView = { number: number, fen: string,
/**
 * An estimate on the rungs' scale.
 */
rating: number,
/**
 * The most telling first.
 */
themes: Array<string>,
/**
 * The same themes in words.
 */
theme_notes: Array<ThemeNote>,
/**
 * The solution: the player's moves, and the replies between them.
 */
steps: Array<PuzzleStep>, };

export type PuzzlesPdnRequest = {
/**
 * With commas between them. Without this, all puzzles.
 */
numbers?: string, rules: Rules, };

export type RatedGame = { rung: number, outcome: RatedOutcome,
/**
 * Milliseconds since 1970.
 */
at: number, };

export type RatedMember = { id: string, name: string,
/**
 * Null for a member who was given none, and has no game that counts.
 */
rating: number | null,
/**
 * It still rests on few games.
 */
provisional: boolean,
/**
 * These three count rated games.
 */
wins: number, draws: number, losses: number, };

/**
 * For the player.
 */
export type RatedOutcome = "win" | "draw" | "loss";

export type Rating = {
/**
 * After each game.
 */
history: Array<RatingPoint>,
/**
 * On Damier's own scale. A newcomer has Beginner's.
 */
rating: number,
/**
 * It still rests on few games.
 */
provisional: boolean,
/**
 * The rung that should be even.
 */
next_rung: number, };

export type RatingPoint = { rating: number, deviation: number, };

export type RatingRequest = {
/**
 * Oldest first.
 */
games: Array<RatedGame>, };

/**
 * The name for programs of why a move, a text or a request is refused.
 */
export type Reason = "no_piece" | "not_your_piece" | "ambiguous" | "fewer_pieces" | "fewer_kings" | "unfinished" | "capture_required" | "backward" | "same_square" | "not_diagonal" | "occupied" | "own_piece" | "jumped_twice" | "jumped_blocks" | "two_at_once" | "not_a_king" | "no_jump" | "bad_encoding" | "bad_fen" | "bad_level" | "bad_link" | "bad_move" | "bad_pdn" | "bad_rules" | "bad_size" | "bad_theme" | "malformed" | "other_game" | "game_over" | "house_only" | "needs_tables" | "no_game" | "no_move" | "no_such_ending" | "no_such_lesson" | "no_such_puzzle" | "not_an_ending" | "game_too_long" | "too_deep" | "too_large" | "too_many_games" | "too_many_routes" | "too_slow";

export type RecordRequest = { rules: Rules,
/**
 * The position that the game began from, if not the usual one.
 */
fen?: string | null, moves?: Array<string>,
/**
 * The number of the first move, by default 1.
 */
first_number?: number, white: string, black: string,
/**
 * The year, the month and the day.
 */
date: [number, number, number], result: ResultView | null, };

export type ResultView = { winner: Colour | null, reason: EndReason, };

export type ReviewInput = { verdict: Verdict, message: string,
/**
 * The better line.
 */
best: Array<string>, };

/**
 * A refusal's name for programs.
 */
export type RoomReason = "no_such_room" | "unknown_token" | "weak_token" | "room_full" | "bad_clock" | "game_over" | "game_not_over" | "wrong_ply" | "not_your_turn" | "illegal" | "no_opponent" | "too_late_to_abort" | "too_early_to_claim" | "no_offer" | "out_of_date" | "nothing_to_take_back" | "not_in_club_game" | "not_in_tournament" | "too_early_for_draw" | "too_many_offers" | "name_too_long" | "chat_too_long" | "empty_chat" | "chat_full" | "too_many_lines" | "too_many_writes" | "control_character" | "try_again" | "damaged_room";

export type RoomUpdate = {
/**
 * Null for a spectator.
 */
you: Colour | null,
/**
 * Keep the first `first_ply` plies that you have, and add these. Its `result` is the room's:
 * also `resignation`, `time`, `abandoned`, `agreement`, `aborted` or `too_long`.
 */
game: GameView,
/**
 * Null for a spectator, and where the host or the club has chat off.
 */
chat: ChatView | null,
/**
 * While your opponent is away, once both have moved: how long until you may claim the win, or 0 if you may now.
 */
claim_in_ms: number | null,
/**
 * The number of events in the room's log. Presence changes without it.
 */
seq: number, players: PlayersView,
/**
 * Null in a game without clocks.
 */
clock: ClockView | null, offers: OffersView,
/**
 * With this game, once it has ended.
 */
score: Score,
/**
 * True until both sides have moved, or the game has ended. Never in a tournament.
 */
can_abort: boolean,
/**
 * The id of the next room, once a rematch is agreed. Each token holds the other colour there.
 */
rematch: string | null,
/**
 * Null in a friend room.
 */
club: ClubRoomView | null, };

/**
 * A room, as HTTP gives it.
 */
export type RoomView = { id: string, rules: Rules,
/**
 * The position that the game began from.
 */
start: string,
/**
 * The position on the board.
 */
fen: string, turn: Colour,
/**
 * Each with every landing, as `35x24x13`.
 */
moves: Array<string>, result: ResultView | null,
/**
 * In milliseconds since 1970.
 */
created_at: number,
/**
 * The time of the latest event.
 */
changed_at: number,
/**
 * The number of events in the room's log. Presence changes without it.
 */
seq: number, players: PlayersView,
/**
 * Null in a game without clocks.
 */
clock: ClockView | null, offers: OffersView,
/**
 * With this game, once it has ended.
 */
score: Score,
/**
 * True until both sides have moved, or the game has ended. Never in a tournament.
 */
can_abort: boolean,
/**
 * The id of the next room, once a rematch is agreed. Each token holds the other colour there.
 */
rematch: string | null,
/**
 * Null in a friend room.
 */
club: ClubRoomView | null, };

export type Roster = { columns: Array<RosterColumn>, rows: Array<RosterRow>, };

export type RosterColumn = {
/**
 * Its heading, or else its first cell. Empty if it has neither.
 */
label: string, field: RosterField, };

export type RosterField = "first_name" | "infix" | "name" | "group" | "rating" | "unused";

export type RosterOptions = {
/**
 * Such as `windows-1252`. By default UTF-8, or what a byte-order mark says.
 */
encoding?: string,
/**
 * What each column holds, such as `name,unused,rating`. By default the header says.
 */
columns?: string,
/**
 * For those whom the roster gives no group.
 */
group?: string,
/**
 * Whether a member of that name in another group is the same person, who then moves.
 */
move_namesakes?: boolean, };

export type RosterOutcome = "new" | "known" | "changed" | "repeated";

export type RosterRow = { line: number, name: string, group: string | null, rating: number | null, outcome: RosterOutcome,
/**
 * The member's id, once there is one.
 */
member: string | null,
/**
 * Another group, in which a member has this name.
 */
namesake_in: string | null, };

export type RoundNumber = { round: number, };

export type RungView = {
/**
 * The weakest is 1.
 */
rung: number, name: string,
/**
 * On Damier's own scale, from matches between the rungs.
 */
rating: number,
/**
 * From 1 to 4, for the rungs that are the named levels.
 */
level: number | null,
/**
 * What it overlooks.
 */
about: string, };

/**
 * The finished games of a series of rematches.
 */
export type Score = {
/**
 * Games won by the person who has White in this room.
 */
white: number,
/**
 * Games won by the person who has Black in this room.
 */
black: number, draws: number, };

/**
 * A seat in a room.
 */
export type Seat = { id: string, colour: Colour,
/**
 * Whoever has it holds the seat, here and in every rematch. The server keeps only its hash.
 */
token: string, };

/**
 * From the server, which is never silent for much more than 4 seconds.
 */
export type ServerMessage = { "type": "room" } & RoomUpdate | { "type": "club" } & ClubUpdate | { "type": "refused",
/**
 * The `type` of the refused message, if it could be read.
 */
command: string | null, reason: AnyReason, message: string, } | { "type": "ping", n: number, } | { "type": "pong", n: number, };

export type ServerReason = "not_found" | "wrong_method" | "foreign_origin" | "chat_off" | "host_makes_clubs" | "hello_first" | "spectator" | "silent" | "busy" | "too_many_requests" | "too_many_messages" | "too_many_rooms" | "too_many_clubs" | "too_many_connections" | "too_many_sockets" | "too_much_work";

export type SetItem = { kind: ItemKind, fen: string,
/**
 * A puzzle's or a win's solution: both sides' moves.
 */
line: Array<string>,
/**
 * A win's other first moves.
 */
also?: Array<string> | null,
/**
 * A puzzle's number, or a lesson's step.
 */
number?: number | null,
/**
 * What it is an example of, among those of its kind.
 */
theme?: string | null,
/**
 * A drill's, from 1 to 3.
 */
strength?: number | null,
/**
 * A puzzle's estimate.
 */
rating?: number | null, };

/**
 * A game as it was written.
 */
export type Sheet = {
/**
 * All that was pasted or typed.
 */
text: string,
/**
 * The moves of its main line, each with its notes.
 */
moves: Array<string>,
/**
 * How many of them are played or passed over. The others wait.
 */
read: number,
/**
 * The length of the line that stands for those.
 */
plies: number, };

/**
 * About the connection itself.
 */
export type Signal = { "type": "hello",
/**
 * Without one, the socket watches a friend room. A club and its rooms need one.
 */
token?: string | null,
/**
 * The `seq` of the last room message taken in, to be spared the plies known then.
 */
since?: number | null, } | { "type": "pong", n: number, } | { "type": "ping", n: number, };

export type SlipView = { cause: 'loses' | 'draws' | 'too_slow' | 'repeats',
/**
 * The move, and best play after it.
 */
line: Array<PlyView>, };

export type SlowWin = {
/**
 * Who would win if no moves were counted.
 */
side: Colour, count: "lone_king" | "kings_25", };

export type SolvedDrill = { legal: Array<LegalMove>, fen: string, theme: Theme, };

/**
 * The position that a question is about.
 */
export type Subject = { rules: Rules, fen: string, };

/**
 * What a drill asks of its position.
 */
export type TaskKind = "play" | "list" | "landing";

export type TaskTry = { right: boolean,
/**
 * The move, and then the reply or the whole refutation.
 */
plies: Array<PlyView>,
/**
 * Null where the task goes on, with the turn that `plies` lead to.
 */
text: string | null, };

export type TaskTurn = { fen: string, legal: Array<LegalMove>,
/**
 * Every right move, and then the likely wrong ones. Any other move is wrong.
 */
tries: Array<TaskTry>, };

/**
 * The rule on which a drill turns.
 */
export type Theme = "backward" | "longest" | "most_kings" | "king_landing" | "far_row" | "jumped_blocks";

export type ThemeNote = { theme: string,
/**
 * Whether it is a classic combination.
 */
named: boolean, title: string,
/**
 * How it works.
 */
about: string, };

export type ThemeTally = { theme: string, title: string, tried: number, right: number, };

/**
 * A way to order players with the same score. More is better in each.
 */
export type TieBreak = "solkoff" | "solkoff_without_lowest" | "solkoff_without_ends" | "sonneborn_berger" | "wins" | "mutual_result";

/**
 * The time each side has.
 */
export type TimeControl = {
/**
 * Seconds at the start: 15 to 10,800.
 */
initial: number,
/**
 * Seconds added after each timed move: 0 to 180.
 */
increment: number, };

export type TournamentBoard = { board: number, white: MemberId,
/**
 * Null for a bye.
 */
black: MemberId | null,
/**
 * Null until known, and for a bye.
 */
result: BoardResult | null,
/**
 * Null on wooden boards, and until the round has started.
 */
room: string | null, };

export type TournamentBoards = "online" | "wooden";

export type TournamentEntry = { member: MemberId, };

export type TournamentId = { id: string, };

export type TournamentName = { name: string, };

export type TournamentPdnRequest = {
/**
 * By default all rounds.
 */
round?: number | null, };

/**
 * Where in a tournament a game is played.
 */
export type TournamentPlace = { id: string, name: string, round: number, board: number, };

export type TournamentPlayer = { member: MemberId,
/**
 * Null once the member has been erased.
 */
name: string | null,
/**
 * The one that seeded them.
 */
rating: number | null, withdrawn: boolean,
/**
 * By the number of the round.
 */
absences: { [key in number]: Absence }, };

/**
 * A tournament's game cannot be aborted, and no move is taken back.
 */
export type TournamentPolicy = {
/**
 * Each side has this long for its first move, from the room's opening or the other's move.
 * Whoever takes longer loses, with the reason `abandoned`.
 */
first_move_seconds: number,
/**
 * No draw can be offered until each side has made this many moves.
 */
moves_before_draw: number, };

/**
 *A refusal's name for programs.
 */
export type TournamentReason = "player_count" | "round_count" | "bad_id" | "listed_twice" | "tie_break_twice" | "bad_top_value" | "bad_share" | "bad_rounds_apart" | "not_entered" | "table_full" | "finished" | "no_such_round" | "not_paired" | "results_missing" | "round_started" | "too_few_present" | "no_pairing" | "no_such_board" | "bye_has_no_result" | "result_needed" | "room_count" | "not_present" | "left_out" | "several_byes" | "already_met" | "second_bye" | "colour_imbalance" | "not_in_table" | "newer_format" | "damaged";

export type TournamentStanding = {
/**
 * From 1. Players whom nothing tells apart share one, except in the Keizer system.
 */
place: number, member: MemberId, points: number, solkoff: number, sonneborn_berger: number,
/**
 * A value for each of the tournament's tie-breaks, in their order.
 */
tie_breaks: Array<number>, keizer: KeizerStanding | null, withdrawn: boolean, };

export type TournamentSummary = { id: string, name: string,
/**
 * In milliseconds since 1970.
 */
created_at: number, boards: TournamentBoards, rules: Rules, clock: TimeControl | null,
/**
 * Online, a player who takes longer over their first move loses by forfeit.
 */
first_move_minutes: number,
/**
 * Online, a draw can be agreed only once each player has made this many moves.
 */
moves_before_draw: number, system: TournamentSystem, player_count: number,
/**
 * The latest that is paired, or 0.
 */
round: number, planned_rounds: number,
/**
 * Whether that round's pairing is final: online once its games have begun, and on wooden
 * boards once it has a result.
 */
started: boolean,
/**
 * How many of its boards await a result.
 */
open_boards: number, finished: boolean, };

export type TournamentSystem = "swiss" | "round_robin" | "keizer";

export type TournamentView = { id: string, name: string,
/**
 * The club's. Of two answers that cross, the one with the higher is the later.
 */
revision: number, tie_breaks: Array<TieBreak>, keizer: Keizer | null,
/**
 * In order of entry.
 */
players: Array<TournamentPlayer>, rounds: Array<Array<TournamentBoard>>,
/**
 * Best first.
 */
standings: Array<TournamentStanding>, boards: TournamentBoards, rules: Rules, clock: TimeControl | null,
/**
 * Online, a player who takes longer over their first move loses by forfeit.
 */
first_move_minutes: number,
/**
 * Online, a draw can be agreed only once each player has made this many moves.
 */
moves_before_draw: number, system: TournamentSystem, player_count: number,
/**
 * The latest that is paired, or 0.
 */
round: number, planned_rounds: number,
/**
 * Whether that round's pairing is final: online once its games have begun, and on wooden
 * boards once it has a result.
 */
started: boolean,
/**
 * How many of its boards await a result.
 */
open_boards: number, finished: boolean, };

export type TrainerSet = {
/**
 * At most 40 characters.
 */
title: string, rules: Rules,
/**
 * From 1 to 24.
 */
items: Array<SetItem>, };

/**
 * The mistake from which the side that ended behind never came back.
 */
export type TurningPoint = {
/**
 * The moves played before it.
 */
ply: number,
/**
 * The number that a score sheet gives it.
 */
number: number,
/**
 * The position before it.
 */
fen: string,
/**
 * Its start, and every landing.
 */
route: Array<number>, message: string, };

export type TurningPointAnswer = {
/**
 * Null if the game ended level, or if no single mistake decided it.
 */
point: TurningPoint | null, };

export type TurningPointRequest = {
/**
 * The side of the person who reads the message. Without one it names the sides.
 */
colour: Colour | null, rules: Rules,
/**
 * The position that the game began from, if not the usual one.
 */
fen?: string | null, moves?: Array<string>,
/**
 * The number of the first move, by default 1.
 */
first_number?: number, };

export type Verdict = "good" | "inaccuracy" | "mistake" | "blunder";

export type WhoseResult = { member: string, };

export type Wins = {
/**
 * Those that win, the best first: of all legal moves or, if moves were given, of the last one.
 */
winning: Array<string>,
/**
 * How play goes on after the moves given, until the win is plain. After a move that does not
 * win, the reply to it.
 */
line: Array<string>, };

export type WrongAnswer = {
/**
 * The position in which it was given, which may be some moves on.
 */
fen: string,
/**
 * The start and the landings of a move, legal or not. Empty for a list of captures.
 */
route: Array<number>,
/**
 * The captures that were listed, each as its piece's square and its length.
 */
listed: Array<[number, number]>, };
