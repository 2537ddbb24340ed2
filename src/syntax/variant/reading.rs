//! From the lines above a grid to its rules.

use std::cell::RefCell;
use std::collections::HashMap;
use std::sync::Arc;

use model::GridShape;
use model::language::{MOST_WORK_IN_A_PUZZLE, key_of};
use model::phrases::quoted;
use model::rules::kinds::{CUSTOM, LABELS, NO_BOXES, NO_ROWS_OR_COLUMNS, REGIONS};
use model::rules::{
    Cells, Geometry, Kind, KindRef, MOST_CELLS_NAMED, MOST_RULES, Rule, Rules, VariantRules, kinds,
};

use super::code::{Code, Fault, ambiguous_key};
use super::items::{color_of_rules, items};
use super::maps::{Map, is_map};
use super::names::{key_meant_by, kind_called, nearest};
use super::statement::{Statement, WrittenRule};
use super::vocabulary::{is_reserved_key, shape_words};
use super::words::{Meaning, UNKNOWN, meaning, rule_words, says_classic, words_in};
use crate::lex::rule::without_remark;
use crate::section::problem::{Doubt, Problem};
use crate::{Line, Span};

/// A header with more faults than this is no attempt at rules.
const MOST_PROBLEMS: usize = 100;
const UNEXPLAINED_DRAWINGS: &str = "a drawing may stand for a rule; add a 'variant' header that says which rules to go \
                                    by, such as '# variant: classic' or '# variant: unknown'";

/// Whether the header may let its grid have a size that boxes would not.
pub(crate) fn may_remove_boxes(line: &Line) -> bool {
    let removes = |word: &str| match meaning(word) {
        Some(Meaning::Rules(kinds) | Meaning::Label(kinds)) => kinds == [&NO_BOXES] || kinds == [&REGIONS],
        _ => false,
    };
    line.has_key(REGIONS.key())
        || line
            .value_of("variant")
            .is_some_and(|value| words_in(value).into_iter().any(|word| removes(&value[word])))
}

type RulesRead = (Rules, Arc<Statement>, Vec<Problem>);

/// All that can be read without the size of the grid.
#[derive(Default)]
pub(crate) struct RuleHeaders {
    lines: Vec<Line>,
    /// Those of drawings, fog and the solution check.
    presentation_lines: Vec<Line>,
    labels: Vec<(Span, String, Vec<&'static Kind>)>,
    code: Code,
    /// Where the `variant` header says that there is code.
    custom: Option<Span>,
    statement: Statement,
    /// For the puzzles that share their lines.
    latest: RefCell<Option<(GridShape, RulesRead)>>,
}

impl RuleHeaders {
    /// `None` if the lines say nothing of rules.
    pub fn read(above: &[Line], problems: &mut Vec<Problem>) -> Option<Self> {
        let (mut headers, known) = (Self { code: Code::read(above), ..Self::default() }, problems.len());
        headers.statement.own_kinds = headers.code.kinds();
        let is_variant =
            above.iter().any(|line| line.value_of("variant").is_some_and(|value| !value.is_empty()));
        let has_map = |key| is_map(&above.iter().filter(|line| line.has_key(key)).collect::<Vec<_>>());
        let (has_regions, has_cages) = (has_map(REGIONS.key()), has_map("cages"));
        let words = above.iter().filter_map(|line| line.value_of("variant"));
        let words =
            words.flat_map(|value| words_in(value).into_iter().take(MOST_PROBLEMS).map(|word| &value[word]));
        let is_label =
            |word: &&str| matches!(meaning(word), Some(Meaning::Label(all)) if all[0].is_in_library);
        let named_kinds = Vec::from_iter(words.filter(is_label).take(MOST_PROBLEMS));
        for (index, line) in above.iter().enumerate() {
            let Some(header) = line.header().filter(|_| !headers.code.has_line(line.number)) else {
                continue;
            };
            let is_defined = headers.code.kind_named(header.key).is_some();
            let is_mapped = match () {
                () if header.is(REGIONS.key()) => has_regions,
                () => has_cages && (header.is("cages") || header.is("sums")),
            };
            if header.is("variant") {
                headers.read_words(line, problems);
            } else if header.is("rules") {
                headers.read_prose(&above[index..], is_variant, problems);
            } else if header.is_presentation() || header.is_solution_check() {
                headers.presentation_lines.push(line.clone());
            } else if let Some(problem) = ambiguous_key(line, &header).filter(|_| is_defined) {
                headers.code.faults.push((problem, None));
            } else if (is_defined && !is_reserved_key(&key_of(header.key)))
                || header.is_surely_a_rule()
                || is_mapped
                || (is_variant && header.has_key_of_a_rule())
                || named_kinds.iter().any(|key| header.is(key))
            {
                headers.lines.push(line.clone());
            } else if header.is_unknown_rule() {
                headers.read_unknown_rule(line, problems);
            }
        }
        let drawing = headers.presentation_lines.iter().find(|line| !is_variant && line.is_drawing());
        problems.extend(drawing.map(|line| Problem::unsupported(line.span(), UNEXPLAINED_DRAWINGS)));
        if headers.statement.prose.iter().all(|line| says_classic(line)) {
            headers.statement.prose.clear();
        }
        headers.statement.has_unknown_rules = problems.len() > known;
        let says_something = !headers.lines.is_empty()
            || !headers.presentation_lines.is_empty()
            || !headers.labels.is_empty()
            || !headers.code.is_empty()
            || !headers.code.faults.is_empty()
            || headers.custom.is_some();
        (says_something || headers.statement != Statement::default()).then_some(headers)
    }

