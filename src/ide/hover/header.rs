//! What a header at the cursor has to show: its hover, its completions and the cells of its rule.

use model::DigitRange;
use model::constraints::sets_with_sum;
use model::phrases::listed;
use model::rules::kinds::{CAGE, is_frame};
use model::rules::{Cells, Rule, Rules, runs};
use model::{Budget, Digits, Grid};
use syntax::{Edit, HeaderPart, Line, Point, Puzzle, Section, Span, header_parts, keys, variant_words};

const MOST_SETS_SHOWN: usize = 16;
const MOST_CELLS_SHOWN: usize = 40;
/// For each search of a hover.
const MOST_STEPS: u64 = 20_000;

pub struct HeaderAt<'a> {
    section: &'a Section,
    line: &'a Line,
    point: Point,
}

#[derive(Clone, Copy)]
pub enum SuggestionKind {
    Key,
    Word,
    Function,
    Variable,
}

pub struct Suggestion {
    pub label: String,
    pub kind: SuggestionKind,
    /// What follows a key.
    pub usage: Option<String>,
    pub meaning: String,
    pub edit: Edit,
}

impl<'a> HeaderAt<'a> {
    /// The line may be a comment, in which a key is being typed.
    pub fn new(section: &'a Section, point: Point) -> Option<Self> {
        let first = section.lines.first()?.number;
        let line = section.lines.get(point.line.checked_sub(first)?)?;
        line.body()[line.start()..].trim_start().starts_with('#').then_some(Self { section, line, point })
    }

    fn digits(&self) -> DigitRange {
        self.section.puzzle.as_ref().map_or(DigitRange::from_one(9), |puzzle| puzzle.shape().digits())
    }

    /// With the text that states them. `diagonal` states two.
    fn rules(&self) -> Option<(&'a Puzzle, Vec<&'a Rule>, Span)> {
        let puzzle = self.section.puzzle.as_ref()?;
        let (rules, spans): (Vec<_>, Vec<_>) = puzzle.statement.as_ref()?.rules_at(self.point).unzip();
        Some((puzzle, rules, *spans.first()?))
    }

    /// Plain text, and what it is about.
    pub fn hover(&self, budget: &Budget) -> Option<(Span, String)> {
        if let Some((puzzle, rules, span)) = self.rules() {
            return Some((span, described(puzzle, rules[0], budget)));
        }
        let is_under_cursor = |&(span, _): &(Span, _)| (span.start..=span.end).contains(&self.point.offset);
        let (span, part) = header_parts(self.line, self.section.expects_rules()(self.line), &[])
            .into_iter()
            .find(is_under_cursor)?;
        let is_its = |own: &str| own.eq_ignore_ascii_case(&self.line.text[span.bytes()]);
        let text = match part {
            HeaderPart::Key => {
                let (key, usage, meaning) = keys(self.digits()).into_iter().find(|(key, ..)| is_its(key))?;
                format!("{key}: {usage}\n{meaning}")
            }
            _ => variant_words(self.digits()).into_iter().find(|(word, _)| is_its(word))?.1,
        };
        Some((span, text))
    }

    /// The rule's own text, and its cells.
    pub fn related(&self) -> Option<Vec<Span>> {
        let (puzzle, rules, span) = self.rules()?;
        let mut cells: Vec<_> = rules.into_iter().flat_map(|rule| puzzle.rules().cells_of(rule)).collect();
        cells.sort_unstable();
        cells.dedup();
        Some([span].into_iter().chain(cells.into_iter().flat_map(|cell| puzzle.spans_of(cell))).collect())
    }

