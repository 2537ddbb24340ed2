//! A file for each action, and the list of them all.

mod add_clues;
mod add_rule;
mod change_clue;
mod check;
pub(crate) mod convert;
pub(crate) mod enter;
mod explain;
mod fill;
mod generate;
mod hint;
pub(crate) mod insert_empty;
mod keep_pattern;
pub(crate) mod lock;
pub(crate) mod marks;
mod minimise;
mod read_otherwise;
mod remove_rule;
pub(crate) mod repair;
pub(crate) mod reset;
mod respell;
mod share;
mod show_clash;
mod show_differences;
mod show_redundant;
pub(crate) mod solve;
mod step;
mod transform;
pub(crate) mod unlock;
mod unpack;

use super::registration::{Registration, register};

/// In the order of the menu, among actions of the same rank.
pub(super) const ALL: &[Registration] = &[
    register::<unpack::Unpack>(),
    register::<respell::Respell>(),
    register::<read_otherwise::ReadOtherwise>(),
    register::<repair::Repair>(),
    register::<lock::Lock>(),
    register::<hint::GiveHint>(),
    register::<step::WithStep>(),
    register::<check::CheckWork>(),
    register::<explain::WalkThrough>(),
    register::<fill::Fill>(),
    register::<solve::SolvePuzzle>(),
    register::<marks::Marking>(),
    register::<add_rule::AddRule>(),
    register::<remove_rule::RemoveRule>(),
    register::<add_clues::AddClues>(),
    register::<show_differences::ShowDifferences>(),
    register::<change_clue::ChangeClue>(),
    register::<show_clash::ShowClash>(),
    register::<show_redundant::ShowRedundant>(),
    register::<minimise::Minimise>(),
    register::<keep_pattern::KeepPattern>(),
    register::<reset::Reset>(),
    register::<unlock::Unlock>(),
    register::<transform::Transform>(),
    register::<convert::ConvertTo>(),
    register::<share::Share>(),
    register::<generate::NewPuzzle>(),
    register::<insert_empty::InsertEmpty>(),
    register::<enter::Enter>(),
];
