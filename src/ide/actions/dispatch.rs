//! Goes through the list of handlers: to offer all that apply, and to perform the one that was chosen.

use model::Budget;

use super::action::{Action, QUICKFIX, is_within};
use super::change::{Change, Refusal};
use super::context::Context;
use super::handlers::ALL;
use super::intent::{Intent, Menu};
use super::listing::Listing;
use super::menu::{self, MORE};
use super::registration::Registration;
use crate::{Cursor, cursor_before};

/// The kinds that the server announces, without the parts that name a size or a value.
pub fn kinds() -> Vec<&'static str> {
    let mut kinds = Vec::new();
    for kind in ALL.iter().map(|handler| handler.kind).chain([MORE]) {
        if !kinds.contains(&kind) {
            kinds.push(kind);
        }
    }
    kinds
}

impl Intent {
    fn registration(&self) -> Option<&'static Registration> {
        ALL.iter().find(|handler| (handler.takes)(self))
    }

    pub fn progress_title(&self) -> &'static str {
        self.registration().map_or("", |handler| handler.progress)
    }
}

impl Context<'_> {
    /// The actions of the kinds in `only`, or the ordinary menu, most likely first.
    pub fn actions(&self, only: Option<&[String]>, budget: &Budget) -> Vec<Action> {
        let is_asked = |kind: &str| {
            only.is_none_or(|only| {
                only.is_empty() || only.iter().any(|asked| is_within(kind, asked) || is_within(asked, kind))
            })
        };
        let mut actions = if is_asked(MORE) {
            // Further menus come of folding the other actions.
            menu::first(&self.offers(|kind| kind != QUICKFIX || is_asked(kind), budget))
        } else {
            self.offers(is_asked, budget)
        };
        actions.retain(|action| action.is_wanted(only));
        actions
    }

    pub fn menu(&self, menu: Menu, budget: &Budget) -> Vec<Action> {
        menu::page(menu, self.offers(|_| true, budget))
    }

    /// With those that are shown only on request.
    fn offers(&self, is_asked: impl Fn(&str) -> bool, budget: &Budget) -> Vec<Action> {
        let listing = Listing::new(self, budget);
        let is_lossy = listing.puzzle().is_some_and(|puzzle| puzzle.losses().is_some());
        let asked =
            ALL.iter().filter(|handler| is_asked(handler.kind) && (handler.suits_any_link || !is_lossy));
        let is_link = listing.puzzle().is_some_and(|puzzle| puzzle.packing().is_some());
        let mut actions = Vec::new();
        for handler in asked {
            let offered = (handler.offer)(&listing).into_iter().flatten();
            let moves_cursor = handler.inserts || is_link;
            actions.extend(offered.map(|it| Action { moves_cursor: it.moves_cursor || moves_cursor, ..it }));
        }
        actions.sort_by_key(|action| action.rank);
        actions
    }

    pub fn perform(&self, intent: &Intent, budget: &Budget) -> Result<Change, Refusal> {
        let change = (intent.registration().ok_or(Refusal::Inapplicable)?.perform)(intent, self, budget)?;
        self.verify(&change, budget)?;
        let cursor = change.cursor.clone().or_else(|| self.cursor_in_rows(&change));
        Ok(Change { cursor, ..change })
    }

    /// When a long line becomes rows, a cursor far along it would leave them out of view.
    fn cursor_in_rows(&self, change: &Change) -> Option<Cursor> {
        let is_rewritten = change.edits.iter().any(|edit| edit.added_lines() > 0 && !edit.range.is_empty());
        let puzzle = self.puzzle_at_cursor().filter(|it| is_rewritten && it.is_on_one_line())?;
        let is_alone = self.selected_puzzle_count() == 1 && change.inserted.is_none();
        let after = is_alone.then(|| self.section.after(&change.edits))??;
        let rows = after.puzzle.as_ref().filter(|after| !after.is_on_one_line())?;
        let cell = puzzle.cell_at(self.selection.start).or_else(|| rows.grid.blanks().next());
        cursor_before(&after, cell.unwrap_or(0))
    }
}