    fn read_words(&mut self, line: &Line, problems: &mut Vec<Problem>) {
        let Some(header) = line.header() else { return };
        for bytes in words_in(header.value).into_iter().take(MOST_RULES) {
            let word = &header.value[bytes.clone()];
            let span =
                Span::new(line.number, header.value_start + bytes.start..header.value_start + bytes.end);
            let written =
                |kind| WrittenRule { rule: Rule::everywhere(kind), spans: vec![span], is_in_map: false };
            match meaning(word) {
                Some(Meaning::Rules(kinds)) => self.statement.written.extend(kinds.into_iter().map(written)),
                Some(Meaning::Label(kinds)) => self.labels.push((span, word.to_owned(), kinds)),
                Some(Meaning::Custom) => self.custom = Some(span),
                Some(Meaning::Shape) => {}
                None => {
                    let meant = word_meant_by(word);
                    self.statement.corrections.extend(meant.map(|meant| (span, meant.to_owned())));
                    self.statement
                        .unread
                        .push(format!("variant: {}", without_remark(&header.value[bytes.start..])));
                    return problems.push(Problem::unsupported(span, unknown_word(word, meant)));
                }
            }
        }
    }

    fn read_unknown_rule(&mut self, line: &Line, problems: &mut Vec<Problem>) {
        let Some(header) = line.header() else { return };
        self.statement.unread.push(format!("{}: {}", header.key, header.value));
        if problems.len() >= MOST_PROBLEMS {
            return;
        }
        let span = Span::new(line.number, header.key_bytes());
        let meant = nearest(header.key, self.code.keys()).or_else(|| key_meant_by(header.key));
        let advice = match meant {
            Some(key) => format!("it may be meant as '{key}'"),
            None => "if this line is only a remark, begin it with '//'".to_owned(),
        };
        self.statement.corrections.extend(meant.map(|key| (span, key.to_owned())));
        problems.push(Problem::unsupported(
            span,
            format!("{} is no rule that is known; {advice}", quoted(header.key)),
        ));
    }

    /// From the `rules` header on. If that is empty, the prose is in the lines below it.
    fn read_prose(&mut self, lines: &[Line], is_variant: bool, problems: &mut Vec<Problem>) {
        let Some(header) = lines[0].header() else { return };
        let below =
            lines[1..].iter().take_while(|line| line.may_be_prose()).filter(|_| header.value.is_empty());
        let below = below
            .map(|line| (line.span(), line.body().trim_start_matches(['#', '/', ';', ' ', '\t']).trim_end()));
        let own = (
            Span::new(lines[0].number, header.value_start..header.value_start + header.value.len()),
            header.value,
        );
        let prose: Vec<_> = [own].into_iter().chain(below).filter(|(_, text)| !text.is_empty()).collect();
        if let Some(&(span, text)) = prose.iter().find(|(_, text)| !says_classic(text) && !is_variant) {
            let message = format!(
                "{} is not supported; rules in prose cannot be checked or solved, unless a 'variant' header says which \
                 rules to go by",
                quoted(text)
            );
            problems.push(Problem::unsupported(span, message));
        }
        self.statement.prose.extend(prose.into_iter().map(|(_, text)| text.to_owned()));
    }

    fn with_key(&self, key: &str) -> Vec<&Line> {
        self.lines.iter().filter(|line| line.has_key(key)).collect()
    }

