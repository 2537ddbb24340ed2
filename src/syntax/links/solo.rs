//! The game ids of Solo, from Simon Tatham's collection: `3x3:b4b9...`, with `x`, `j` or `k` after the size for
//! diagonals, a jigsaw or a killer.

use std::collections::BTreeMap;

use model::Shape;
use model::rules::Rule;
use model::rules::kinds::{CAGE, FALLING, RISING};

use super::import::{Import, Refused};

const DAMAGED: &str = "this game id of Solo is damaged or cut short; copy it again";

/// With the byte at which it starts.
pub(super) fn find(line: &str) -> Option<(usize, Result<Import, Refused>)> {
    let word = line.trim_end().rsplit([' ', '\t', '#']).next()?.trim_start_matches('\u{feff}');
    let (parameters, description) = word.split_once(':').or_else(|| word.split_once("%3A"))?;
    let flags = parameters.trim_start_matches(|c: char| c.is_ascii_digit());
    let (first, second) = parameters.split_at(parameters.len() - flags.len());
    let second = second
        .strip_prefix('x')
        .map(|rest| rest.trim_end_matches(['x', 'j', 'k']))
        .filter(|it| !it.is_empty());
    let (height, is_jigsaw) = (usize::from(first.parse::<u8>().ok()?), flags.contains('j'));
    let flags = &flags[second.map_or(0, |width| width.len() + 1)..];
    let width = usize::from(second.map_or(is_jigsaw.then_some(1), |width| width.parse::<u8>().ok())?);
    let description = description.replace("%2C", ",");
    let is_id = flags.bytes().all(|byte| b"xjk".contains(&byte))
        && description.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'_' | b','))
        && description.contains(|c: char| c.is_ascii_lowercase() || c == '_')
        && description.len() >= (height * width).max(4);
    is_id.then(|| (line.trim_end().len() - word.len(), import([height, width], flags, &description)))
}

fn import([height, width]: [usize; 2], flags: &str, description: &str) -> Result<Import, Refused> {
    let (size, mut parts) = (height * width, description.split(','));
    let mut import = Import::new(size)?;
    let mut part = || parts.next().ok_or(Refused::damaged(DAMAGED));
    for (cell, number) in numbers(part()?, size)?.into_iter().enumerate().filter(|&(_, number)| number > 0) {
        import.givens[cell] = import.digit(&number.into())?;
    }
    import.values.clone_from(&import.givens);
    let boxes = || {
        Shape::new(height, width)
            .map(|boxes| model::GridShape::from(boxes).boxes())
            .or(Err(Refused::damaged(DAMAGED)))
    };
    import.set_regions(if flags.contains('j') { areas(part()?, size)? } else { boxes()? })?;
    if flags.contains('k') {
        let (cages, sums) = (areas(part()?, size)?, numbers(part()?, size)?);
        for cells in cages {
            let sum = cells.iter().map(|&cell| sums[cell]).find(|&sum| sum > 0);
            import.rules.push(Rule::new(&CAGE, sum.into_iter().collect(), cells, 0));
        }
    }
    import
        .rules
        .extend([&RISING, &FALLING].into_iter().filter(|_| flags.contains('x')).map(Rule::everywhere));
    parts.next().map_or_else(|| import.finished(), |_| Err(Refused::damaged(DAMAGED)))
}

/// A number for each cell. A letter is a run of blanks, from `a` for one, and `_` parts two numbers.
fn numbers(text: &str, size: usize) -> Result<Vec<i32>, Refused> {
    let mut all = Vec::new();
    for piece in text.as_bytes().chunk_by(|a, b| a.is_ascii_digit() && b.is_ascii_digit()) {
        match piece {
            [b'_'] => {}
            [letter @ b'a'..=b'z'] => all.resize(all.len() + usize::from(letter - b'a') + 1, 0),
            digits => all.push(String::from_utf8_lossy(digits).parse().or(Err(Refused::damaged(DAMAGED)))?),
        }
    }
    Some(all).filter(|all| all.len() == size * size).ok_or(Refused::damaged(DAMAGED))
}

/// Each character is so many open sides between cells and then a wall: `_` none, `a` one, and `z` 25 with no wall.
/// The upright sides come first, row by row, then the level ones, column by column, and then one more wall.
fn areas(text: &str, size: usize) -> Result<Vec<Vec<usize>>, Refused> {
    let lines = || (0..size).flat_map(|line| (1..size).map(move |place| (line, place)));
    let upright = lines().map(|(row, column)| [row * size + column - 1, row * size + column]);
    let mut sides =
        upright.chain(lines().map(|(column, row)| [(row - 1) * size + column, row * size + column]));
    let (mut labels, mut is_at_end) = (Vec::from_iter(0..size * size), false);
    for byte in text.bytes() {
        let open = match byte {
            b'_' if !is_at_end => 0,
            b'a'..=b'z' if !is_at_end => (byte - b'a' + 1).min(25),
            _ => return Err(Refused::damaged(DAMAGED)),
        };
        for _ in 0..open {
            let [kept, joined] = sides.next().ok_or(Refused::damaged(DAMAGED))?.map(|cell| labels[cell]);
            labels.iter_mut().filter(|label| **label == joined).for_each(|label| *label = kept);
        }
        is_at_end = byte != b'z' && sides.next().is_none();
    }
    let mut areas = BTreeMap::<usize, Vec<usize>>::new();
    labels.into_iter().enumerate().for_each(|(cell, label)| areas.entry(label).or_default().push(cell));
    is_at_end.then(|| areas.into_values().collect()).ok_or(Refused::damaged(DAMAGED))
}
