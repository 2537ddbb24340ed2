//! One line about a puzzle: its size, clues, cells left, verdict and rating. A setter is told more.

pub(crate) mod deductions;
pub(crate) mod insight;

use model::Budget;
use model::phrases::counted;
use syntax::{Puzzle, Section};

use self::deductions::Deductions;
use self::insight::Insight;
use crate::analysis::findings::{Findings, Measures};
use crate::diagnostics::verdict::short_search;
use crate::spoilers::is_plainly_being_set;
use crate::{Analysis, Outcome, has_expected_solution};

const PARTLY_KNOWN: &str = "not all rules known";

/// `None` if the section has no puzzle.
pub fn status(section: &Section, analysis: &Analysis, budget: &Budget) -> Option<String> {
    status_with(section, analysis, &|findings| Some(findings.measures(budget)))
}

/// A variant's status with its verdict, and with its rating or count only if that is known already. `None` for a classic
/// puzzle, whose whole status is quick, and if a short search does not find the verdict.
pub fn early_status(section: &Section, analysis: &Analysis, budget: &Budget) -> Option<String> {
    let findings = analysis.findings_at(section.place()).filter(|it| !it.givens.rules().is_classic())?;
    if findings.decide(&short_search(findings.givens.grid_shape(), budget)) == Outcome::Undecided {
        return None;
    }
    status_with(section, analysis, &Findings::known_measures)
}

fn status_with(
    section: &Section,
    analysis: &Analysis,
    measures: &dyn Fn(&Findings) -> Option<Measures>,
) -> Option<String> {
    let Some(puzzle) = section.playable_puzzle() else {
        return section.puzzle_lines.as_ref().map(|_| {
            match (section.readable_puzzle(), section.drawable_puzzle()) {
                (Some(_), _) => "unsupported",
                (None, Some(_)) => "unfinished regions",
                (None, None) => "has errors",
            }
            .to_owned()
        });
    };
    let (givens, left) = (puzzle.givens(), puzzle.grid.blanks().count());
    // The kinds of rule are among the things that fog hides.
    let name = puzzle
        .uncovered()
        .map_or_else(|| puzzle.rules().name(), |_| format!("{} in fog", puzzle.shape().size_name()));
    let mut parts = vec![name, counted(givens.clue_count(), "clue")];
    parts.push(if puzzle.is_solved() { "solved".to_owned() } else { format!("{left} left") });
    parts.extend(puzzle.has_unknown_rules().then(|| PARTLY_KNOWN.to_owned()));
    if let Some(findings) = analysis
        .findings_at(section.place())
        .filter(|_| givens.blanks().next().is_some() && !puzzle.has_unknown_rules())
    {
        parts.push(verdict_and_rating(findings, measures(findings)));
        if puzzle.suspicion().is_some() && findings.outcome() != Some(Outcome::Unique) {
            let mut section = section.clone();
            section.uphold_suspicion();
            return status_with(&section, analysis, measures);
        }
    }
    Some(parts.join(" · "))
}

/// `None` unless the puzzle is unlocked, and is fit to solve.
fn puzzle_being_set<'a>(section: &'a Section, budget: &Budget) -> Option<&'a Puzzle> {
    let puzzle = section.sound_puzzle().filter(|puzzle| puzzle.lock.is_none())?;
    (puzzle.suspicion().is_none() || has_expected_solution(puzzle, budget)).then_some(puzzle)
}

pub fn insight(section: &Section, analysis: &Analysis, budget: &Budget) -> Option<Insight> {
    let puzzle = puzzle_being_set(section, budget)?;
    let mut insight = match analysis.findings_at(section.place()) {
        Some(findings) => Insight::clone(&findings.insight(budget)),
        None => Insight::of(&puzzle.grid, None, budget),
    };
    insight.is_shown_unasked = insight.outcome.is_some_and(|outcome| is_plainly_being_set(puzzle, outcome));
    Some(insight)
}

/// `None` too if the puzzle is known to have no solution, since anything follows from a contradiction.
pub fn deductions(section: &Section, analysis: &Analysis, budget: &Budget) -> Option<Deductions> {
    let puzzle = puzzle_being_set(section, budget)?;
    let quick_outcome = || Outcome::of(&puzzle.grid, &short_search(puzzle.shape(), budget));
    if analysis.outcome_at(section.place()).unwrap_or_else(quick_outcome) == Outcome::Unsolvable {
        return None;
    }
    Some(match analysis.findings_at(section.place()) {
        Some(findings) => Deductions::clone(&findings.deductions(budget)),
        None => Deductions::of(&puzzle.grid, budget),
    })
}

