//! The headers that give each cell a label: `regions`, and `cages` with their `sums`.

use model::phrases::{counted, quoted};
use model::rules::kinds::{CAGE, REGIONS};
use model::rules::{Kind, LARGEST_NUMBER, Rule};

use super::statement::WrittenRule;
use crate::lex::is_square;
use crate::lex::rule::{folded, without_remark, words};
use crate::section::problem::Problem;
use crate::{Line, Span};

const SMALLEST_SIDE: usize = 4;

fn words_of(line: &Line, signs: &[char]) -> Vec<Span> {
    let Some(header) = line.header() else { return Vec::new() };
    let placed = |word: std::ops::Range<usize>| {
        Span::new(line.number, header.value_start + word.start..header.value_start + word.end)
    };
    let all = words(without_remark(header.value), signs).map(placed);
    all.filter(|word| !["|", ";"].contains(&&line.text[word.bytes()])).collect()
}

/// Its characters, unless it has a word for each cell, which may be a number of two digits.
fn labels_of(line: &Line, size: usize) -> Vec<(Span, &str)> {
    let mut labels = words_of(line, &['|', ';']);
    if ![size, size * size].contains(&labels.len()) || labels.iter().any(|word| word.bytes().len() > 2) {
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
    let labels: Vec<_> = lines.iter().filter(is_regular).flat_map(|line| labels_of(line, 0)).collect();
    let most = SMALLEST_SIDE - 1;
    (lines.len() >= most && labels.len() >= most * SMALLEST_SIDE)
        || (labels.len() >= SMALLEST_SIDE * SMALLEST_SIDE && is_square(labels.len()))
}

pub(super) struct Map<'a> {
    /// For each cell.
    labels: Vec<(Span, &'a str)>,
}

impl<'a> Map<'a> {
    /// There is at least one line.
    pub fn read(lines: &[&'a Line], size: usize) -> Result<Self, Problem> {
        let rows: Vec<_> = lines.iter().map(|line| labels_of(line, size)).collect();
        if rows.iter().map(Vec::len).ne([size * size]) {
            if let Some((line, row)) = lines.iter().zip(&rows).find(|(_, row)| row.len() != size) {
                let message =
                    format!("this row of the map has {}; it needs {size}", counted(row.len(), "label"));
                return Err(Problem::syntax(line.span(), message));
            } else if rows.len() != size {
                let message = format!("this map has {}; its grid has {size}", counted(rows.len(), "row"));
                return Err(Problem::syntax(lines[size.min(lines.len() - 1)].span(), message));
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
