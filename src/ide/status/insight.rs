//! What a setter sees while working: how many solutions there are, and what stands between them and just one.

use generator::setter::candidates::true_candidates;
use generator::setter::clash::{Clash, clash};
use generator::setter::parts::PuzzleParts;
use generator::setter::spare::spare_parts;
use model::phrases::{counted, listed};
use model::{Budget, Grid};
use serde::Serialize;
use solver::{Verdict, Wanted};

use crate::diagnostics::verdict::{Outcome, short_search};

pub(crate) const MOST_SOLUTIONS_COUNTED: u64 = 1000;
/// A longer list would not be read.
const MOST_PARTS_NAMED: usize = 6;

#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Insight {
    summary: String,
    /// False if the budget ended first. What is given is still true.
    pub(crate) is_complete: bool,
    /// Whether the grid may show it before the user asks. Otherwise it could give the solution away.
    pub(crate) is_shown_unasked: bool,
    #[serde(skip)]
    pub(crate) outcome: Option<Outcome>,
    /// For each cell, the values that a blank has in some solution. A filled cell has none.
    candidates: Option<Vec<Vec<u8>>>,
    /// The blanks whose lists may still hold values that no solution has.
    unsettled: Vec<usize>,
    /// The blanks where solutions differ.
    differing: Vec<usize>,
    /// With one solution, each of these and of the spare clues could go.
    spare_rules: Vec<String>,
    spare_clues: Vec<usize>,
    /// With no solution, these and the clashing clues cannot stand together.
    clashing_rules: Vec<String>,
    clashing_clues: Vec<usize>,
}

impl Insight {
    /// `known` is the outcome of an earlier search, if there was one.
    pub(crate) fn of(puzzle: &Grid, known: Option<Outcome>, budget: &Budget) -> Self {
        match known {
            Some(Outcome::Unsolvable) => return Self { outcome: known, ..Self::of_none(puzzle, budget) },
            Some(Outcome::Several) => return Self { outcome: known, ..Self::of_several(puzzle, budget) },
            // The one solution is not kept, so it has to be found again.
            _ => {}
        }
        let verdict = solver::verdict(puzzle, Wanted::Count, budget);
        let outcome = Some(Outcome::from(&verdict));
        let found = match verdict {
            Ok(Verdict::None) => Self::of_none(puzzle, budget),
            Ok(Verdict::Unique(solution)) => Self::of_one(puzzle, &solution, budget),
            Ok(Verdict::Several(_)) => Self::of_several(puzzle, budget),
            Err(_) => Self { summary: "Undecided in time".to_owned(), ..Self::default() },
        };
        Self { outcome, ..found }
    }

    fn of_none(puzzle: &Grid, budget: &Budget) -> Self {
        let clash = clash(puzzle, budget);
        Self {
            summary: format!("No solution: {}", worded_clash(&clash, puzzle, MOST_PARTS_NAMED)),
            is_complete: clash.parts.is_complete,
            clashing_rules: rule_names(&clash.parts, puzzle),
            clashing_clues: clash.parts.clues(),
            ..Self::default()
        }
    }

    fn of_one(puzzle: &Grid, solution: &Grid, budget: &Budget) -> Self {
        let spare = spare_parts(puzzle, solution, budget);
        let remark = if spare.found.len() > 1 { ", one at a time" } else { "" };
        let summary = match (spare.found.is_empty(), spare.is_complete) {
            (true, true) => "One solution; nothing could go".to_owned(),
            (true, false) => "One solution".to_owned(),
            (false, true) => format!("One solution; {} could go{remark}", counted_parts(&spare, puzzle)),
            (false, false) => {
                format!("One solution; at least {} could go{remark}", counted_parts(&spare, puzzle))
            }
        };
        let own = |(&clue, &value): (&u8, &u8)| Vec::from_iter((clue == 0).then_some(value));
        Self {
            summary,
            is_complete: spare.is_complete,
            candidates: Some(puzzle.cells().iter().zip(solution.cells()).map(own).collect()),
            spare_rules: rule_names(&spare, puzzle),
            spare_clues: spare.clues(),
            ..Self::default()
        }
    }

