//! Reads on from a grid as far as the next puzzle.

use super::signs::{NumberTally, SignOfRules};
use crate::Line;
use crate::find::finders::grids_at;
use crate::find::lookalikes::Appearance;
use crate::find::maps::Map;
use crate::find::refusals::{LIST, MAP};
use crate::find::{Form, Found, lookalikes};
use crate::lex::line::Kind;
use crate::lex::signs::sign_in;
use crate::reader::window::{Lines, Rest};
use crate::values::headers::Headers;

/// How far below a grid its rules are looked for, in lines.
const FARTHEST: usize = 4096;

/// The first puzzles of the text after a grid, kept so that they need not be found twice. Its lines count from there.
pub(crate) struct NextPuzzles {
    pub at: usize,
    pub found: Found,
    /// How many lines it took to find them.
    pub asked: usize,
}

/// Its lines count from the end of the grid.
#[derive(Default)]
pub(super) struct Below {
    pub evidence: Vec<SignOfRules>,
    /// How many lines belong with the evidence.
    pub length: usize,
    /// With the line after it.
    pub regions: Option<(Map, usize)>,
    pub is_followed: bool,
    pub next: Option<NextPuzzles>,
}

pub(super) fn below(lines: &mut dyn Lines, found: &Found) -> Below {
    let (start, mut below, headers) = (found.lines.end, Below::default(), Headers::default());
    let own = found.puzzles.iter().flatten().next();
    let (size, is_embedded) = own.map_or((0, false), |cells| (cells.size, cells.form == Form::Embedded));
    let mut rest = Rest::new(lines, start);
    let (mut at, mut numbers, mut words, mut has_only_words) = (0, NumberTally::default(), 0, true);
    // What there was before the last empty line. The text after that is the next puzzle's, if it touches that.
    let mut before_gap = None;
    while let Some(line) = rest.get(at).filter(|_| at < FARTHEST).cloned() {
        let is_refused = below.evidence.iter().any(|it| it.is_sure);
        if line.is_empty() {
            (before_gap, at) = (Some((below.evidence.len(), below.length)), at + 1);
            continue;
        } else if line.is_binding_header() {
            let is_stray = is_stray_rule(&mut rest, at, at == 0);
            if is_stray {
                below.evidence.push(SignOfRules::whole(&line, "a rule below its grid", false));
            }
            break;
        } else if is_embedded
            && !is_refused
            && opens_next_object(&line, &rest.whole.pulled()[found.lines.start])
        {
            below.is_followed = true;
            break;
        }
        let next = grids_at(&mut rest, at, &headers);
        let appearance = next.as_ref().map(|next| lookalikes::appearance(&mut rest, next, &headers));
        let mut end = next.as_ref().map_or(at + 1, |next| next.lines.end.max(at + 1));
        let is_near = words <= 1 || is_refused || is_embedded || !below.evidence.is_empty();
        let sign = || sign_in(&line).map(|sign| SignOfRules::of(&line, sign));
        let map = (is_near && appearance != Some(Appearance::Grids)).then(|| {
            let in_lines = Map::at(rest.whole, start + at, size).map(|(map, end)| (map, end - start));
            in_lines.or_else(|| {
                Some((Map::of_cells(next.as_ref()?.puzzles.first()?.as_ref().ok()?, rest.pulled())?, end))
            })
        });
        let map = map.flatten();
        has_only_words &=
            map.is_none() && !matches!(appearance, Some(Appearance::Solutions | Appearance::List(_)));
        match (map, appearance) {
            // Where maps stand above their grids, this is the next one's.
            (Some((map, _)), _) if found.has_regions() && map.has_regions_of(size) => {
                below.is_followed = true;
                break;
            }
            (Some((map, after)), _) => {
                if found.puzzles.len() == 1 && below.regions.is_none() && map.has_regions_of(size) {
                    below.regions = Some((map, after));
                } else {
                    below.evidence.extend(sign().into_iter().chain([SignOfRules::whole(&line, MAP, true)]));
                }
                (below.length, end, before_gap) = (after, after, None);
            }
            (_, Some(Appearance::Solutions)) => {}
            (_, Some(Appearance::List(_) | Appearance::Repetitive)) if is_near => {
                let list = (!is_refused).then(|| SignOfRules::whole(&line, LIST, true));
                below.evidence.extend(sign().into_iter().chain(list));
                (below.length, has_only_words) = (end, false);
            }
            (_, Some(appearance))
                if is_refused
                    && (appearance == Appearance::Damaged
                        || sign().is_some_and(|it| it.span == line.span())) =>
            {
                (below.length, has_only_words) = (end, false);
            }
            (_, Some(_)) => {
                let (count, length) =
                    before_gap.filter(|_| !is_embedded).unwrap_or((below.evidence.len(), below.length));
                below.evidence.truncate(count);
                // A title that touches both grids is the second one's.
                below.evidence.retain(|it| it.is_sure);
                (below.length, below.is_followed) = (length, true);
                below.next =
                    next.filter(|_| has_only_words).map(|found| NextPuzzles { at, found, asked: rest.asked });
                break;
            }
            (_, None) => {
                let sign = sign();
                words += usize::from(line.kind == Kind::Prose && sign.is_none());
                if sign.is_some() || (is_refused && line.kind == Kind::Row) {
                    below.length = end;
                }
                below.evidence.extend(sign.or(numbers.add(&line, 0..0, size)));
            }
        }
        at = end;
    }
    below
}

/// Whether the line begins the next object of a list in JSON or YAML, and none inside that of the `grid`.
fn opens_next_object(line: &Line, grid: &Line) -> bool {
    let opens = |line: &Line| {
        let text = line.code().trim_start_matches([' ', '\t', '}', ',']);
        text.starts_with('{')
            || text.strip_prefix("- ").is_some_and(|item| item.starts_with(char::is_alphabetic))
    };
    let [own, of_grid] = [line, grid].map(|line| line.text.len() - line.text.trim_start().len());
    opens(line) && (own == 0 || own < of_grid || (own == of_grid && opens(grid)))
}

/// Whether the headers from the line `at` on state a rule, and have no grid below them, or else `touch` the grid
/// above and not the one below.
fn is_stray_rule(lines: &mut dyn Lines, at: usize, touches: bool) -> bool {
    lines.wait_for_more();
    let mut has_rule = false;
    for index in at..at + FARTHEST {
        match lines.get(index) {
            Some(line) if line.is_empty() && touches => return has_rule,
            Some(line) if matches!(line.kind, Kind::Header | Kind::Comment | Kind::Empty) => {
                has_rule |= line.is_rule()
                    || line.has_key("variant")
                    || line.has_key("regions")
                    || line.has_key("cages");
            }
            next => return has_rule && next.is_none(),
        }
    }
    false
}
