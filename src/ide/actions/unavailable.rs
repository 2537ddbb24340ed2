//! Says why there is no action of a kind that was asked for.

use model::Budget;
use syntax::{Puzzle, Section};

use super::action::{is_within, kind};
use super::context::{Context, NOTHING_KNOWN};
use super::listing::Listing;
use crate::Outcome;
use crate::hints::revealed::Topic;

pub(super) const NO_PAGE_ADDRESS: &str = "set sudoku.page.address to the address of the web page first";

pub(super) fn why_unreadable(section: &Section) -> String {
    match section.problems.first() {
        Some(_) if section.drawable_puzzle().is_some() && section.readable_puzzle().is_none() => {
            "finish the regions first; some have too many cells or too few".to_owned()
        }
        Some(fault) => format!("mend line {} first: {}", fault.span.line + 1, fault.message),
        None => "there is no puzzle here".to_owned(),
    }
}

pub(super) fn why_link_stays(puzzle: &Puzzle) -> Option<String> {
    Some(format!("turn this link into a grid first, which drops {}", puzzle.losses()?))
}

impl Context<'_> {
    /// `None` unless the kind is one of our own.
    pub fn obstacle(&self, kind: &str, budget: &Budget) -> Option<String> {
        let (kind, listing) = (kind.strip_prefix(kind!(""))?, Listing::new(self, budget));
        let is = |parents: &[&str]| parents.iter().any(|parent| is_within(kind, parent));
        if kind == "generate.variant.same" && listing.sound().is_some() {
            return Some("this puzzle has no variant's rules to keep".to_owned());
        } else if is(&["generate"]) && kind != "generate.variant.same" {
            return Some(no_such_action(kind));
        } else if kind == "link.page" && self.preferences.page_address.is_none() {
            return Some(NO_PAGE_ADDRESS.to_owned());
        } else if let Some(way) = kind.strip_prefix("go.").filter(|way| ["next", "previous"].contains(way)) {
            return Some(format!("there is no {way} puzzle in this file"));
        } else if let Some(puzzles) = listing.several() {
            return Some(format!("this works on one puzzle, and not on {puzzles}"));
        } else if !self.is_on_puzzle() {
            return Some("put the cursor on a puzzle".to_owned());
        }
        let Some(puzzle) = self.section.readable_puzzle() else { return Some(why_unreadable(&self.section)) };
        let is_for_play = self.section.playable_puzzle().is_some() && is(&["lock", "reset", "step", "marks"]);
        if is_for_play && puzzle.known().is_none() && is(&["marks.add", "marks.addAll", "marks.prune"]) {
            return Some(NOTHING_KNOWN.to_owned());
        } else if let Some(cause) = why_link_stays(puzzle).filter(|_| !is(&["step", "link", "explain"])) {
            return Some(cause);
        } else if let Some(problem) =
            self.section.problems.first().filter(|_| !is(&["link", "convert", "unlock"]) && !is_for_play)
        {
            return Some(problem.message.clone());
        }
        let cause = match kind.split('.').next()? {
            "step" => of_step(&listing, kind),
            "marks" => of_marks(&listing, puzzle, kind),
            "clue" | "transform" | "rule" => of_setting(&listing, puzzle, kind),
            _ => of_playing(puzzle, kind),
        };
        Some(cause.map_or_else(|| no_such_action(kind), str::to_owned))
    }
}

fn no_such_action(kind: &str) -> String {
    format!("there is no action '{kind:.60}'")
}

fn of_step(listing: &Listing, kind: &str) -> Option<&'static str> {
    match kind {
        _ if !matches!(listing.topic(), Topic::Hint(_)) => Some("ask for a hint first"),
        "step.back" => Some("there is no earlier part of this hint to go back to"),
        "step.copy" | "step.picture" => Some("ask for the hint until it gives its reason"),
        _ => None,
    }
}

fn of_marks(listing: &Listing, puzzle: &Puzzle, kind: &str) -> Option<&'static str> {
    let blanks = listing.selected_cells(puzzle, |cell| puzzle.grid.cells()[cell] == 0);
    Some(match kind {
        _ if puzzle.grid.blanks().next().is_none() => "this grid has no blank cell",
        "marks.addAll" => "every blank has all its candidates as pencil marks already",
        "marks.clearAll" => "this puzzle has no pencil marks",
        "marks.prune" => "no pencil mark is ruled out",
        _ if blanks.is_empty() => "put the cursor on a blank cell",
        "marks.add" => "this cell has pencil marks already",
        "marks.clear" => "this cell has no pencil marks",
        "marks.toggle" => "select just one blank cell",
        _ => return None,
    })
}

fn of_setting(listing: &Listing, puzzle: &Puzzle, kind: &str) -> Option<&'static str> {
    let is = |parent: &str| is_within(kind, parent);
    Some(match listing.outcome() {
        _ if puzzle.lock.is_some() => "this puzzle is locked for play; unlock it first",
        _ if is("rule.remove") => "put the cursor on a rule, or on one of its cells",
        _ if is("rule") => "select the cells that such a rule goes on",
        _ if puzzle.grid.is_unset() => "this grid is empty; enter a clue first",
        _ if is("transform") => "that would change the meaning of this puzzle's rules",
        _ if is("clue.pattern") && puzzle.grid.is_empty() => "this grid has no clues",
        _ if is("clue.pattern") && puzzle.grid.blanks().next().is_none() => "this grid has no blank cell",
        _ if puzzle.grid.has_conflicts() => "mend the conflicts first",
        Outcome::Several if is("clue.add.symmetric") => "these clues have no symmetry to keep",
        Outcome::Several => "that does not apply while the puzzle has several solutions",
        Outcome::Unique => "that does not apply while the puzzle has one solution",
        Outcome::Unsolvable => "that does not apply while the puzzle has no solution",
        Outcome::Undecided => "it is not yet known how many solutions this puzzle has",
    })
}

fn of_playing(puzzle: &Puzzle, kind: &str) -> Option<&'static str> {
    let is_locked = puzzle.lock.is_some();
    Some(match kind.split('.').next()? {
        "lock" if is_locked => "this puzzle is locked for play already",
        "lock" if puzzle.grid.is_unset() => "this grid is empty; enter some clues first",
        "lock" | "explain" => "every cell of this grid is a clue",
        "unlock" => "this puzzle is not locked",
        "reset" if is_locked => "there are no entries, pencil marks or notes to clear",
        "reset" => "this puzzle is not locked, so all its digits are clues",
        "solve" | "fill" if puzzle.is_solved() => "this puzzle is solved",
        "fill" if kind == "fill" => "put the cursor on a blank cell",
        "fill" => "a value can be chosen only in a blank where solutions differ",
        "link" if puzzle.packing().is_some() => "this puzzle is a link already",
        "convert" => "this puzzle is in that layout already, or there is no such layout",
        _ => return None,
    })
}
