//! The headers that give each cell a label: `regions`, and `cages` with their `sums`.

use model::phrases::{counted, quoted};
use model::rules::kinds::{CAGE, REGIONS};
use model::rules::{Kind, LARGEST_NUMBER, Rule};
use model::{GridShape, MIN_SIZE};

use super::statement::WrittenRule;
use crate::lex::is_square;
use crate::lex::rule::{folded, without_remark, words};
use crate::section::problem::Problem;
use crate::{Line, Span};

fn words_of(line: &Line, signs: &[char]) -> Vec<Span> {
    let Some(header) = line.header() else { return Vec::new() };
    let placed = |word: std::ops::Range<usize>| {
        Span::new(line.number, header.value_start + word.start..header.value_start + word.end)
    };
    let all = words(without_remark(header.value), signs).map(placed);
    all.filter(|word| !["|", ";"].contains(&&line.text[word.bytes()])).collect()
}

/// Its characters, unless it has one of these counts of words, which may be numbers of two digits.
fn labels_of(line: &Line, counts: [usize; 2]) -> Vec<(Span, &str)> {
    let mut labels = words_of(line, &['|', ';']);
    if !counts.contains(&labels.len()) || labels.iter().any(|word| word.bytes().len() > 2) {
        let chars = |word: Span| {
            let chars = line.text[word.bytes()].char_indices();
            chars.map(move |(at, c)| Span {
                start: word.start + at,
                end: word.start + at + c.len_utf8(),
                ..word
            })
        };
        labels = labels.into_iter().flat_map(chars).collect();
    }
    labels.into_iter().map(|span| (span, &line.text[span.bytes()])).collect()
}

/// Tells a map, whole or damaged, from remarks such as `regions: north and south`.
pub(super) fn is_map(lines: &[&Line]) -> bool {
    let is_regular = |line: &&&Line| {
        let lengths: Vec<_> = words_of(line, &['|', ';']).iter().map(|word| word.bytes().len()).collect();
        lengths.iter().all(|&length| length == lengths[0] || (length <= 2 && lengths[0] <= 2))
    };
    let labels: Vec<_> = lines.iter().filter(is_regular).flat_map(|line| labels_of(line, [0; 2])).collect();
    let most = MIN_SIZE - 1;
    (lines.len() >= most && labels.len() >= most * MIN_SIZE)
        || (labels.len() >= MIN_SIZE * MIN_SIZE && is_square(labels.len()))
}

pub(super) struct Map<'a> {
    /// For each cell.
    labels: Vec<(Span, &'a str)>,
}

impl<'a> Map<'a> {
    /// There is at least one line.
    pub fn read(lines: &[&'a Line], shape: &GridShape) -> Result<Self, Problem> {
        let lengths = Vec::from_iter(
            (0..shape.row_count()).map(|row| shape.row(row).len()).filter(|&length| length > 0),
        );
        let needed = |row: usize| lengths[row.min(lengths.len() - 1)];
        let rows = Vec::from_iter(
            lines.iter().enumerate().map(|(row, line)| labels_of(line, [needed(row), shape.cell_count()])),
        );
        if rows.iter().map(Vec::len).ne([shape.cell_count()]) {
            if let Some(row) = (0..rows.len()).find(|&row| rows[row].len() != needed(row)) {
                let message = format!(
                    "this row of the map has {}; it needs {}",
                    counted(rows[row].len(), "label"),
                    needed(row)
                );
                return Err(Problem::syntax(lines[row].span(), message));
            } else if rows.len() != lengths.len() {
                let message =
                    format!("this map has {}; its grid has {}", counted(rows.len(), "row"), lengths.len());
                return Err(Problem::syntax(lines[lengths.len().min(lines.len() - 1)].span(), message));
            }
        }
        Ok(Self { labels: rows.concat() })
    }

    pub fn spans(&self) -> Vec<Span> {
        self.labels.iter().map(|&(span, _)| span).collect()
    }

    /// A rule for each label but `.`, as `spelt` tells them apart.
    fn rules(&self, kind: &'static Kind, spelt: fn(&str) -> String) -> Vec<(String, WrittenRule)> {
        let mut all: Vec<(String, WrittenRule)> = Vec::new();
        for (cell, &(span, label)) in self.labels.iter().enumerate().filter(|(_, (_, label))| *label != ".") {
            let label = spelt(label);
            let index = all.iter().position(|(own, _)| *own == label).unwrap_or_else(|| {
                let rule = Rule::new(kind, Vec::new(), Vec::new(), 0);
                all.push((label, WrittenRule { rule, spans: Vec::new(), is_in_map: true }));
                all.len() - 1
            });
            all[index].1.rule.cells.push(cell);
            all[index].1.spans.push(span);
        }
        all
    }

    pub fn regions(&self) -> Vec<WrittenRule> {
        self.rules(&REGIONS, |label| folded(label).into()).into_iter().map(|(_, region)| region).collect()
    }

    pub fn cages(&self, sums: &[&Line], problems: &mut Vec<Problem>) -> Vec<WrittenRule> {
        let mut cages = self.rules(&CAGE, str::to_owned);
        for line in sums {
            let words = words_of(line, &['=', ';']);
            for entry in words.chunks(3) {
                let text = |index: usize| entry.get(index).map_or("", |word| &line.text[word.bytes()]);
                let span = Span { end: entry[entry.len() - 1].end, ..entry[0] };
                let sum = folded(text(2)).parse().ok().filter(|sum| (0..=LARGEST_NUMBER).contains(sum));
                let Some(sum) = sum.filter(|_| folded(text(1)) == "=") else {
                    let message = format!(
                        "{} is no label with its sum, such as a=15",
                        quoted(&line.text[span.bytes()])
                    );
                    problems.push(Problem::syntax(span, message));
                    break;
                };
                match cages.iter_mut().find(|(label, _)| label == text(0)).map(|(_, cage)| cage) {
                    Some(cage) if cage.rule.numbers.is_empty() => {
                        cage.rule.numbers.push(sum);
                        cage.spans.insert(0, span);
                    }
                    Some(_) => problems.push(Problem::syntax(
                        span,
                        format!("the cage {} has a sum already", quoted(text(0))),
                    )),
                    None => problems
                        .push(Problem::syntax(span, format!("the map has no cage {}", quoted(text(0))))),
                }
            }
        }
        cages.into_iter().map(|(_, cage)| cage).collect()
    }
}

/// `A` to `Z`, and then `AA` and on.
pub(crate) fn region_labels() -> impl Iterator<Item = String> + Clone {
    let pairs = ('A'..='Z').flat_map(|first| ('A'..='Z').map(move |second| format!("{first}{second}")));
    ('A'..='Z').map(String::from).chain(pairs)
}

/// The `regions` header of each row. Spaces stand where there is no cell.
pub(crate) fn region_headers(shape: &GridShape, label_of: impl Fn(usize) -> String) -> Vec<String> {
    let width = (0..shape.cell_count()).map(|cell| label_of(cell).len()).max().unwrap_or(1);
    let label = |place| format!("{:width$}", shape.cell_at(place).map(&label_of).unwrap_or_default());
    let rows = shape
        .bounds()
        .rows()
        .map(|row| Vec::from_iter(row.places().map(label)).join(if width > 1 { " " } else { "" }));
    rows.filter(|row| !row.trim().is_empty())
        .map(|row| format!("# {}: {}", REGIONS.key(), row.trim_end()))
        .collect()
}
