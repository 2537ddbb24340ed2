//! The colours that a player gives to cells, in a header such as `colors: red r1c1-3; blue r5c5`.
//!
//! They are notes: a fault in the header leaves the puzzle fit to solve, and its text outlasts every edit.

use model::phrases::quoted;
use model::rules::{Geometry, Ink, runs};

use crate::lex::rule::{RuleToken, folded, rule_tokens, without_remark};
use crate::section::problem::Doubt;
use crate::variant::{NO_RUN, cells_of_run};
use crate::write::removal;
use crate::{Edit, Line, Section, Span};

pub const PALETTE: [(&str, Ink); 9] = [
    ("red", Ink::Red),
    ("orange", Ink::Orange),
    ("yellow", Ink::Yellow),
    ("green", Ink::Green),
    ("teal", Ink::Teal),
    ("blue", Ink::Blue),
    ("purple", Ink::Purple),
    ("pink", Ink::Pink),
    ("grey", Ink::Grey),
];

/// The text between two semicolons.
struct ColorItem {
    span: Span,
    reading: Result<(Ink, Vec<usize>), Doubt>,
}

fn items(line: &Line, geometry: &Geometry) -> Vec<ColorItem> {
    let Some(header) = line.header() else { return Vec::new() };
    let start = header.value_start;
    let tokens: Vec<_> = rule_tokens(header.value)
        .map(|(bytes, token)| (Span::new(line.number, start + bytes.start..start + bytes.end), token))
        .collect();
    let item = |tokens: &[(Span, RuleToken)]| {
        let (&(name, _), places) = tokens.split_first()?;
        Some(ColorItem {
            span: Span { end: tokens.last()?.0.end, ..name },
            reading: read(line, name, places, geometry),
        })
    };
    tokens.split(|(_, token)| *token == RuleToken::Sign(';')).filter_map(item).collect()
}

fn read(
    line: &Line,
    name: Span,
    places: &[(Span, RuleToken)],
    geometry: &Geometry,
) -> Result<(Ink, Vec<usize>), Doubt> {
    let doubt = |span: Span, cause: &str| Doubt {
        span,
        message: format!("{} {cause}", quoted(&line.text[span.bytes()])),
    };
    let word = folded(&line.text[name.bytes()]).replace("gray", "grey");
    let Some(&(_, ink)) = PALETTE.iter().find(|(own, _)| *own == word) else {
        let names = PALETTE.map(|(name, _)| name).join(", ");
        return Err(doubt(name, &format!("is no colour; the colours are {names}")));
    };
    let mut cells = Vec::new();
    for &(span, token) in places {
        let RuleToken::Run(from, to) = token else { return Err(doubt(span, NO_RUN)) };
        cells.extend(cells_of_run(geometry, from, to).map_err(|cause| doubt(span, &cause))?);
    }
    if cells.is_empty() { Err(doubt(name, "has no cells after it")) } else { Ok((ink, cells)) }
}

impl Section {
    fn color_headers(&self) -> impl Iterator<Item = (&Line, Vec<ColorItem>)> {
        let lines =
            self.split_at_grid().0.iter().filter(|line| line.header().is_some_and(|it| it.is_colors()));
        lines.filter_map(|line| Some((line, items(line, &self.puzzle.as_ref()?.rules().geometry))))
    }

    /// One for each cell. Of two for the same cell, the later counts.
    pub fn cell_colors(&self) -> Vec<Option<Ink>> {
        let mut colors = vec![None; self.puzzle.as_ref().map_or(0, |puzzle| puzzle.spans.len())];
        let items = self.color_headers().flat_map(|(_, items)| items);
        for (ink, cells) in items.filter_map(|item| item.reading.ok()) {
            cells.into_iter().for_each(|cell| colors[cell] = Some(ink));
        }
        colors
    }

    pub fn has_color_header(&self) -> bool {
        self.color_headers().next().is_some()
    }

    /// The first of each header.
    pub(crate) fn faults_in_colors(&self) -> Vec<Doubt> {
        let first = |(_, items): (_, Vec<ColorItem>)| items.into_iter().find_map(|item| item.reading.err());
        self.color_headers().filter_map(first).collect()
    }

    /// The header for the colours, if any cell has one.
    pub fn color_header(&self, colors: &[Option<Ink>]) -> Option<String> {
        let items = self.color_items(colors);
        (!items.is_empty()).then(|| format!("# colors: {}", items.join("; ")))
    }

    fn color_items(&self, colors: &[Option<Ink>]) -> Vec<String> {
        let size = self.puzzle.as_ref().map_or(0, |puzzle| puzzle.shape().size());
        let item = |&(name, ink): &(&str, Ink)| {
            let cells: Vec<_> = (0..colors.len()).filter(|&cell| colors[cell] == Some(ink)).collect();
            (!cells.is_empty()).then(|| format!("{name} {}", runs(&cells, size)))
        };
        PALETTE.iter().filter_map(item).collect()
    }

    /// The edits, in reading order, that make the headers which it has say these colours. The first gets them all.
    pub fn edits_to_colors(&self, colors: &[Option<Ink>]) -> Vec<Edit> {
        if self.cell_colors() == colors {
            return Vec::new();
        }
        let mut unwritten = self.color_items(colors);
        let edit = |(line, items): (&Line, Vec<ColorItem>)| {
            let header = line.header()?;
            let end = header.value_start + without_remark(header.value).len();
            let faulty = items.iter().filter(|item| item.reading.is_err());
            let mut kept = std::mem::take(&mut unwritten);
            kept.extend(faulty.map(|item| line.text[item.span.bytes()].to_owned()));
            let remark = line.body()[end..].trim();
            Some(match () {
                () if !kept.is_empty() => {
                    Edit::new(Span::new(line.number, header.value_start..end), kept.join("; "))
                }
                () if remark.is_empty() => removal(line),
                () => Edit::new(Span::new(line.number, line.start()..line.body().len()), remark),
            })
        };
        self.color_headers().filter_map(edit).collect()
    }
}