    /// A long count would leave no time for the candidates, which say more.
    fn of_several(puzzle: &Grid, budget: &Budget) -> Self {
        let count = |budget: &Budget| solver::count(puzzle, MOST_SOLUTIONS_COUNTED, budget);
        let quick_count = count(&short_search(puzzle.grid_shape(), budget));
        let found = true_candidates(puzzle, budget);
        let count = quick_count.or_else(|_| count(budget));
        Self {
            summary: match count {
                Ok(MOST_SOLUTIONS_COUNTED) => "1,000+ solutions".to_owned(),
                Ok(count) => format!("{count} solutions"),
                Err(_) => "Several solutions".to_owned(),
            },
            is_complete: count.is_ok() && found.unsettled.is_empty(),
            candidates: Some(found.values.iter().map(|values| values.iter().collect()).collect()),
            unsettled: found.unsettled,
            differing: found.differing,
            ..Self::default()
        }
    }
}

fn rule_names(parts: &PuzzleParts, puzzle: &Grid) -> Vec<String> {
    parts.rules(puzzle).into_iter().map(|rule| rule.name(puzzle.grid_shape())).collect()
}

/// Such as `2 rules and 1 clue`.
pub(crate) fn counted_parts(parts: &PuzzleParts, puzzle: &Grid) -> String {
    let counts = [(parts.rules(puzzle).len(), "rule"), (parts.clues().len(), "clue")];
    listed(
        counts.into_iter().filter(|&(count, _)| count > 0).map(|(count, noun)| counted(count, noun)),
        "and",
    )
}

/// More parts than `most_named` are only counted.
pub(crate) fn worded_clash(clash: &Clash, puzzle: &Grid, most_named: usize) -> String {
    let Clash { parts, excuses } = clash;
    let clues = parts.clues().into_iter().map(|cell| puzzle.grid_shape().cell_name(cell));
    let names = if parts.found.len() <= most_named {
        listed(rule_names(parts, puzzle).into_iter().chain(clues), "and")
    } else {
        counted_parts(parts, puzzle)
    };
    let claim = match parts.found.len() {
        0 => "no grid fits these regions".to_owned(),
        1 => format!("no grid meets {names}"),
        _ => format!("{names} cannot stand together"),
    };
    let setting = if excuses.is_empty() { "" } else { ", with the other marks as they are" };
    format!("{claim}{setting}{}", if parts.is_complete { "" } else { "; fewer may be to blame" })
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use testing::{unlimited, variant_in};

    use super::*;

    fn insight(text: &str) -> Insight {
        Insight::of(&variant_in(text), None, &unlimited())
    }

    #[test]
    fn several_solutions_are_counted_and_give_their_values() {
        let two = insight("..34.412..434321");
        assert_eq!((&*two.summary, &*two.differing), ("2 solutions", &[0, 1, 8, 9][..]));
        assert_eq!(two.candidates.unwrap()[..5], [vec![1, 2], vec![1, 2], vec![], vec![], vec![3]]);
        let open = insight(&format!("# cage: 3 r1c1-2\n{}", ".".repeat(81)));
        assert_eq!((&*open.summary, open.is_complete), ("1,000+ solutions", true));
        assert_eq!(open.candidates.unwrap()[2], [3, 4, 5, 6, 7, 8, 9]);
    }

    #[test]
    fn one_solution_names_what_could_go() {
        let found = insight("# thermo: r1c1-4\n# cage: 3 r1c1-2\n....3...21.....1");
        assert_eq!(found.summary, "One solution; 1 rule and 1 clue could go, one at a time");
        assert_eq!((found.spare_rules, found.spare_clues), (vec!["cage 3 r1c1 r1c2".to_owned()], vec![9]));
    }

    #[test]
    fn no_solution_names_a_clash_of_rules_and_clues() {
        let found = insight("# thermo: r1c1-3\n# cage: 7 r1c2 r2c2; 3 r4c3-4\n.........3.....2");
        assert_eq!(found.summary, "No solution: cage 3 r4c3 r4c4 and r3c2 cannot stand together");
        assert_eq!((found.clashing_rules.len(), found.clashing_clues), (1, vec![9]));
    }

    #[test]
    fn without_time_nothing_is_claimed() {
        let found = Insight::of(&variant_in("..34.412..434321"), None, &Budget::new(Duration::ZERO));
        assert_eq!(
            (&*found.summary, found.is_complete, found.candidates),
            ("Undecided in time", false, None)
        );
    }
}
