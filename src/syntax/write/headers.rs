//! Writes rules as headers, and moves those that are written.

use model::language::Definition;
use model::rules::kinds::REGIONS;
use model::rules::{Cells, Color, Rule, Rules};

use crate::links::Link;
use crate::presentation::writing::{color_name, cosmetic_headers};
use crate::values::shape_headers::shape_headers;
use crate::variant::{UNKNOWN, region_headers, region_labels, says_classic};
use crate::{Edit, Line, Notes, Presentation, Puzzle, Section};

/// Short rules of one kind share a line up to this length.
pub(super) const LONGEST_SHARED_LINE: usize = 80;

pub(super) fn is_short(rule: &Rule) -> bool {
    matches!(rule.kind.cells, Cells::Domino | Cells::Square | Cells::Outside) || rule.numbers.len() > 1
}

/// Each with a newline. There are none for the classic rules.
pub(super) fn all_headers(rules: &Rules) -> String {
    rule_headers(rules, rules.in_order().collect(), Presentation::NONE, (rules.words(), true), &[])
}

pub(super) fn start_of_header(rule: &Rule, color: Option<Color>) -> String {
    let color = color.map(|color| format!("color={} ", color_name(color)));
    format!("# {}: {}", rule.kind.key(), color.unwrap_or_default())
}

/// `words` are for the `variant` header. With them comes whether to state the shape.
fn rule_headers(
    rules: &Rules,
    mut chosen: Vec<&Rule>,
    presentation: &Presentation,
    (words, has_shape): (String, bool),
    prose: &[String],
) -> String {
    let (shape, mut variant) = (&rules.shape, (!words.is_empty()).then(|| format!("# variant: {words}")));
    // The kinds of rule that fog covers are for the solver to find.
    let mut lines = Vec::from_iter(variant.take_if(|_| presentation.fog.is_none()));
    lines.extend(shape_headers(shape).into_iter().filter(|_| has_shape).map(|header| format!("# {header}")));
    lines.extend(prose.iter().map(|line| format!("# rules: {line}")));
    if chosen.iter().any(|rule| *rule.kind == REGIONS) {
        let label = |cell| rules.geometry.region_of(cell).and_then(|region| region_labels().nth(region));
        lines.extend(region_headers(shape, |cell| label(cell).unwrap_or_else(|| ".".to_owned())));
    }
    // A fold over what fog hides leaves its first line in view.
    let fog = presentation.fog.iter().flat_map(|fog| fog.headers(shape));
    lines.extend(fog.map(|header| format!("# {header}")));
    lines.extend(variant);
    let code = Definition::needed_by(chosen.iter().copied()).into_iter().flat_map(Definition::headers);
    lines.extend(code.map(|header| format!("# {header}")));
    let color_of = |rule: &Rule| presentation.rule_colors.get(rule).copied();
    chosen.chunk_by_mut(|a, b| a.kind == b.kind).for_each(|alike| alike.sort_by_key(|rule| color_of(rule)));
    let mut last_start = String::new();
    for rule in chosen.into_iter().filter(|rule| !matches!(rule.kind.cells, Cells::Everywhere | Cells::Map)) {
        let (start, notation) = (start_of_header(rule, color_of(rule)), rule.notation(shape));
        match lines.last_mut().filter(|_| is_short(rule) && last_start == start) {
            Some(last) if last.len() + notation.len() + 2 <= LONGEST_SHARED_LINE => {
                *last += &format!("; {notation}")
            }
            _ => lines.push(format!("{start}{notation}")),
        }
        last_start = start;
    }
    lines.extend(cosmetic_headers(&presentation.cosmetics).into_iter().map(|header| format!("# {header}")));
    lines.into_iter().map(|line| line + "\n").collect()
}

impl Puzzle {
    /// All that it says of its rules, known or not, with a newline after each header.
    pub fn rule_headers(&self) -> String {
        let needs_check = self.has_unknown_rules() || self.presentation().fog.is_some();
        self.headers_without_check() + &self.check_header().filter(|_| needs_check).unwrap_or_default()
    }

    pub(super) fn headers_without_check(&self) -> String {
        self.headers_for(self.rules().in_order().collect(), self.prose(), self.presentation())
    }

    fn check_header(&self) -> Option<String> {
        Some(format!("# {}\n", self.solution_check()?.header()))
    }

    fn headers_for(&self, rules: Vec<&Rule>, prose: &[String], presentation: &Presentation) -> String {
        let unread = self.unread_headers();
        let words = unread.iter().filter_map(|header| header.strip_prefix("variant: "));
        let known = Some(self.rules().words()).filter(|words| !words.is_empty());
        let words = known.as_deref().into_iter().chain(words).collect::<Vec<_>>().join(", ");
        // Prose and drawings count as unknown rules unless there is this header.
        let words =
            if words.is_empty() && self.may_have_unchecked_rules() { "classic".to_owned() } else { words };
        let others = unread.iter().filter(|header| !header.starts_with("variant: "));
        std::iter::once(rule_headers(self.rules(), rules, presentation, (words, true), prose))
            .chain(others.map(|header| format!("# {header}\n")))
            .collect()
    }

    /// Those that keep it from a verdict, without their `#`.
    pub(crate) fn unread_headers(&self) -> Vec<String> {
        let written = self.statement.as_ref().map(|it| it.unread.clone()).filter(|it| !it.is_empty());
        written.unwrap_or_else(|| {
            self.has_unknown_rules().then(|| format!("variant: {UNKNOWN}")).into_iter().collect()
        })
    }
}

