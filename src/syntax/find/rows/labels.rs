//! Row and column labels: words that count up, such as `1 2 3`, `A B C` or `r1 r2 r3`.

use model::ClassicCells;

use crate::Line;
use crate::lex::chars::plain;
use crate::lex::cut::Cut;
use crate::lex::line::Kind;

pub(super) fn is_column_labels(line: &Line) -> bool {
    line.kind == Kind::Row && is_counting(line)
}

/// Whether the line is column labels, or the alphabet of the grid below.
pub(super) fn is_counting(line: &Line) -> bool {
    let text = line.content();
    let words: Vec<_> = Cut::loose_words(text).map(|word| &text[word]).collect();
    let characters = || {
        let each = |word: &&str| word.chars().map(String::from).collect::<Vec<_>>();
        words.iter().flat_map(each).collect::<Vec<_>>()
    };
    let counts =
        |labels: &[&str]| labels.len() >= 4 && starts_a_count(labels[0]) && steps(labels) + 1 == labels.len();
    counts(&words) || counts(&characters().iter().map(String::as_str).collect::<Vec<_>>())
}

/// The same for the first row of a 9x9 whose cells are known.
#[inline(always)]
pub(in crate::find) fn could_be_labels(cells: &ClassicCells) -> bool {
    cells[..9].windows(2).all(|pair| pair[0] + 1 == pair[1])
}

/// Whether the rows begin, and whether they end, with labels or the dashes of a list. A damaged row or two do not change the answer.
pub(super) fn of_rows(rows: &[&Line]) -> [bool; 2] {
    let counts = |pick: fn(&str) -> Option<std::ops::Range<usize>>| {
        let labels: Vec<_> =
            rows.iter().filter_map(|row| Some(&row.content()[pick(row.content())?])).collect();
        // Three labels are too few to show counting, as in a 4x4 with a damaged row. They must then be like `r1`, which
        // is never a cell.
        if labels.len() == 3 {
            return labels
                .iter()
                .all(|label| label.len() > 1 && label.starts_with(['r', 'R']) && ordinal(label).is_some());
        }
        // Labels count up in steps of one. Allow for a damaged label, which breaks the step to it and the step from it.
        labels.len() >= 4 && steps(&labels) + if starts_a_count(labels[0]) { 3 } else { 2 } >= labels.len()
    };
    let is_a_list = rows.len() >= 3 && rows.iter().all(|row| row.content().trim_start().starts_with("- "));
    [is_a_list || counts(|text| Cut::loose_words(text).next()), counts(|text| Cut::loose_words(text).last())]
}

fn starts_a_count(label: &str) -> bool {
    matches!(ordinal(label), Some(Ordinal::Number(0 | 1) | Ordinal::Letter(b'a')))
}

/// How many labels follow the one before.
fn steps(labels: &[&str]) -> usize {
    let follows = |pair: &&[&str]| match (ordinal(pair[0]), ordinal(pair[1])) {
        (Some(Ordinal::Number(before)), Some(Ordinal::Number(after))) => after == before + 1,
        (Some(Ordinal::Number(9)), Some(Ordinal::Letter(b'a'))) => true,
        // Some leave out I, which looks like 1.
        (Some(Ordinal::Letter(before)), Some(Ordinal::Letter(after))) => {
            after == before + 1 || (before, after) == (b'h', b'j')
        }
        _ => false,
    };
    labels.windows(2).filter(follows).count()
}

enum Ordinal {
    Number(usize),
    Letter(u8),
}

fn ordinal(label: &str) -> Option<Ordinal> {
    let label: String = label.chars().take(8).map(|c| plain(c).to_ascii_lowercase()).collect();
    match *label.as_bytes() {
        [letter @ b'a'..=b'z'] => Some(Ordinal::Letter(letter)),
        _ => {
            let number = label.trim_start_matches(['r', 'o', 'w', 'c', 'l']).trim_end_matches('.');
            number.parse().ok().filter(|_| number.len() <= 2).map(Ordinal::Number)
        }
    }
}
