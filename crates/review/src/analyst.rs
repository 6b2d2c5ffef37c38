//! The engine as a review uses it: limited by nodes, so that a move is judged alike on any machine.

use damier_engine::{Engine, Limits, Line, Score, Settings, play};
use damier_rules::{Game, Move, Outcome};
use damier_tables::Shelf;

const TABLE_BYTES: usize = 2 << 20;
/// Enough to choose between the captures that a line leaves pending.
const CAPTURE_NODES: u64 = 2_000;

pub(crate) struct Analyst(Engine);

impl Analyst {
    pub fn new(tables: &Shelf) -> Self {
        let tables = tables.clone();
        Self(Engine::new(Settings { tables, table_bytes: TABLE_BYTES, ..Settings::default() }))
    }

    /// `None` once the game is over.
    pub fn best(&mut self, game: &Game, nodes: u64) -> Option<Line> {
        let limits = Limits { analyse: true, ..Limits::nodes(nodes) };
        Some(self.0.search(game, &limits)?.lines.swap_remove(0))
    }

    /// The line that begins with `first`, scored for the side that plays it.
    pub fn after(&mut self, game: &Game, first: Move, nodes: u64) -> Line {
        let mut game = game.clone();
        play(&mut game, first);
        match (self.best(&game, nodes), game.outcome()) {
            (Some(reply), _) => Line {
                score: (-reply.score).one_ply_earlier(),
                moves: [vec![first], reply.moves].concat(),
            },
            (None, Some(Outcome::Win(_))) => Line { score: Score::win_in(1), moves: vec![first] },
            (None, _) => Line { score: Score::DRAW, moves: vec![first] },
        }
    }

    /// A line that runs into the endgame tables ends in mid-exchange, where pieces cannot be counted.
    pub fn play_out_captures(&mut self, game: &Game, line: &mut Line) {
        let end = line.moves.iter().fold(game.position(), |position, &next| position.after(next));
        let mut rest = Game::from_position(end, game.rules());
        while rest.position().must_capture()
            && let Some(best) = self.best(&rest, CAPTURE_NODES)
        {
            line.moves.push(best.moves[0]);
            play(&mut rest, best.moves[0]);
        }
    }
}
