//! Stretches the dividers and labels of a frame to fit its rows.

use super::table::{RowTemplate, width};
use crate::lex::chars::{is_bar, is_space, is_stroke};

/// Where a frame's lines have to meet the rows, in character columns.
pub(super) struct Guides {
    bars: Vec<usize>,
    /// Before each cell and after the last: the bar there, or the middle of the gap.
    edges: Vec<usize>,
    starts: Vec<usize>,
    end: usize,
}

impl Guides {
    pub fn new(template: &RowTemplate, row: &str) -> Self {
        let bars: Vec<_> = row.chars().enumerate().filter(|&(_, c)| is_bar(c)).map(|(at, _)| at).collect();
        let (starts, end) = (template.starts(), width(row.trim_end()));
        let ends =
            std::iter::once(0).chain(starts.iter().zip(&template.widths).map(|(start, width)| start + width));
        let edge = |(from, &to): (usize, &usize)| {
            bars.iter().copied().find(|bar| (from..to).contains(bar)).unwrap_or((from + to) / 2)
        };
        let edges = ends.zip(starts.iter().chain([&end])).map(edge).collect();
        Self { bars, edges, starts, end }
    }

    /// A divider whose junctions cannot be paired with the rows stays as it is.
    pub fn divider(&self, divider: &str, rows_moved: bool) -> Option<String> {
        let chars: Vec<char> = divider.trim_end().chars().collect();
        // In Markdown, colons align a column.
        let is_filling =
            |c: char| is_stroke(c) || is_space(c) || c == '_' || (c == ':' && divider.contains('|'));
        let junctions: Vec<_> = (0..chars.len()).filter(|&at| !is_filling(chars[at])).collect();
        let targets = [&self.bars, &self.edges, &Vec::new()]
            .into_iter()
            .find(|targets| targets.len() == junctions.len())?
            .clone();
        if junctions == targets && !rows_moved {
            return None;
        }
        let (mut fitted, mut from) = (Vec::new(), 0);
        for (&junction, &target) in junctions.iter().zip(&targets) {
            fitted.extend(resized(&chars[from..junction], target.checked_sub(fitted.len())?));
            fitted.push(chars[junction]);
            from = junction + 1;
        }
        if from < chars.len() {
            fitted.extend(resized(&chars[from..], self.end.saturating_sub(fitted.len()).max(1)));
        }
        Some(fitted.into_iter().collect())
    }

    /// Column labels, each over its column.
    pub fn labels(&self, line: &str) -> Option<String> {
        let labels: Vec<_> = line.split_whitespace().collect();
        let place = |text: String, (label, &start): (&&str, &usize)| {
            let gap = start.saturating_sub(width(&text)).max(usize::from(!text.is_empty()));
            text + &" ".repeat(gap) + label
        };
        (labels.len() == self.starts.len())
            .then(|| labels.iter().zip(&self.starts).fold(String::new(), place))
    }
}

/// Grows or shrinks in the middle, so that the ends keep their look.
fn resized(piece: &[char], length: usize) -> Vec<char> {
    let (kept, middle) = (piece.len().min(length), piece.get(piece.len() / 2).copied().unwrap_or(' '));
    let (head, tail) = (kept / 2, kept - kept / 2);
    let filling = std::iter::repeat_n(middle, length - kept);
    piece[..head].iter().copied().chain(filling).chain(piece[piece.len() - tail..].iter().copied()).collect()
}
