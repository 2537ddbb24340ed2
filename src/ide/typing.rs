//! Keys inside a complete grid: typing replaces a cell, deleting blanks it, and others move from cell to cell.

use serde::Deserialize;

use crate::syntax::{Edit, Point, Puzzle, Section, Span, Symbols};

#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) enum Key {
    Text(String),
    Backspace,
    Delete,
    Next,
    Previous,
    Left,
    Right,
    Up,
    Down,
}

pub(crate) struct Typed {
    pub edits: Vec<Edit>,
    /// In the text after the edits: the line, and the text before the cursor on it.
    pub cursor: (usize, String),
}

/// `None` if the key should do what it usually does.
pub(crate) fn press(section: &Section, at: Point, key: &Key) -> Option<Typed> {
    let puzzle = section.readable_puzzle()?;
    let (size, last) = (puzzle.shape().size(), puzzle.spans.len() - 1);
    let in_line = || (0..=last).filter(|&cell| span(puzzle, cell).line == at.line);
    let first = span(puzzle, in_line().next()?);
    // Before the first cell there may be a frame, but an id or a label is text like any other.
    let is_in_frame = !section.line(at.line).text[..first.start].contains(char::is_alphanumeric);
    let ahead = || {
        in_line()
            .find(|&cell| span(puzzle, cell).start > at.offset)
            .filter(|_| at.offset > first.start || (is_in_frame && at.offset > 0))
    };
    let cell = puzzle.cell_at(at).or_else(ahead)?;
    let is_after_it = at.offset >= span(puzzle, cell).end && !span(puzzle, cell).bytes().is_empty();
    let (change, goal, is_at_end) = match key {
        Key::Text(text) if text == " " => match is_after_it {
            true if Some(cell) == in_line().next_back() => return None,
            _ => (None, cell + usize::from(is_after_it), false),
        },
        Key::Text(text) => {
            let is_decimal = matches!(puzzle.symbols, Symbols::Decimal(_));
            let old = puzzle.grid.cells()[cell];
            let longer = (is_decimal && is_after_it && old != 0)
                .then(|| puzzle.value_of(&format!("{old}{text}")))
                .flatten();
            let value = longer.or_else(|| puzzle.value_of(text))?;
            // A number that may get a second digit keeps the cursor.
            let stays = cell == last || (is_decimal && value != 0 && usize::from(value) * 10 <= size);
            (Some((cell, value)), cell + usize::from(!stays), stays)
        }
        Key::Delete => (Some((cell, 0)), cell, false),
        Key::Backspace => {
            let cell = if at.offset > span(puzzle, cell).start { cell } else { cell.saturating_sub(1) };
            (Some((cell, 0)), cell, false)
        }
        Key::Next => (None, (cell + 1) % (last + 1), false),
        Key::Previous => (None, (cell + last) % (last + 1), false),
        Key::Left => (None, cell - usize::from(cell % size > 0), false),
        Key::Right => (None, cell + usize::from(cell % size + 1 < size), false),
        Key::Up => (None, cell.checked_sub(size).unwrap_or(cell), false),
        Key::Down => (None, Some(cell + size).filter(|&below| below <= last).unwrap_or(cell), false),
    };
    let edits = change
        .map(|(cell, value)| {
            section
                .edits_to_marked(&puzzle.grid.with(cell, value), &puzzle.marks_with(cell, Default::default()))
        })
        .unwrap_or_default();
    let after = section.after(&edits)?;
    let goal = after.puzzle.as_ref()?.spans.get(goal).copied()??;
    let before_cursor =
        after.line(goal.line).text[..if is_at_end { goal.end } else { goal.start }].to_owned();
    Some(Typed { edits, cursor: (goal.line, before_cursor) })
}

fn span(puzzle: &Puzzle, cell: usize) -> Span {
    puzzle.spans[cell].unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ide::picture::editor;

    const ROWS: &str = "\n| . 4 | . 2 |\n| 2 . | 4 . |\n| . 3 | . 1 |\n";

    fn typed(picture: &str, keys: &str) -> Option<String> {
        keys.chars().try_fold(picture.to_owned(), |picture, key| {
            editor(&picture).press(&match key {
                '⌫' => Key::Backspace,
                '⌦' => Key::Delete,
                '⇥' => Key::Next,
                '←' => Key::Left,
                '↓' => Key::Down,
                _ => Key::Text(key.into()),
            })
        })
    }

    fn first_row(row: &str, keys: &str) -> Option<String> {
        typed(&format!("{row}{ROWS}"), keys).map(|after| after.replace(ROWS, ""))
    }

    #[test]
    fn typing_replaces_cells_and_deleting_blanks_them() {
        assert_eq!(first_row("| 1 ‸. | 3 . |", "2").unwrap(), "| 1 2 | ‸3 . |");
        assert_eq!(first_row("| ‸. . | . . |", "1 2 3").unwrap(), "| 1 2 | 3 ‸. |");
        assert_eq!(first_row("| 1 .‸ | 3 . |", "2").unwrap(), "| 1 2 | ‸3 . |");
        assert_eq!(first_row("| 1 2 | ‸3 . |", "⌫").unwrap(), "| 1 ‸. | 3 . |");
        assert_eq!(first_row("| 1 2 | ‸3 . |", "⌦").unwrap(), "| 1 2 | ‸. . |");
        assert_eq!(first_row("| 1 ‸{24} | 3 . |", "⌦").unwrap(), "| 1 ‸. | 3 . |");
    }

    #[test]
    fn keys_move_by_cells() {
        assert!(typed(&format!("| 1 . | 3 ‸. |{ROWS}"), "⇥↓←").unwrap().contains("| ‸2 . | 4 . |"));
    }

    #[test]
    fn two_digits_make_one_number() {
        let text = format!("‸. 12{}\n{}", "  .".repeat(10), format!(".{}\n", "  .".repeat(11)).repeat(11));
        assert!(
            typed(&text.replace("\n.", "\n .").replacen('‸', " ‸", 1), "111 5")
                .unwrap()
                .starts_with("11  1  5  ‸.  .")
        );
    }

    #[test]
    fn comments_other_keys_and_unfinished_grids_are_left_alone() {
        assert_eq!(first_row("| 1 . | 3 . | # row‸", "1"), None);
        assert_eq!(first_row("‸| 1 . | 3 . |", "⌫"), None);
        assert_eq!(first_row("| 1 ‸. | 3 . |", "#"), None);
        assert_eq!(first_row("| 1 ‸. | 3 |", "2"), None);
        assert_eq!(typed("id‸7 1.3..4.22.4..3.1", "1"), None);
        assert_eq!(typed("1.3..4.22.4..3.1‸", " "), None);
    }
}
