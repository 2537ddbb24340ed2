//! Short menus that still reach every action: what does not fit goes into further menus.

use super::action::{Action, kind};
use super::intent::{Intent, Menu, Subject};

pub(super) const MORE: &str = kind!("more");
const LONGEST_MENU: usize = 10;

/// In a crowded menu, the subjects that are folded to one line, least wanted first.
const FOLDED: [Subject; 9] = [
    Subject::NewRules,
    Subject::Conversions,
    Subject::Transforms,
    Subject::Puzzles,
    Subject::OldRules,
    Subject::Values,
    Subject::Clues,
    Subject::Toggles,
    Subject::Marks,
];

fn opener(menu: Menu, title: &str) -> Action {
    Action::new(format!("{title}…"), MORE, Intent::Open(menu)).slow()
}

impl Action {
    fn subject(&self) -> Option<Subject> {
        self.submenu.as_ref().map(|&(subject, _)| subject)
    }

    /// The action that opens its submenu, if it has one.
    fn folded(&self) -> Self {
        self.submenu
            .as_ref()
            .map_or_else(|| self.clone(), |(subject, title)| opener(Menu::about(*subject), title))
    }

    fn leads_to(&self, other: &Self) -> bool {
        self.title == other.title
            || other.subject().is_some_and(|subject| self.intent == Intent::Open(Menu::about(subject)))
    }
}

/// What a menu shows of all the actions that apply.
pub(super) fn page(menu: Menu, all: Vec<Action>) -> Vec<Action> {
    let mut actions = match menu.subject {
        Subject::First => return first(&all),
        Subject::More => beyond(&first(&all), &all),
        subject => distinct(all.into_iter().filter(|action| action.subject() == Some(subject))),
    };
    actions.drain(..menu.skipped.min(actions.len()));
    if actions.len() > LONGEST_MENU {
        actions.truncate(LONGEST_MENU - 1);
        actions.push(opener(Menu { skipped: menu.skipped + actions.len(), ..menu }, "More of these"));
    }
    actions
}

pub(super) fn first(all: &[Action]) -> Vec<Action> {
    let mut menu: Vec<_> = all.iter().filter(|action| action.is_wanted(None)).cloned().collect();
    let members = |menu: &[Action], subject| -> Vec<usize> {
        (0..menu.len()).filter(|&at| menu[at].subject() == Some(subject)).collect()
    };
    // Whoever is offered pencil marks may want just one.
    if let Some(&marks) = members(&menu, Subject::Marks).first()
        && members(&menu, Subject::Toggles).is_empty()
        && let Some(&toggle) = members(all, Subject::Toggles).first()
    {
        menu.insert(marks + 1, all[toggle].folded());
    }
    for subject in FOLDED {
        if let [first, ref others @ ..] = *members(&menu, subject)
            && menu.len() >= LONGEST_MENU
            && !others.is_empty()
        {
            others.iter().rev().for_each(|&other| drop(menu.remove(other)));
            // The usual new puzzle stays one step away.
            if subject != Subject::Puzzles {
                menu[first] = menu[first].folded();
            }
        }
    }
    menu.truncate(LONGEST_MENU - 1);
    menu.push(opener(Menu::about(Subject::More), "More actions"));
    menu
}

fn beyond(first_menu: &[Action], all: &[Action]) -> Vec<Action> {
    let is_beyond = |action: &&Action| !first_menu.iter().any(|shown| shown.leads_to(action));
    let left: Vec<_> = all.iter().filter(is_beyond).collect();
    let has_company = |action: &Action| {
        action.subject().is_some()
            && left.iter().filter(|other| other.subject() == action.subject()).count() > 1
    };
    distinct(left.iter().map(|&action| if has_company(action) { action.folded() } else { action.clone() }))
}

fn distinct(actions: impl Iterator<Item = Action>) -> Vec<Action> {
    let mut titles = std::collections::HashSet::new();
    actions.filter(|action| titles.insert(action.title.clone())).collect()
}
