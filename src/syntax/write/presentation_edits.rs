//! Changes the headers of drawings, of fog and of the solution check, and keeps the remarks after them.

use std::collections::HashSet;
use std::ops::Range;

use super::lists::{edit_of_list, insertion_above, joined, removal, value_span};
use crate::presentation::reading::{cosmetics_in, tokens};
use crate::presentation::writing::cosmetic_headers;
use crate::presentation::{LIGHT_KEY, TRIGGER_KEY};
use crate::variant::{UNKNOWN, words_in};
use crate::{Cosmetic, Edit, Fog, Line, Puzzle, Reading, Section, Span};

/// The headers lack their `#`.
fn insertion_of(headers: &[String], below: &Line) -> Edit {
    insertion_above(below, headers.iter().map(|header| format!("# {header}\n")).collect())
}

impl Section {
    /// Puts the headers, which lack their `#`, in place of the line's.
    fn rewritten(&self, line: &Line, headers: &[String]) -> Edit {
        let (start, value) = line.header().map_or((0, ""), |header| (header.value_start, header.value));
        let end = start + tokens(value).last().map_or(0, |last| last.end);
        let lines: Vec<_> = headers.iter().map(|header| format!("# {header}")).collect();
        let text =
            if lines.is_empty() { "//".to_owned() } else { lines.join(self.line_end().unwrap_or("\n")) };
        if lines.is_empty() && line.body()[end..].trim().is_empty() {
            removal(line)
        } else {
            Edit::new(Span::new(line.number, line.start()..end), text)
        }
    }

    /// `change` is given each drawing with its index, and says what becomes of it.
    fn edits_to_cosmetics(&self, change: impl Fn(usize, &Cosmetic) -> Option<Cosmetic>) -> Vec<Edit> {
        let (mut edits, mut first) = (Vec::new(), 0);
        for line in self.split_at_grid().0 {
            let old = cosmetics_in(line).unwrap_or_default();
            let new: Vec<_> = (first..).zip(&old).filter_map(|(index, it)| change(index, it)).collect();
            first += old.len();
            edits.extend((new != old).then(|| self.rewritten(line, &cosmetic_headers(&new))));
        }
        edits
    }

    pub fn removal_of_cosmetics(&self, is_removed: impl Fn(&Cosmetic) -> bool) -> Vec<Edit> {
        self.edits_to_cosmetics(|_, cosmetic| (!is_removed(cosmetic)).then(|| cosmetic.clone()))
    }

    /// They have one style, and go on top of the others.
    pub fn addition_of_cosmetics(&self, new: &[Cosmetic]) -> Vec<Edit> {
        let last = self.split_at_grid().0.iter().rfind(|line| line.is_drawing());
        let edit = match last.map(|line| (line, cosmetics_in(line).unwrap_or_default())) {
            Some((line, old)) if old.first().map(|it| it.style) == new.first().map(|it| it.style) => {
                self.rewritten(line, &cosmetic_headers(&[&old, new].concat()))
            }
            _ => {
                let below = self.line(last.map_or(self.grid_start, |line| line.number + 1));
                insertion_of(&cosmetic_headers(new), below)
            }
        };
        joined(self.edit_to_name_variant().into_iter().chain([edit]).collect())
    }

    /// The first header about fog gets all of it.
    pub fn edits_to_fog(&self, fog: Option<&Fog>) -> Vec<Edit> {
        let (above, headers) = (
            self.split_at_grid().0,
            fog.zip(self.puzzle.as_ref())
                .map(|(fog, puzzle)| fog.headers(puzzle.shape()))
                .unwrap_or_default(),
        );
        let mut old = above.iter().filter(|line| line.header().is_some_and(|header| header.is_fog()));
        let first = match old.next() {
            Some(first) => self.rewritten(first, &headers),
            // A fold over what fog hides begins below the light.
            None => insertion_of(&headers, self.line(self.secrets_in_fog().min().unwrap_or(self.grid_start))),
        };
        joined([first].into_iter().chain(old.map(|line| self.rewritten(line, &[]))).collect())
    }

    /// In reading order. They put the rules of a reading in place of its drawings.
    pub fn edits_to_read(&self, reading: &Reading) -> Vec<Edit> {
        let replaced: HashSet<_> = reading.replaced().collect();
        let mut edits = self.edits_to_colored_rules(&[], &reading.rules, reading.color);
        edits
            .iter_mut()
            .for_each(|edit| edit.text = edit.text.replace('\n', self.line_end().unwrap_or("\n")));
        edits.extend(self.edits_to_cosmetics(|index, it| (!replaced.contains(&index)).then(|| it.clone())));
        joined(edits)
    }

    /// The word `unknown` in its `variant` header, and the edit that takes it out.
    pub fn removal_of_unknown(&self) -> Option<(Span, Edit)> {
        self.split_at_grid().0.iter().filter(|line| line.has_key("variant")).find_map(|line| {
            let value = value_span(line);
            let placed =
                |word: Range<usize>| Span::new(line.number, value.start + word.start..value.start + word.end);
            let words: Vec<_> = words_in(&line.text[value.bytes()]).into_iter().map(placed).collect();
            let unknown = words.iter().copied().find(|word| line.text[word.bytes()] == *UNKNOWN)?;
            let fate = |&word: &Span| (word, (word != unknown).then(|| line.text[word.bytes()].to_owned()));
            let fates: Vec<_> = words.iter().map(fate).collect();
            Some((unknown, edit_of_list(line, &fates, (words.len() == 1).then_some("classic"), ", ")?))
        })
    }

    /// Once each cell has moved to its image, under a turn or a reflection of the grid.
    pub(super) fn moved_presentation(&self, puzzle: &Puzzle, image: &dyn Fn(usize) -> usize) -> Vec<Edit> {
        let (geometry, count) = (&puzzle.rules().geometry, puzzle.spans.len());
        let spot_image = geometry.spot_image(image);
        let mut edits = self.edits_to_cosmetics(|_, cosmetic| Some(cosmetic.moved(&spot_image)));
        let mut sources = vec![0; count];
        (0..count).for_each(|cell| sources[image(cell)] = cell);
        for (line, header) in self.split_at_grid().0.iter().filter_map(|line| Some((line, line.header()?))) {
            let mut fog = Fog::default();
            let headers = if header.is_solution_check() {
                let check =
                    puzzle.solution_check().and_then(|check| check.rearranged(count, |cell| sources[cell]));
                Vec::from_iter(check.map(|check| check.header()))
            } else if header.is_fog() && fog.read(line, geometry).is_ok() {
                let mut headers = fog.moved(&|cell| Some(image(cell))).headers(&geometry.shape);
                headers.retain(|own| {
                    own.starts_with(if header.is(LIGHT_KEY) { LIGHT_KEY } else { TRIGGER_KEY })
                });
                headers
            } else {
                continue;
            };
            edits.push(self.rewritten(line, &headers));
        }
        edits
    }
}
