//! The numbers that steer the search. Depths are in [`super::PLY`] units, margins in
//! score points, and surprise in rating units (64 make a move e times less likely).

macro_rules! tuning {
    ($($(#[$doc:meta])* $name:ident = $value:expr;)*) => {
        /// The search's tunable parameters.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub struct Tuning {
            $($(#[$doc])* pub $name: i32,)*
        }

        impl Default for Tuning {
            fn default() -> Tuning {
                Tuning { $($name: $value,)* }
            }
        }

        impl Tuning {
            /// The parameter with this name, for setting it from the command line.
            pub fn field(&mut self, name: &str) -> Option<&mut i32> {
                match name {
                    $(stringify!($name) => Some(&mut self.$name),)*
                    _ => None,
                }
            }
        }
    };
}

tuning! {
    /// Half the width of the first aspiration window.
    aspiration = 40;
    /// A node this far above beta, plus `cutoff_margin_per_ply` for each ply of depth, is not searched.
    cutoff_margin = 20;
    /// Added to the cutoff margin for each ply of depth.
    cutoff_margin_per_ply = 60;
    /// Added to the cutoff margin when the opponent has a threat that must be answered.
    cutoff_margin_in_danger = 40;
    /// A node this far below alpha is not searched once a run of fours has failed. The margin grows with the square of
    /// the depth.
    razor_margin = 150;
    /// Added to the razoring margin, times the square of the depth in plies.
    razor_margin_per_ply = 40;
    /// The depth that a block of an open three uses up, in place of a whole ply.
    cost_of_blocking_three = 32;
    /// The depth that a block of a four-three uses up.
    cost_of_blocking_four_three = 48;
    /// The depth that a four uses up.
    cost_of_four = 48;
    /// The depth that a four uses up while the opponent has a winning threat.
    cost_of_four_in_danger = 24;
    /// The depth taken from a node that has no move from the table.
    unknown_node_reduction = 32;
    /// A move is skipped if its surprise is above this, plus `skip_surprise_per_ply` for each ply of depth.
    skip_surprise = 115;
    /// Added to the tolerated surprise for each ply of depth.
    skip_surprise_per_ply = 26;
    /// How much the tolerated surprise falls for each point that the evaluation is below alpha, in sixteenths.
    skip_when_behind = 2;
    /// How many moves are tried at any depth, plus `move_allowance_per_ply` for each ply. Both are in sixteenths.
    move_allowance = 48;
    /// How many more moves are tried for each ply of depth, in sixteenths.
    move_allowance_per_ply = 32;
    /// Reduction by the logarithms of the depth and of the move's place in the order.
    late_reduction = 24;
    /// The reduction for each logit of surprise beyond `free_surprise`.
    surprise_reduction = 36;
    /// The surprise up to which a move is reduced less instead of more.
    free_surprise = 90;
    /// Added to the reduction at a node that is expected to cut off.
    cut_node_reduction = 48;
    /// Taken from the reduction at a node on the principal variation.
    principal_node_relief = 48;
    /// The depth taken from the remaining moves each time that alpha rises.
    improved_alpha_reduction = 40;
    /// The most rating that a move's record of cutoffs can add.
    history_weight = 64;
    /// Rating added to the move that last refuted a sibling.
    killer_bonus = 64;
    /// Rating added to the move that last refuted the opponent's move.
    reply_bonus = 32;
    /// The depth taken from a principal node whose stored move came from a much shallower search.
    stale_node_reduction = 48;
    /// Taken from the cutoff margin when the evaluation has risen since the mover's last turn.
    cutoff_relief_when_improving = 30;
    /// How much of the history's correction is added to an evaluation, in 64ths.
    correction_weight = 48;
}
