//! The part of `select` that depends on the puzzles before: repeats, the count, the order, and a table's heading.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::num::NonZeroUsize;
use std::sync::Arc;

use model::equivalence::CanonicalHash;
use syntax::Excerpt;

use super::writer::{CollectionWriter, PuzzleText, TableHeading};
use crate::output::{Output, Report, Status};

const LEFTOVERS: &str =
    "text that is part of no single puzzle, such as JSON around them or a list of solutions, is left out";

/// Puzzles without a key come last, rising or falling.
#[derive(Clone, Copy)]
pub(crate) enum SortOrder {
    Rising,
    Falling,
    LastFirst,
}

/// A puzzle that has passed the filters.
pub(crate) struct Match {
    pub text: PuzzleText,
    /// What it is sorted by, if that is known.
    pub key: Option<u16>,
    /// Set if its copies are to be dropped.
    pub canonical_hash: Option<CanonicalHash>,
    /// What to say if it is chosen.
    pub report: Report,
}

#[derive(Default)]
pub(crate) struct Selection {
    /// Without one, each puzzle is written at once.
    order: Option<SortOrder>,
    /// How many may still be written.
    room: usize,
    /// Of the table that is being read.
    heading: Option<TableHeading>,
    /// For a file's last line, if that has none.
    line_end: &'static str,
    seen: HashSet<CanonicalHash>,
    was_last_chosen: bool,
    writer: CollectionWriter,
    held: Vec<(Option<u16>, PuzzleText)>,
}

impl Selection {
    pub fn new(order: Option<SortOrder>, most: Option<NonZeroUsize>) -> Self {
        Self { order, room: most.map_or(usize::MAX, usize::from), line_end: "\n", ..Self::default() }
    }

    /// Takes each section in turn, and adds to its report.
    pub fn consider(&mut self, excerpt: Excerpt, candidate: Option<Match>, report: &mut Report) {
        self.line_end = excerpt.line_end.unwrap_or(self.line_end);
        self.heading = excerpt.heading.map(Arc::new).or(self.heading.take().filter(|_| !excerpt.starts_text));
        if excerpt.has_leftovers {
            report.notes.push(LEFTOVERS);
        }
        if self.was_last_chosen && !excerpt.closing.is_empty() {
            self.close_last(self.ended(excerpt.closing), report);
        }
        if self.room == 0 {
            // What is wrong with a puzzle beyond the last is of no concern.
            *report =
                Report { result: std::mem::take(&mut report.result), is_last: true, ..Report::default() };
        } else {
            let is_new =
                |it: &Match| it.canonical_hash.is_none_or(|canonical_hash| self.seen.insert(canonical_hash));
            self.was_last_chosen = candidate.filter(is_new).map(|it| self.choose(it, report)).is_some();
        }
    }

    fn ended(&self, text: String) -> String {
        if text.ends_with(['\n', '\r']) { text } else { text + self.line_end }
    }

    fn close_last(&mut self, closing: String, report: &mut Report) {
        match self.held.last_mut() {
            Some((_, last)) => last.close(&closing),
            None => report.result += self.writer.close(&closing),
        }
    }

    fn choose(&mut self, Match { mut text, key, report: own, .. }: Match, report: &mut Report) {
        report.messages += &own.messages;
        report.notes.extend(own.notes);
        text.text = self.ended(text.text);
        text.put_under(self.heading.as_ref());
        if self.order.is_some() {
            text.text.shrink_to_fit();
            self.held.push((key, text));
        } else {
            self.room -= 1;
            report.result += &self.writer.add(text);
        }
    }

    /// Those that were held back.
    pub fn write_in_order(&mut self) -> Status {
        match self.order {
            Some(SortOrder::Rising) => self.held.sort_by_key(|&(key, _)| key.unwrap_or(u16::MAX)),
            Some(SortOrder::Falling) => self.held.sort_by_key(|&(key, _)| Reverse(key)),
            Some(SortOrder::LastFirst) | None => self.held.reverse(),
        }
        let mut output = Output::new(std::io::stdout());
        let mut texts = self.held.drain(..).take(self.room).map(|(_, text)| self.writer.add(text));
        let written = texts.try_for_each(|result| output.write(Report { result, ..Report::default() }));
        output.finish(written)
    }
}
