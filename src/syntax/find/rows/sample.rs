//! The lines that a decision about a block may look at, and the rows that vote in it.

use model::MAX_SIZE;

use super::columns::WIDEST_PITCH;
use crate::Line;
use crate::lex::FEWEST_VOTERS;
use crate::lex::chars::plain;
use crate::lex::line::Kind;
use crate::reader::window::Lines;

/// Two of the largest grids, with a divider after every row, and their titles and labels.
const LOOKAHEAD: usize = 4 * MAX_SIZE + 8;
/// Lines of prose to look past: one damaged row, and the title of the next grid.
const MOST_TITLES: usize = 2;
const MOST_VOTERS: usize = 9;

/// Pulls the lines that a grid starting at `at` and its neighbour could take, and gives their end.
pub(in crate::find) fn look_ahead(lines: &mut dyn Lines, at: usize) -> Option<usize> {
    let (mut rows, mut titles, mut widest) = (0, 0, lines.get(at)?.census.cells());
    for index in at..at + LOOKAHEAD {
        let Some(line) = lines.get(index) else { return Some(index) };
        match &line.kind {
            Kind::Row => {
                rows += 1;
                widest = widest
                    .max(line.census.cells() + line.census.punctuation + line.text.len() / WIDEST_PITCH);
            }
            // Prose without letters or digits is a row such as `"","",""`, and no title.
            Kind::Prose if line.census.cells() > 0 => titles += 1,
            Kind::Record(record) if record.is_exact() => return Some(index + 1),
            _ => {}
        }
        if !line.could_be_a_row() || titles > MOST_TITLES || rows > 2 * widest.min(MAX_SIZE) + 2 {
            return Some(index + 1);
        }
    }
    Some(at + LOOKAHEAD)
}

/// Dashes, underscores and stars are blanks if two rows mix them with values, or no commoner blank is used.
pub(super) fn drawn_blanks(sample: &[&Line]) -> Vec<char> {
    let mixed = || sample.iter().filter(|row| row.filling().is_none());
    let users = |blank: char| mixed().filter(|row| row.content().chars().any(|c| plain(c) == blank)).count();
    let drawn = ['-', '_', '*'];
    let has_common_blank = users('.') + users('0') > 1 || drawn.iter().any(|&blank| users(blank) > 1);
    let least = if has_common_blank { 2 } else { mixed().count().min(1) };
    drawn.into_iter().filter(|&blank| users(blank) >= least).collect()
}

/// Whether no row mixes values and blanks.
pub(super) fn has_full_rows(sample: &[&Line]) -> bool {
    sample.iter().all(|row| row.filling().is_some() || row.census.blanks + row.census.zeros == 0)
}

/// The rows that vote on the reading. They stop early, since the next grid may be written another way.
pub(super) fn sample(lines: &[Line]) -> Vec<&Line> {
    let mut rows = 0;
    let paragraphs = lines.iter().take_while(|line| {
        rows += usize::from(line.kind == Kind::Row);
        !line.is_empty() || rows < FEWEST_VOTERS || (rows == FEWEST_VOTERS && lines[0].census.cells() > 4)
    });
    let mut sample: Vec<_> =
        nearby_rows(paragraphs.filter(|line| !line.is_empty())).take(MOST_VOTERS).collect();
    sample.truncate(sample.iter().take(FEWEST_VOTERS).map(|row| row.census.cells()).fold(4, usize::max));
    sample
}

/// Whether a line has separators or bars and nothing else, as a row of empty fields does.
pub(super) fn is_bare(line: &Line) -> bool {
    matches!(line.kind, Kind::Divider | Kind::Empty)
        && line.census.cells() == 0
        && !line.content().contains(['+', '='])
        && line.content().contains(|c| c != ' ')
}

/// The bare lines in and just above the grid that begins on the line `at`. They vote where clear rows are few.
pub(super) fn bare_voters(lines: &[Line], at: usize, clear_rows: usize) -> impl Iterator<Item = &Line> {
    let is_in_grid = |line: &&Line| matches!(line.kind, Kind::Row | Kind::Divider) || is_bare(line);
    let around =
        lines[at..].iter().take_while(is_in_grid).chain(lines[..at].iter().rev().take_while(is_in_grid));
    around.filter(|line| is_bare(line)).take(FEWEST_VOTERS.saturating_sub(clear_rows))
}

/// The rows up to the next header, one-line puzzle or title. One line of prose may be a damaged row.
pub(in crate::find) fn nearby_rows<'a>(
    lines: impl Iterator<Item = &'a Line>,
) -> impl Iterator<Item = &'a Line> {
    let mut before = 0;
    let content = lines.filter(|line| !matches!(line.kind, Kind::Divider | Kind::Comment)).enumerate();
    let content = content.take_while(move |&(index, line)| {
        before += usize::from(line.kind != Kind::Row);
        line.kind == Kind::Row || (line.kind == Kind::Prose && before == 1 && index <= FEWEST_VOTERS)
    });
    content.map(|(_, line)| line).filter(|line| line.kind == Kind::Row)
}
