//! What one club may hold.

/// Characters in the name of a club, a member, a group or a tournament.
pub const NAME_LENGTH: usize = 80;
/// Organisers included.
pub const MEMBERS: usize = 2000;
pub const HIGHEST_RATING: u32 = 4000;
pub const ROSTER_BYTES: usize = 1 << 20;
/// Any further columns of a roster are not read.
pub const ROSTER_COLUMNS: usize = 200;
/// In one database. The host's own command may go past it.
pub const CLUBS: usize = 1000;

pub const TOURNAMENTS: i64 = 1000;
/// Pairings, results, entries and absences in one tournament. The largest round robin has 91,000.
pub const TOURNAMENT_EVENTS: u32 = 200_000;
/// The longest that a tournament can wait for a player's first move: two weeks.
pub const FIRST_MOVE_MINUTES: u32 = 14 * 24 * 60;
pub const MOVES_BEFORE_DRAW: u32 = 100;
/// A larger tournament is exported round by round.
pub const TOURNAMENT_GAMES_A_FILE: usize = 3000;
/// A newer one ends the oldest.
pub const WALL_LINKS: i64 = 100;
/// One member's games in the lobby that go on at once.
pub const OPEN_GAMES: usize = 40;
/// How long a challenge waits for its answer, in milliseconds.
pub const CHALLENGE_WAIT: i64 = 5 * 60 * 1000;
/// Others' games that the lobby lists.
pub const GAMES_TO_WATCH: usize = 200;
/// Of a member's games.
pub const GAMES_A_PAGE: usize = 50;
/// In one answer of PDN.
pub const GAMES_A_FILE: usize = 500;

/// Pieces of homework that a club keeps.
pub const HOMEWORK: usize = 500;
/// Bytes in an address that homework's links hold.
pub const ADDRESS_LENGTH: usize = 200;