/// Without `measures`, they are still to come.
fn verdict_and_rating(findings: &Findings, measures: Option<Measures>) -> String {
    match (findings.outcome().unwrap_or(Outcome::Undecided), measures) {
        (Outcome::Undecided, _) => "undecided in time".to_owned(),
        (Outcome::Unsolvable, _) => "no solution".to_owned(),
        (Outcome::Unique, None) => "one solution · rating…".to_owned(),
        (Outcome::Unique, Some(Measures { rating: Some(rating), .. })) => {
            format!("one solution · {:.1} {}", rating.value(), rating.difficulty())
        }
        (Outcome::Unique, Some(_)) => "one solution · not rated in time".to_owned(),
        (Outcome::Several, None) => "2+ solutions · counting…".to_owned(),
        (Outcome::Several, Some(measures)) => {
            let (count, is_all) = measures.count.unwrap_or((2, false));
            format!("{count}{} solutions", if is_all { "" } else { "+" })
        }
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use testing::unlimited;

    use super::*;
    use crate::testing::picture::{analysed, unsearched};
    use crate::{Untouched, colors, settle};

    fn status_in(text: &str, analysis: &Analysis, budget: &Budget) -> Option<String> {
        super::status(&analysis.section_at(&text.to_owned(), Default::default())?, analysis, budget)
    }

    fn status(text: &str) -> Option<String> {
        status_in(text, &unsearched(&text.to_owned()), &unlimited())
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
            (
                &format!("# fog-light: r1c1\n# cage: 3 r1c1-2\n{givens}1.3..4.22.4..3.1"),
                "4x4 in fog · 8 clues · 8 left · one solution · 1.2 easy",
            ),
        ];
        for (text, expected) in cases {
            assert_eq!(status(text).unwrap(), expected);
        }
        assert_eq!(status("# no puzzle"), None);
    }

    #[test]
    fn a_variant_has_its_verdict_before_its_rating_or_count() {
        let cases = [
            ("# thermo: r1c1-4\n....3...21.....1", "one solution · rating…"),
            ("# thermo: r1c1-4\n................", "2+ solutions · counting…"),
            ("# variant: diagonal\n1.3..4.22.4..3.1", "no solution"),
        ];
        for (text, ending) in cases {
            let (text, analysis) = (text.to_owned(), unsearched(&text.to_owned()));
            let section = analysis.section_at(&text, Default::default()).unwrap();
            let early = || early_status(&section, &analysis, &unlimited());
            assert!(early().unwrap().ends_with(ending), "{text}");
            assert_eq!(status_in(&text, &analysis, &unlimited()), early());
        }
    }

    #[test]
    fn an_insight_is_shown_unasked_only_where_there_is_no_puzzle_to_spoil() {
        let is_shown = |text: &str| {
            let (text, analysis) = (text.to_owned(), unsearched(&text.to_owned()));
            let section = analysis.section_at(&text, Default::default()).unwrap();
            insight(&section, &analysis, &unlimited()).unwrap().is_shown_unasked
        };
        assert!(is_shown("..34.412..434321") && is_shown("....12.3..4....."));
        assert!(!is_shown("1.3..4.22.4..3.1"));
        assert!(!is_shown("# thermo: r1c1-4\n....3...21.....1"));
        assert!(!is_shown("# variant: classic\n# rules: The corners sum to 10.\n..34.412..434321"));
    }

    #[test]
    fn a_search_that_ran_out_of_time_is_not_the_last_word() {
        let text = "1.3..4.22.4..3.1".to_owned();
        let (analysis, no_time) = (unsearched(&text), Budget::new(Duration::ZERO));
        assert!(status_in(&text, &analysis, &no_time).unwrap().ends_with("undecided in time"));
        settle(&analysis.unanswered().cloned().collect::<Vec<_>>(), &unlimited());
        assert!(status_in(&text, &analysis, &no_time).unwrap().ends_with("one solution · not rated in time"));
        // The rest before the next try is five times as long as a search that had no time.
        let mut later =
            std::iter::repeat_with(|| status_in(&text, &analysis, &unlimited()).unwrap()).take(10_000_000);
        assert!(later.any(|status| status.ends_with("one solution · 1.2 easy")));
    }

    #[test]
    fn what_one_feature_has_searched_for_the_others_know() {
        let (text, no_time) = ("..34\n.412\n..43\n4321\n".to_owned(), Budget::new(Duration::ZERO));
        let analysis = unsearched(&text);
        let coloured = colors(&text, &analysis, 0..=3, &unlimited());
        assert_eq!(analysis.diagnostics(&text, 1).unwrap()[0].code.name(), "multiple-solutions");
        assert_eq!(colors(&text, &analysis, 0..=3, &no_time), coloured);
        assert!(status_in(&text, &analysis, &no_time).unwrap().ends_with("2+ solutions"));
    }

    #[test]
    fn a_rating_outlasts_a_slip_and_its_undoing_but_not_a_change_of_rules() {
        let (text, no_time) = ("1.3..4.22.4..3.1".to_owned(), Budget::new(Duration::ZERO));
        let analysis = analysed(&text);
        let rated = status_in(&text, &analysis, &unlimited());
        let edited = |from: &Analysis, to: &str| {
            from.updated(&to.to_owned(), Untouched::default(), usize::MAX, &unlimited()).unwrap()
        };
        assert_eq!(status_in(&text, &edited(&edited(&analysis, &text[1..]), &text), &no_time), rated);
        let variant = format!("# variant: diagonal\n{text}");
        assert_eq!(
            status_in(&variant, &edited(&analysis, &variant), &unlimited()).unwrap(),
            "4x4 diagonal · 8 clues · 8 left · no solution"
        );
    }
}
