//! `wuzi-cli` and `pbrain-wuzi`, run as a user, a script or a manager runs them.

mod brain;
mod commands;
mod completions;
mod convert;
mod desk;
mod lan;
mod opponents;
mod pbrain;
mod reading;
mod review;
mod support;
mod yixin_board;
