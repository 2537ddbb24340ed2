//! Looks at the text around a grid for signs that the grid is not the whole puzzle. A jigsaw's map is read. Any other
//! sign turns the puzzle into one refusal, or into a suspect if the sign may be just a title.

mod below;
mod signs;

pub(crate) use self::below::NextPuzzles;
use self::below::below;
use self::signs::{NumberTally, SignOfRules};
use super::maps::Map;
use super::refusals::{MAP, rules_beside};
use super::shaped::in_five_grids;
use super::{CellSpans, Form, Found, Game, places};
use crate::lex::signs::{Sign, key_in, sign_in};
use crate::reader::window::Lines;
use crate::values::headers::Headers;
use crate::{Line, Problem};

const MOST_NAMED: usize = 3;

pub(crate) fn with_surroundings(
    lines: &mut dyn Lines,
    mut found: Found,
    headers: &Headers,
) -> (Found, Option<NextPuzzles>) {
    let is_written = |puzzle: &Result<CellSpans, Problem>| {
        puzzle.as_ref().is_ok_and(|cells| !matches!(cells.game.as_deref(), Some(Game::Packed(_))))
    };
    if !found.puzzles.iter().any(is_written) {
        return (found, None);
    } else if let Some(samurai) =
        headers.footprint().is_none().then(|| in_five_grids(lines, &found)).flatten()
    {
        found = samurai;
    }
    let has_other_shape = found.has_other_shape();
    let mut evidence = if has_other_shape { Vec::new() } else { maps_among(&mut found, lines.pulled()) };
    evidence.extend(on_and_above(&found, lines.pulled(), headers));
    let below = below(lines, &found);
    let is_embedded = found.puzzles.iter().flatten().any(|cells| cells.form == Form::Embedded);
    // Where rules stand above their grid, those below it are the next grid's.
    let owns_below = !evidence.iter().any(|piece| piece.is_sure) || is_embedded || !below.is_followed;
    evidence.extend(below.evidence.into_iter().filter(|_| owns_below));
    if has_other_shape {
        evidence.retain(|piece| !piece.is_about_overlaps());
    } else if below.regions.is_some() || found.has_regions() {
        evidence.retain(|piece| piece.what == MAP || !piece.is_about_regions());
    }
    if let Some(first) = evidence.iter().find(|piece| piece.is_sure) {
        let mut names = Vec::new();
        for piece in evidence.iter().filter(|piece| piece.is_sure) {
            if names.len() < MOST_NAMED && !names.contains(&&*piece.what) {
                names.push(&*piece.what);
            }
        }
        let end = found.lines.end + if owns_below { below.length } else { 0 };
        return (Found::one(found.lines.start..end, Err(rules_beside(first.span, &names.join(", ")))), None);
    }
    if let (Some((map, length)), [Ok(cells)]) =
        (below.regions.filter(|_| !has_other_shape), &mut *found.puzzles)
    {
        let end = found.lines.end + length;
        map.add_to(cells, &lines.pulled()[found.lines.end..end]);
        found.lines.end = end;
    }
    if let Some(piece) = evidence.first().filter(|_| !headers.names_its_variant) {
        let message = format!(
            "this grid has no single solution under the usual rules, and line {} may mean that it has more: {}; write its rules as headers above it, or add '# variant: classic'",
            piece.span.line + 1,
            piece.what
        );
        found.puzzles.iter_mut().flatten().for_each(|cells| cells.suspicion = Some(message.clone()));
    }
    (found, below.next)
}

/// Takes out the maps that share their lines with grids. That of a single grid's regions goes to that grid.
fn maps_among(found: &mut Found, lines: &[Line]) -> Vec<SignOfRules> {
    let map_of = |puzzle: &Result<CellSpans, Problem>| Map::of_cells(puzzle.as_ref().ok()?, lines);
    let mut maps =
        found.puzzles.iter().enumerate().filter_map(|(rank, puzzle)| Some((rank, map_of(puzzle)?)));
    let Some((rank, map)) = (found.puzzles.len() > 1).then(|| maps.next()).flatten() else {
        return Vec::new();
    };
    let span = map.span();
    drop(found.puzzles.remove(rank));
    match &mut *found.puzzles {
        [Ok(cells)] if map.has_regions_of(cells.size) => {
            map.add_to(cells, &[]);
            Vec::new()
        }
        _ => vec![SignOfRules { span, what: MAP.to_owned(), is_sure: true }],
    }
}

fn on_and_above(found: &Found, lines: &[Line], headers: &Headers) -> Vec<SignOfRules> {
    let first_cell = found.puzzles.first().and_then(|puzzle| places(puzzle).next()).unwrap_or_default();
    let piece = |line: &Line| {
        let sign = if line.number < first_cell.line { sign_in(line) } else { key_in(line) };
        let sign = sign.filter(|_| !(line.is_header() && headers.names_its_variant))?;
        let between =
            line.text.get(sign.bytes.end..first_cell.start).filter(|_| line.number == first_cell.line);
        // A key whose value is the grid itself is its title.
        let is_title = between.is_some_and(|text| !text.contains(char::is_alphanumeric));
        Some(SignOfRules::of(line, Sign { is_sure: sign.is_sure && !is_title, ..sign }))
    };
    let mut evidence: Vec<_> = lines[..found.lines.end].iter().filter_map(piece).collect();
    if let [Ok(cells)] = &*found.puzzles {
        let (mut numbers, last_cell) =
            (NumberTally::default(), cells.spans().next_back().unwrap_or_default());
        let above = lines[..found.lines.start].iter().map(|line| (line, 0..0));
        let own = lines.get(found.lines.start).filter(|_| found.lines.len() == 1 && !found.has_regions());
        let mut all = above.chain(own.map(|line| (line, first_cell.start..last_cell.end)));
        evidence.extend(all.find_map(|(line, own)| numbers.add(line, own, cells.size)));
    }
    evidence
}