    /// Even if the regions that should take their place are missing.
    pub fn removes_boxes(&self) -> bool {
        !self.with_key(REGIONS.key()).is_empty()
            || self.labels.iter().any(|(.., kinds)| *kinds == [&REGIONS])
            || self.statement.written.iter().any(|written| *written.rule.kind == NO_BOXES)
    }

    pub fn removes_lines(&self) -> bool {
        self.statement.written.iter().any(|written| *written.rule.kind == NO_ROWS_OR_COLUMNS)
    }

    /// Those that are sound, together with the rules that a link has `packed`.
    pub fn rules(
        &self,
        shape: &GridShape,
        packed: &[Rule],
        problems: &mut Vec<Problem>,
    ) -> (Rules, Arc<Statement>) {
        let known = self
            .latest
            .take()
            .filter(|(own, _)| own == shape && packed.is_empty())
            .map(|(_, outcome)| outcome);
        let (rules, statement, faults) = known.unwrap_or_else(|| self.outcome(shape, packed));
        problems.extend(faults.iter().cloned());
        self.latest
            .replace(packed.is_empty().then(|| (shape.clone(), (rules.clone(), statement.clone(), faults))));
        (rules, statement)
    }

    fn outcome(&self, shape: &GridShape, packed: &[Rule]) -> RulesRead {
        let (mut statement, mut problems) = (self.statement.clone(), Vec::new());
        let mut map = |key, problems: &mut Vec<Problem>| {
            let lines = Some(self.with_key(key)).filter(|lines| !lines.is_empty())?;
            let map = Map::read(&lines, shape).map_err(|problem| problems.push(problem)).ok()?;
            statement.maps.push(map.spans());
            Some(map)
        };
        let (regions, cages) = (map(REGIONS.key(), &mut problems), map("cages", &mut problems));
        let bare = VariantRules::default().geometry(shape);
        let mut written = sound(regions.map(|map| map.regions()).unwrap_or_default(), &bare, &mut problems);
        let frame = [(self.removes_boxes(), &NO_BOXES), (self.removes_lines(), &NO_ROWS_OR_COLUMNS)];
        let frame = Vec::from_iter(frame.into_iter().filter(|it| it.0).map(|it| Rule::everywhere(it.1)));
        let all = |written: &[WrittenRule]| -> VariantRules {
            written.iter().map(|it| &it.rule).chain(packed).chain(&frame).cloned().collect()
        };
        let (geometry, sums) = (all(&written).geometry(shape), self.with_key("sums"));
        let mut others = std::mem::take(&mut statement.written);
        match cages {
            Some(map) => others.extend(map.cages(&sums, &mut problems)),
            None if !self.with_key("cages").is_empty() => {}
            None => problems.extend(
                sums.first().map(|line| Problem::syntax(line.span(), "these sums need a 'cages' map")),
            ),
        }
        written.extend(sound(others, &geometry, &mut problems));
        let mut faults = self.code.faults.clone();
        self.read_items(&geometry, &mut written, &mut faults);
        for (problem, correction) in faults {
            statement.corrections.extend(correction.map(|correction| (problem.span, correction)));
            problems.push(problem);
        }
        if problems.is_empty() {
            for (word, problem) in self.missing_rules(&all(&written)) {
                statement.unread.push(format!("variant: {word}"));
                problems.push(problem);
            }
            statement.has_unknown_rules |= !problems.is_empty();
        } else {
            // The rule that could not be read may be the one that excuses two cells.
            written.retain(|it| !it.rule.kind.heeds_others);
        }
        statement.read_presentation(&self.presentation_lines, &geometry, &mut problems);
        let mut colors = HashMap::new();
        for line in &self.lines {
            match color_of_rules(line) {
                Ok(color) => colors.extend(color.map(|color| (line.number, color))),
                Err(problem) => problems.push(problem),
            }
        }
        let colored =
            written.iter().filter_map(|it| Some((it.rule.clone(), *colors.get(&it.spans[0].line)?)));
        statement.presentation.rule_colors.extend(colored);
        problems.truncate(MOST_PROBLEMS);
        written.sort_by_key(|it| it.spans[0]);
        (Rules::new(shape, all(&written)), Arc::new(Statement { written, ..statement }), problems)
    }

    fn kind_of(&self, line: &Line) -> Option<KindRef> {
        let key = line.header()?.key;
        match self.code.kind_named(key).filter(|_| !is_reserved_key(&key_of(key))) {
            Some(own) => own.cloned(),
            None => kinds::named(key).filter(|kind| kind.cells != Cells::Map).map(KindRef::from),
        }
    }