    /// Keys after the `#`, and words after `variant:`.
    pub fn completions(&self) -> Option<Vec<Suggestion>> {
        let (before, after) = self.line.body().split_at_checked(self.point.offset)?;
        let is_in_word = |c: char| c.is_alphanumeric() || "-+".contains(c);
        let (lead, rest) = (before.trim_end_matches(is_in_word), after.trim_start_matches(is_in_word));
        let word = Span::new(self.line.number, lead.len()..before.len() + after.len() - rest.len());
        let gap = if lead.ends_with(char::is_whitespace) { "" } else { " " };
        if lead[self.line.start().min(lead.len())..].trim() == "#" {
            let colon = if rest.trim_start().starts_with(':') { "" } else { ": " };
            let own = self.section.puzzle.iter().flat_map(|puzzle| puzzle.own_kinds());
            let own =
                Vec::from_iter(own.map(|kind| (kind.key(), kind.usage(), kind.description(self.digits()))));
            let mut all = keys(self.digits());
            all.retain(|(key, ..)| own.iter().all(|own| own.0 != *key));
            let key = |(label, usage, meaning): (&str, _, _)| Suggestion {
                label: label.to_owned(),
                kind: SuggestionKind::Key,
                usage: Some(usage),
                meaning,
                edit: Edit::new(word, format!("{gap}{label}{colon}")),
            };
            return (rest.trim().is_empty() || colon.is_empty())
                .then(|| own.into_iter().chain(all).map(key).collect());
        }
        let word = |(label, meaning): (&str, _)| Suggestion {
            label: label.to_owned(),
            kind: SuggestionKind::Word,
            usage: None,
            meaning,
            edit: Edit::new(word, format!("{gap}{label}")),
        };
        (self.line.has_key("variant") && lead.contains(':'))
            .then(|| variant_words(self.digits()).into_iter().map(word).collect())
    }
}

fn described(puzzle: &Puzzle, rule: &Rule, budget: &Budget) -> String {
    let (digits, cells) = (puzzle.shape().digits(), rule.distinct_cells());
    let mut lines = vec![rule.name(puzzle.shape()), rule.description(digits)];
    let has_repeats = rule.kind.cells == Cells::Set && cells.len() < rule.cells.len();
    match rule.numbers.first() {
        Some(_) if has_repeats => lines.push("A cell that is listed twice counts twice in a sum.".to_owned()),
        Some(&sum) if *rule.kind == CAGE => {
            let sets = sets_with_sum(
                digits.all_values(),
                cells.len(),
                digits.value_sum(sum, cells.len()),
                MOST_SETS_SHOWN + 1,
            );
            let spelt = sets.iter().take(MOST_SETS_SHOWN).map(|&set| puzzle.symbols.spell_marks(set));
            let more = (sets.len() > MOST_SETS_SHOWN).then(|| "and more".to_owned());
            lines.push(format!("Its digits can be: {}", spelt.chain(more).collect::<Vec<_>>().join(" ")));
        }
        _ if rule.kind.definition.is_some() || rule.kind.is_in_library => {
            lines.extend(allowed_digits(puzzle, rule, budget))
        }
        _ => {}
    }
    lines.join("\n")
}

/// On an empty grid without the other rules, so that it gives nothing away.
fn allowed_digits(puzzle: &Puzzle, rule: &Rule, budget: &Budget) -> Option<String> {
    let frame = puzzle.rules().variant_rules.iter().filter(|own| is_frame(&own.kind));
    let empty = Grid::blank(Rules::new(puzzle.shape(), frame.chain([rule]).cloned().collect()));
    let (shape, budget) = (puzzle.shape(), budget.within_steps(MOST_STEPS));
    let cells =
        Some(puzzle.rules().cells_of(rule)).filter(|cells| (1..=MOST_CELLS_SHOWN).contains(&cells.len()))?;
    let (mut seen, mut alike) = (vec![Digits::NONE; shape.cell_count()], Vec::<(Digits, Vec<usize>)>::new());
    for cell in cells {
        while let Some(solution) = solver::solution_avoiding(&empty, cell, seen[cell], &budget).ok()? {
            seen.iter_mut().zip(solution.cells()).for_each(|(seen, &value)| *seen |= Digits::only(value));
        }
        match alike.iter_mut().find(|(digits, _)| *digits == seen[cell]) {
            Some((_, cells)) => cells.push(cell),
            None => alike.push((seen[cell], vec![cell])),
        }
    }
    let spelt = |(digits, cells): &(Digits, Vec<usize>)| {
        let digits = if digits.len() == shape.digit_count() {
            "any digit".to_owned()
        } else {
            puzzle.symbols.spell_marks(*digits)
        };
        format!("{digits} in {}", runs(cells, shape))
    };
    Some(match alike[0].0 {
        Digits::NONE => "No grid can obey it.".to_owned(),
        _ => format!("By itself, it allows {}.", listed(alike.iter().map(spelt), "and")),
    })
}