impl Section {
    /// What the headers above the grid leave unsaid: all that a link holds, the rules of a puzzle that shares the
    /// lines of the first, or just the word that keeps older versions from solving a variant as a classic.
    pub fn missing_headers(&self) -> String {
        let Some(puzzle) = &self.puzzle else { return String::new() };
        let Some(statement) = puzzle.statement.as_deref() else {
            return if puzzle.has_unstated_shape || self.rank() > 0 {
                all_headers(puzzle.rules())
            } else {
                String::new()
            };
        };
        let (rules, above) = (puzzle.rules(), self.split_at_grid().0);
        let is_missing = |rule: &&Rule| statement.place_of(rule).is_none();
        let missing: Vec<_> = rules.in_order().filter(is_missing).collect();
        let is_named = |line: &Line| line.value_of("variant").is_some_and(|words| !says_classic(words));
        let Some(packing) = &statement.packing else {
            if self.rank() > 0 {
                return puzzle.rule_headers();
            }
            let words = match () {
                () if above.iter().any(is_named) && puzzle.has_unstated_shape => {
                    rules.shape.words().join(", ")
                }
                () if above.iter().any(is_named) => String::new(),
                () if statement.has_unknown_rules
                    && statement.unread.is_empty()
                    && !puzzle.may_have_unchecked_rules() =>
                {
                    UNKNOWN.to_owned()
                }
                () => rules.words(),
            };
            return rule_headers(rules, missing, Presentation::NONE, (words, puzzle.has_unstated_shape), &[]);
        };
        let credits = [("title", &packing.title), ("author", &packing.author)];
        let credits = credits.into_iter().filter(|(key, _)| !above.iter().any(|line| line.has_key(key)));
        let credits = credits.filter_map(|(key, value)| Some(format!("# {key}: {}\n", value.as_ref()?)));
        let has_check =
            above.iter().any(|line| line.header().is_some_and(|header| header.is_solution_check()));
        let check = puzzle.check_header().filter(|_| !has_check);
        credits
            .chain([puzzle.headers_for(missing, &packing.prose, &packing.presentation)])
            .chain(check)
            .chain(packing.notes.headers(&rules.shape).into_iter().map(|header| format!("# {header}\n")))
            .collect()
    }

    /// The headers that name a shape which was only told by its outline. Once it is played, that may tell less.
    pub fn missing_shape_headers(&self) -> String {
        let Some(shape) = self
            .puzzle
            .as_ref()
            .filter(|it| it.has_unstated_shape && it.shape().is_overlapping())
            .map(Puzzle::shape)
        else {
            return String::new();
        };
        let headers =
            [format!("variant: {}", shape.words().join(", "))].into_iter().chain(shape_headers(shape));
        headers.map(|header| format!("# {header}\n")).collect()
    }

    /// For the givens alone, if `with_work` is false.
    pub fn link<'a>(&self, puzzle: &'a Puzzle, with_work: bool) -> Link<'a> {
        let (grid, marks) =
            if with_work { (&puzzle.grid, &*puzzle.marks) } else { (puzzle.givens(), &[][..]) };
        let headers = puzzle.headers_for(puzzle.rules().in_order().collect(), &[], puzzle.presentation());
        Link {
            givens: puzzle.givens(),
            grid,
            marks,
            notes: if with_work { self.notes() } else { Notes::default() },
            title: self.title(),
            author: self.author(),
            prose: puzzle.prose().to_vec(),
            unread_headers: puzzle.unread_headers(),
            presentation: puzzle.presentation(),
            headers: headers.lines().map(|line| line.trim_start_matches("# ").to_owned()).collect(),
            solution_check: puzzle.solution_check(),
            solution: None,
            losses: puzzle
                .packing()
                .filter(|packing| packing.has_unread_parts())
                .and_then(|_| puzzle.losses()),
        }
    }

    /// The edits to the headers, in reading order, and the rules that they then state, once each cell has moved to its
    /// image. `None` if a rule would mean something else.
    pub fn moved_rules(&self, image: &dyn Fn(usize) -> usize) -> Option<(Vec<Edit>, Rules)> {
        let puzzle = self.puzzle.as_ref()?;
        let (rules, shape) = (puzzle.rules(), puzzle.shape());
        let images: Vec<_> =
            rules.variant_rules.iter().map(|rule| rules.moved(rule, image)).collect::<Option<_>>()?;
        let moved = Rules::new(&rules.shape, images.iter().cloned().collect());
        let has_more = !puzzle.presentation().is_empty() || puzzle.solution_check().is_some();
        let Some(statement) = puzzle.statement.as_ref().filter(|_| moved != *rules || has_more) else {
            return Some((Vec::new(), moved));
        };
        let is_unwritten = |rule: &Rule| statement.place_of(rule).is_none() && *rule.kind == REGIONS;
        if self.share.is_some() || statement.packing.is_some() || rules.variant_rules.iter().any(is_unwritten)
        {
            return None;
        }
        let text = |span: crate::Span| &self.line(span.line).text[span.bytes()];
        let mut edits = self.moved_presentation(puzzle, image);
        for written in statement.written.iter().filter(|written| !written.is_in_map) {
            let known = rules.variant_rules.binary_search(&written.rule).ok().map(|at| images[at].clone());
            let (span, rule) = (written.spans[0], known.or_else(|| rules.moved(&written.rule, image))?);
            if rule.kind.cells != Cells::Everywhere {
                edits.push(Edit::new(span, rule.notation(shape)));
            } else if !moved.variant_rules.contains(&written.rule) {
                edits.push(Edit::new(span, rule.kind.key()));
            }
        }
        for labels in &statement.maps {
            edits.extend(
                labels.iter().enumerate().map(|(cell, &span)| Edit::new(labels[image(cell)], text(span))),
            );
        }
        edits.sort_by_key(|edit| edit.range.start);
        Some((edits, moved))
    }
}
