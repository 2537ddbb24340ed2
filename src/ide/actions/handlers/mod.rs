//! A file for each action, in a folder for each feature, and the list of them all.

pub mod clues;
pub mod converting;
pub mod inserting;
pub mod playing;
pub mod rules;
pub mod solving;
pub mod teaching;

use super::registration::{Registration, register};

/// In the order of the menu, among actions of the same rank.
pub(super) const ALL: &[Registration] = &[
    register::<converting::unpack::Unpack>(),
    register::<converting::download::Download>(),
    register::<rules::read_drawings::ReadDrawings>(),
    register::<rules::respell::Respell>(),
    register::<converting::read_otherwise::ReadOtherwise>(),
    register::<solving::repair::Repair>(),
    register::<playing::lock::Lock>(),
    register::<teaching::hint::GiveHint>(),
    register::<teaching::step::WithStep>(),
    register::<teaching::check::CheckWork>(),
    register::<teaching::explain::WalkThrough>(),
    register::<solving::fill::Fill>(),
    register::<solving::solve::SolvePuzzle>(),
    register::<playing::marks::Marking>(),
    register::<rules::add_rule::AddRule>(),
    register::<rules::remove_rule::RemoveRule>(),
    register::<clues::add_clues::AddClues>(),
    register::<clues::show_differences::ShowDifferences>(),
    register::<clues::change_clue::ChangeClue>(),
    register::<clues::show_clash::ShowClash>(),
    register::<clues::show_redundant::ShowRedundant>(),
    register::<clues::minimise::Minimise>(),
    register::<clues::keep_pattern::KeepPattern>(),
    register::<playing::reset::Reset>(),
    register::<playing::unlock::Unlock>(),
    register::<converting::transform::Transform>(),
    register::<converting::convert::ConvertTo>(),
    register::<converting::share::Share>(),
    register::<inserting::generate::NewPuzzle>(),
    register::<inserting::practise::Practise>(),
    register::<inserting::insert_empty::InsertEmpty>(),
    register::<playing::go::GoToPuzzle>(),
    register::<playing::enter::Enter>(),
];
