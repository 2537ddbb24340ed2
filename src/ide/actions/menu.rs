//! Short menus that still reach every action: what does not fit goes into further menus.

use serde::{Deserialize, Serialize};

use super::{Action, Context, Intent, MORE, Marking};
use crate::budget::Budget;

const LONGEST_MENU: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Menu {
    group: Group,
    /// How many of its actions earlier pages have shown.
    skipped: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
enum Group {
    First,
    /// Whatever the first menu does not lead to.
    More,
    Values,
    Toggles,
    Marks,
    Clues,
    Transforms,
    Conversions,
    Puzzles,
    EmptyGrids,
}

/// In a crowded menu, the groups that are folded to one line, least wanted first.
const FOLDED: [Group; 7] = [
    Group::Conversions,
    Group::Transforms,
    Group::Puzzles,
    Group::Values,
    Group::Clues,
    Group::Toggles,
    Group::Marks,
];

impl Menu {
    pub const FIRST: Self = Self { group: Group::First, skipped: 0 };

    fn opener(self, title: impl std::fmt::Display) -> Action {
        Action::slow(format!("{title}…"), MORE, Intent::Open(self))
    }
}

impl Action {
    fn group(&self) -> Option<Group> {
        Some(match self.intent {
            Intent::Set { .. } if self.kind.starts_with(super::FILL) => Group::Values,
            Intent::Marks(Marking::Toggle { .. }) => Group::Toggles,
            Intent::Marks(_) => Group::Marks,
            Intent::Clues(_) => Group::Clues,
            Intent::Transform(_) => Group::Transforms,
            Intent::Convert { .. } => Group::Conversions,
            Intent::Generate { .. } => Group::Puzzles,
            Intent::InsertEmpty { .. } => Group::EmptyGrids,
            _ => return None,
        })
    }

    fn opens(&self, group: Group) -> bool {
        self.intent == Intent::Open(Menu { group, skipped: 0 })
    }

    fn leads_to(&self, other: &Self) -> bool {
        self.title == other.title || other.group().is_some_and(|group| self.opens(group))
    }
}

impl Context<'_> {
    /// Most likely first.
    pub fn menu(&self, menu: Menu, budget: &Budget) -> Vec<Action> {
        let all = self.all_actions(&|_| true, budget);
        let mut actions = match menu.group {
            Group::First => return self.first_menu(&all),
            Group::More => self.beyond(&self.first_menu(&all), &all),
            group => distinct(all.into_iter().filter(|action| action.group() == Some(group))),
        };
        actions.drain(..menu.skipped.min(actions.len()));
        if actions.len() > LONGEST_MENU {
            actions.truncate(LONGEST_MENU - 1);
            actions.push(Menu { skipped: menu.skipped + actions.len(), ..menu }.opener("More of these"));
        }
        actions
    }

    pub(super) fn first_menu(&self, all: &[Action]) -> Vec<Action> {
        let mut menu: Vec<_> = all.iter().filter(|action| action.is_wanted(None)).cloned().collect();
        let members = |menu: &[Action], group| -> Vec<usize> {
            (0..menu.len()).filter(|&at| menu[at].group() == Some(group)).collect()
        };
        // Whoever is offered pencil marks may want just one.
        if let Some(&marks) = members(&menu, Group::Marks).first()
            && members(&menu, Group::Toggles).is_empty()
            && let Some(&toggle) = members(all, Group::Toggles).first()
        {
            menu.insert(marks + 1, self.opener_of(&all[toggle]));
        }
        for group in FOLDED {
            if let [first, ref others @ ..] = *members(&menu, group)
                && menu.len() >= LONGEST_MENU
                && !others.is_empty()
            {
                others.iter().rev().for_each(|&other| drop(menu.remove(other)));
                // The usual new puzzle stays one step away.
                if group != Group::Puzzles {
                    menu[first] = self.opener_of(&menu[first]);
                }
            }
        }
        menu.truncate(LONGEST_MENU - 1);
        menu.push(Menu { group: Group::More, skipped: 0 }.opener("More actions"));
        menu
    }

    fn beyond(&self, first_menu: &[Action], all: &[Action]) -> Vec<Action> {
        let is_beyond = |action: &&Action| !first_menu.iter().any(|shown| shown.leads_to(action));
        let left: Vec<_> = all.iter().filter(is_beyond).collect();
        let has_company = |action: &Action| {
            action.group().is_some()
                && left.iter().filter(|other| other.group() == action.group()).count() > 1
        };
        distinct(
            left.iter()
                .map(|&action| if has_company(action) { self.opener_of(action) } else { action.clone() }),
        )
    }

    fn opener_of(&self, member: &Action) -> Action {
        let name =
            |cell| self.section.puzzle.as_ref().map(|it| it.shape().cell_name(cell)).unwrap_or_default();
        let title = match member.intent {
            Intent::Set { cell, .. } => format!("Fill {} with", name(cell)),
            Intent::Marks(Marking::Toggle { cell, .. }) => format!("Toggle a pencil mark in {}", name(cell)),
            Intent::Marks(_) => "Pencil marks".to_owned(),
            Intent::Clues(_) => "Work on the clues".to_owned(),
            Intent::Transform(_) => "Rotate, mirror or relabel".to_owned(),
            Intent::Convert { .. } => "Convert to".to_owned(),
            Intent::InsertEmpty { .. } => "Empty grid of a size".to_owned(),
            _ => "New puzzle of a size or difficulty".to_owned(),
        };
        Menu { group: member.group().unwrap_or(Group::More), skipped: 0 }.opener(title)
    }
}

fn distinct(actions: impl Iterator<Item = Action>) -> Vec<Action> {
    let mut titles = std::collections::HashSet::new();
    actions.filter(|action| titles.insert(action.title.clone())).collect()
}