    fn read_items(&self, geometry: &Geometry, written: &mut Vec<WrittenRule>, faults: &mut Vec<Fault>) {
        let is_no_map = |line: &&Line| line.header().is_some_and(|header| !header.has_key_of_a_map());
        let uses = self
            .lines
            .iter()
            .filter(is_no_map)
            .filter_map(|line| Some(items(self.kind_of(line)?, line, geometry)));
        let (mut named, mut work) = (0, 0);
        for item in self.code.requirements().map(Ok).chain(uses.flatten()) {
            let item = match item {
                Ok(item) => item,
                Err(_) if faults.len() >= MOST_PROBLEMS => return,
                Err(problem) => {
                    faults.push((problem, None));
                    continue;
                }
            };
            named += item.rule.cells.len();
            if written.len() >= MOST_RULES || named > MOST_CELLS_NAMED {
                return faults.push((Problem::too_many_rules(item.spans[0]), None));
            }
            work += item.rule.expansion(geometry).map_or(0, |expansion| expansion.work());
            match self.code.fault_in(&item.rule, geometry) {
                Some(fault) if faults.contains(&fault) => {}
                Some(fault) => faults.push(fault),
                None => match item.rule.kind.definition.as_ref().and_then(|_| item.rule.fault(geometry)) {
                    Some((_, cause)) => faults.push((Problem::syntax(item.spans[0], cause), None)),
                    None => written.push(item.clone()),
                },
            }
            if work > MOST_WORK_IN_A_PUZZLE {
                let message = format!(
                    "together, the defined rules take more than the limit of {MOST_WORK_IN_A_PUZZLE} steps to unroll"
                );
                return faults.push((Problem::limit(item.spans[0], message), None));
            }
        }
    }

    /// Each with its label.
    fn missing_rules(&self, all: &VariantRules) -> Vec<(String, Problem)> {
        let has =
            |kind: &&Kind| all.iter().any(|rule| rule.kind == *kind) || !self.with_key(kind.key()).is_empty();
        let missing = self.labels.iter().filter(|(.., kinds)| !kinds.iter().any(has));
        let problem = |(span, word, kinds): &(Span, String, Vec<&Kind>)| {
            let (label, key) = (quoted(word), kinds[0].key());
            let message =
                format!("{label} names rules that are missing; add '# {key}: {}'", kinds[0].usage());
            (word.clone(), Problem::unsupported(*span, message))
        };
        let lacks_code = self.custom.filter(|_| self.code.is_empty()).map(|span| {
            let message =
                format!("'{CUSTOM}' names rules that are missing; add a 'define' or a 'require' header");
            (CUSTOM.to_owned(), Problem::unsupported(span, message))
        });
        missing.map(problem).chain(lacks_code).collect()
    }
}

fn sound(mut all: Vec<WrittenRule>, geometry: &Geometry, problems: &mut Vec<Problem>) -> Vec<WrittenRule> {
    all.retain(|it| {
        it.rule.fault(geometry).map(|(_, cause)| problems.push(Problem::syntax(it.spans[0], cause))).is_none()
    });
    all
}

/// For lines that no grid follows.
pub(crate) fn misplaced_rules(lines: &[Line]) -> Option<Doubt> {
    let first = lines.iter().find(|line| line.is_rule())?;
    Some(Doubt {
        span: first.span(),
        message: "this rule belongs to no puzzle; rules go above their grid".to_owned(),
    })
}

fn word_meant_by(word: &str) -> Option<&'static str> {
    let known = rule_words()
        .chain(LABELS.map(|(label, _)| label))
        .chain([CUSTOM])
        .chain(shape_words().map(|(word, _)| word))
        .chain(kinds::ALL.iter().map(|kind| kind.key()));
    nearest(word, known)
        .or_else(|| Some(kind_called(word)?.key()).filter(|key| !key.starts_with(kinds::DIAGONAL)))
}

fn unknown_word(word: &str, meant: Option<&str>) -> String {
    if word == UNKNOWN {
        return "not all the rules of this puzzle are known, so it can be played but gets no verdict"
            .to_owned();
    }
    let advice = match meant {
        Some(near) => format!("it may be meant as '{near}'"),
        None => format!(
            "the words are {}, and the keys of rules",
            rule_words().chain(LABELS.map(|it| it.0)).collect::<Vec<_>>().join(", ")
        ),
    };
    format!("{} is not supported; {advice}", quoted(word))
}