#[cfg(test)]
mod tests {
    use testing::unlimited;

    use super::HeaderAt;
    use crate::testing::picture::editor;

    const GRID: &str = "\n....\n....\n....\n....\n";

    fn at<T>(headers: &str, work: impl FnOnce(HeaderAt) -> Option<T>) -> Option<T> {
        let editor = editor(&format!("{headers}{GRID}"));
        editor.with_context(|context| work(HeaderAt::new(&context.section, context.selection.start)?))
    }

    #[test]
    fn hover_states_the_rule_and_the_digits_of_a_cage() {
        let hover = |headers| at(headers, |header| Some(header.hover(&unlimited())?.1));
        let cage = "cage 5 r1c1 r1c2\nDigits in a dashed cage do not repeat, and sum to its number if it has one.\n\
                    Its digits can be: 14 23";
        assert_eq!(hover("# cage: 3 r4c1 r4c2; 5 r1c‸1-2").unwrap(), cage);
        assert_eq!(
            hover("# cages: a‸a..\n# cages: ....\n# cages: ....\n# cages: ....\n# sums: a=5").unwrap(),
            cage
        );
        assert_eq!(
            hover("# whis‸per: r1c1-2").unwrap(),
            "whisper: [DIFFERENCE] CELLS\nNeighbours on a green line differ by at least 2."
        );
        assert!(hover("# variant: kil‸ler").unwrap().starts_with("Says that there are 'cage' headers."));
        assert_eq!(hover("# arr‸ow: points the way"), None);
    }

    #[test]
    fn a_rule_lights_up_its_cells_and_a_cell_its_rules() {
        let lit = |headers| at(headers, |header| header.related()).unwrap();
        let places =
            |spans: Vec<syntax::Span>| spans.iter().map(|span| (span.line, span.start)).collect::<Vec<_>>();
        assert_eq!(places(lit("# thermo: r4c4 r3c3; ‸r1c1-3")), [(0, 21), (1, 0), (1, 1), (1, 2)]);
        assert_eq!(lit("# variant: diag‸onal").len(), 1 + 8);
        let on_cell = editor("# thermo: r4c4 r3c3; r1c1-3\n# odd: r1c1\n‸1...\n....\n....\n....\n");
        assert_eq!(places(on_cell.at_cell(|cell| cell.related()).unwrap()), [(0, 21), (1, 7), (2, 0)]);
        assert_eq!(
            on_cell.at_cell(|cell| cell.hover(&unlimited())).unwrap(),
            "r1c1: given 1\nOne solution with: none\nodd r1c1\nthermo r1c1-3"
        );
    }

    #[test]
    fn keys_and_words_are_completed_but_not_the_rest_of_a_comment() {
        let edit = |headers, label: &str| {
            let found =
                at(headers, |header| header.completions())?.into_iter().find(|it| it.label == label)?.edit;
            Some((found.range.start.offset..found.range.end.offset, found.text))
        };
        assert_eq!(edit("# the‸", "thermo"), Some((2..5, "thermo: ".into())));
        assert_eq!(edit("#‸", "cage"), Some((1..1, " cage: ".into())));
        assert_eq!(edit("# th‸remo: r1c1-2", "thermo"), Some((2..8, "thermo".into())));
        assert_eq!(edit("# variant: killer, anti-k‸", "anti-king"), Some((19..25, "anti-king".into())));
        assert_eq!([edit("# a the‸", "thermo"), edit("# title: anti‸", "anti-king")], [None, None]);
    }
}
