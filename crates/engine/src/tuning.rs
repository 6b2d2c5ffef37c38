//! The numbers that make the search selective. `lab tune` adjusts them, and `lab duel` plays one set
//! against another.

macro_rules! tuning {
    ($($(#[$doc:meta])* $name:ident = $value:literal +- $step:literal,)*) => {
        /// Margins are in hundredths of a man, and reductions in hundredths of a ply.
        #[derive(Clone, Copy, Debug)]
        pub struct Tuning {
            $($(#[$doc])* pub $name: i32,)*
        }

        impl Tuning {
            pub const BEST: Self = Self { $($name: $value,)* };
            /// Each name, with a change that is large enough to matter.
            pub const STEPS: &[(&str, i32)] = &[$((stringify!($name), $step),)*];

            pub fn by_name(&mut self, name: &str) -> Option<&mut i32> {
                match name {
                    $(stringify!($name) => Some(&mut self.$name),)*
                    _ => None,
                }
            }
        }
    };
}

tuning! {
    /// Half the root's first window.
    aspiration_window = 6 +- 4,
    /// Percent added to margins for each ten pieces fewer than twenty.
    margin_per_exchange = 26 +- 15,
    /// Percent added to margins once there is a king.
    margin_with_kings = 6 +- 30,
    /// Percent added to margins for each man that either side leads by.
    margin_per_lead = 57 +- 40,
    /// Up to this depth, an estimate that leads by a margin ends the node.
    reverse_futility_depth = 3 +- 1,
    reverse_futility_margin = 23 +- 8,
    reverse_futility_margin_per_ply = 12 +- 4,
    /// From this depth, a shallow search that leads by a margin ends the node.
    probcut_depth = 4 +- 1,
    probcut_margin = 4 +- 5,
    probcut_margin_per_ply = 3 +- 1,
    /// The shallow search's share of the depth, in percent.
    probcut_share = 69 +- 8,
    /// It is tried only if the estimate leads by this much, or there is a capture to make.
    probcut_lead = 45 +- 15,
    /// Up to this depth, a side that trails by a margin tries only moves that start a fight.
    futility_depth = 5 +- 1,
    futility_margin = -2 +- 10,
    futility_margin_per_ply = 11 +- 5,
    /// Up to this depth, the same goes for any side after its first few moves.
    late_depth = 4 +- 1,
    late_moves = 6 +- 1,
    late_moves_per_ply = 3 +- 1,
    /// From this depth, a move that beats all others by a margin is searched deeper.
    singular_depth = 9 +- 1,
    singular_margin = 37 +- 8,
    /// At the horizon, a side under attack gets a ply more if its estimate is this near the window.
    threat_margin = 52 +- 15,
    reduction_base = 74 +- 30,
    /// Multiplies the logarithms of the depth and of the move's place in the order.
    reduction_growth = 65 +- 12,
    /// Taken off on the main line.
    reduction_pv = 104 +- 40,
    /// Taken off for a move that offers a piece.
    reduction_offer = 32 +- 60,
    /// Taken off for a move that attacks a piece.
    reduction_attack = 175 +- 50,
    /// Added for a king's move.
    reduction_king = 47 +- 50,
    /// Added for each quarter of a man by which the estimate trails.
    reduction_behind = 61 +- 35,
    /// Taken off for each 8,192 of history.
    reduction_history = 120 +- 25,
    history_bonus = 143 +- 40,
    history_penalty = 213 +- 40,
    /// What a full board is worth to Master, in play.
    contempt = 40 +- 0,
}
