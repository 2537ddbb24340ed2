//! One line about a puzzle: its size, clues, cells left, verdict and rating.

use std::collections::HashMap;
use std::time::Instant;

use parking_lot::Mutex;

use super::Outcome;
use crate::budget::Budget;
use crate::grid::Grid;
use crate::logic::{self, Rating};
use crate::solver;
use crate::syntax::{Section, counted};

const MOST_SOLUTIONS_COUNTED: u64 = 1000;
const MOST_REMEMBERED: usize = 4096;
/// A search that ran out of time may have met a busy machine. It is tried again after so many times as long.
const REST: u32 = 5;

/// `None` where the search ran out of time.
#[derive(Clone, Copy)]
struct Findings {
    solutions: Option<u64>,
    is_count_exact: bool,
    rating: Option<Rating>,
    /// Set if anything is missing.
    expiry: Option<Instant>,
}

/// Findings by givens, so that playing does not rate the puzzle again at every key.
#[derive(Default)]
pub(crate) struct Statuses(Mutex<HashMap<Grid, Findings>>);

impl Statuses {
    pub fn forget(&self) {
        self.0.lock().clear();
    }

    fn findings(&self, givens: &Grid, budget: &Budget) -> Findings {
        let start = Instant::now();
        if let Some(&known) =
            self.0.lock().get(givens).filter(|known| known.expiry.is_none_or(|end| start < end))
        {
            return known;
        }
        let some = solver::count(givens, 2, budget).ok();
        let all = some
            .filter(|&count| count == 2)
            .map(|_| solver::count(givens, MOST_SOLUTIONS_COUNTED, budget).ok());
        let findings = Findings {
            solutions: all.flatten().or(some),
            is_count_exact: all.is_none_or(|all| all.is_some_and(|count| count < MOST_SOLUTIONS_COUNTED)),
            rating: some.filter(|&count| count == 1).and_then(|_| logic::rate_unique(givens, budget).ok()),
            expiry: budget.check().is_err().then(|| Instant::now() + start.elapsed() * REST),
        };
        let mut known = self.0.lock();
        if known.len() >= MOST_REMEMBERED {
            known.clear();
        }
        known.extend((!budget.is_cancelled()).then(|| (givens.clone(), findings)));
        findings
    }

    /// `None` if the section has no puzzle. `known` is its verdict among the diagnostics.
    pub fn of(&self, section: &Section, known: Option<Outcome>, budget: &Budget) -> Option<String> {
        let Some(puzzle) = section.sound_puzzle() else {
            return section.puzzle_lines.as_ref().map(|_| {
                if section.readable_puzzle().is_some() { "unsupported" } else { "has errors" }.to_owned()
            });
        };
        let (givens, left) = (puzzle.givens(), puzzle.grid.blanks().count());
        let mut parts = vec![puzzle.shape().size_name(), counted(givens.clue_count(), "clue")];
        let is_intact = !puzzle.grid.has_conflicts()
            && !(0..puzzle.spans.len()).any(|cell| puzzle.is_changed_given(cell));
        parts.push(if left == 0 && is_intact { "solved".to_owned() } else { format!("{left} left") });
        if !givens.is_empty() && givens.blanks().next().is_some() {
            let mut findings = self.findings(givens, budget);
            if findings.solutions.is_none() {
                (findings.solutions, findings.is_count_exact) =
                    (known.and_then(Outcome::least_solutions), false);
            }
            parts.push(match findings.solutions {
                None => "undecided in time".to_owned(),
                Some(0) => "no solution".to_owned(),
                Some(1) => "one solution".to_owned(),
                Some(count) => format!("{count}{} solutions", if findings.is_count_exact { "" } else { "+" }),
            });
            let rating =
                findings.rating.map(|rating| format!("{:.1} {}", rating.value(), rating.difficulty()));
            parts.extend(rating.or((findings.solutions == Some(1)).then(|| "not rated in time".to_owned())));
        }
        Some(parts.join(" · "))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::syntax::{Reader, split_lines};
    use crate::testing::unlimited;

    fn status(text: &str) -> Option<String> {
        Statuses::default().of(&Reader::new(split_lines(text), 0).next()?, None, &unlimited())
    }

    #[test]
    fn the_status_follows_setting_and_playing() {
        let givens = "# givens: 1.3..4.22.4..3.1\n";
        let cases = [
            ("................", "4x4 · 0 clues · 16 left"),
            ("1...............", "4x4 · 1 clue · 15 left · 72 solutions"),
            (&format!("1{}", ".".repeat(80)), "9x9 · 1 clue · 80 left · 1000+ solutions"),
            ("....12.3..4.....", "4x4 · 4 clues · 12 left · no solution"),
            (&format!("{givens}143..4.22.4..3.1"), "4x4 · 8 clues · 7 left · one solution · 1.2 easy"),
            (&format!("{givens}1234341221434321"), "4x4 · 8 clues · solved · one solution · 1.2 easy"),
            (&format!("{givens}1134341221434321"), "4x4 · 8 clues · 0 left · one solution · 1.2 easy"),
            ("1.3..4.22.4..3.", "has errors"),
        ];
        for (text, expected) in cases {
            assert_eq!(status(text).unwrap(), expected);
        }
        assert_eq!(status("# no puzzle"), None);
    }

    #[test]
    fn a_search_that_ran_out_of_time_is_not_the_last_word() {
        let (statuses, section) =
            (Statuses::default(), Reader::new(split_lines("1.3..4.22.4..3.1"), 0).next().unwrap());
        let in_no_time =
            |known| statuses.of(&section, known, &Budget::new(std::time::Duration::ZERO)).unwrap();
        assert!(in_no_time(None).ends_with("undecided in time"));
        assert!(in_no_time(Some(Outcome::Unique)).ends_with("one solution · not rated in time"));
        let expiry = statuses.0.lock().values().next().unwrap().expiry.unwrap();
        std::thread::sleep(expiry.saturating_duration_since(Instant::now()));
        assert!(statuses.of(&section, None, &unlimited()).unwrap().ends_with("one solution · 1.2 easy"));
    }
}
