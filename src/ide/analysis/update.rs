//! Reads again only the sections that an edit can have changed.

use std::cell::Cell;
use std::collections::HashMap;
use std::sync::Arc;

use model::Budget;
use syntax::Reader;

use super::chunk::Chunk;
use super::findings::Findings;
use super::summary::Summary;
use super::{Analysis, MOST_DIAGNOSTICS, Text, is_too_large};

const MOST_RETIRED: usize = 16;

/// The number of lines at each end of a text that edits have left alone.
#[derive(Clone, Copy, Debug, Default)]
pub struct Untouched {
    pub before: usize,
    pub after: usize,
}

impl Untouched {
    pub const ALL: Self = Self { before: usize::MAX, after: usize::MAX };

    pub fn and(self, other: Self) -> Self {
        Self { before: self.before.min(other.before), after: self.after.min(other.after) }
    }
}

impl Analysis {
    /// The analysis of the edited text, unless the budget is cancelled or it takes reading more than `most_bytes`.
    pub fn updated(
        &self,
        text: &dyn Text,
        untouched: Untouched,
        most_bytes: usize,
        budget: &Budget,
    ) -> Option<Self> {
        let line_count = text.line_count();
        if is_too_large(text) {
            return Some(Self { is_too_large: true, ..Self::default() });
        }
        let untouched = if self.is_too_large { Untouched::default() } else { untouched };
        let before = untouched.before.min(self.line_count.saturating_sub(1));
        let reaches_edit = |start: usize, reach: usize| start + reach > before;
        let first_chunk = self.chunk_starts().position(|(start, chunk)| reaches_edit(start, chunk.reach));
        let first_chunk = first_chunk.unwrap_or(self.chunks.len().saturating_sub(1));
        let mut start = self.chunks[..first_chunk].iter().map(|chunk| chunk.line_count).sum();
        let mut old = self.summaries_from(start).peekable();
        let mut summaries = Vec::new();
        while let Some((_, kept)) = old.next_if(|(start, summary)| !reaches_edit(*start, summary.reach)) {
            summaries.push(kept.clone());
            start += kept.line_count;
        }

        let (kept_count, bytes) = (summaries.len(), Cell::new(0));
        let lines = text
            .lines_from(start)
            .take_while(|line| bytes.replace(bytes.get() + line.len()) + line.len() <= most_bytes);
        let mut reader = Reader::new(lines, start);
        let (mut new, mut replaced, mut faults) = (Vec::new(), Vec::new(), 0);
        loop {
            let lines_left = line_count - start;
            while let Some((_, summary)) =
                old.next_if(|(old_start, _)| self.line_count - old_start > lines_left)
            {
                replaced.push(summary);
            }
            // The first section is read knowing that it is the first.
            let is_in_step = old.peek().is_some_and(|&(old_start, _)| {
                self.line_count - old_start == lines_left && old_start > 0 && start > 0
            });
            if is_in_step && lines_left <= untouched.after {
                break;
            }
            let summary = reader
                .next()
                .map(|section| Summary::new(&section, reader.reach(), faults <= MOST_DIAGNOSTICS));
            if bytes.get() > most_bytes || budget.is_cancelled() {
                return None;
            }
            let Some(summary) = summary else {
                replaced.extend(old.by_ref().map(|(_, summary)| summary));
                break;
            };
            (start, faults) = (start + summary.line_count, faults + summary.fault_count);
            new.push(summary);
        }
        let retired = self.hand_down_findings(&mut new, &replaced);
        summaries.extend(new.into_iter().map(Arc::new));

        let (mut passed, mut last_chunk) = (kept_count + replaced.len(), first_chunk);
        while passed > 0 {
            let chunk = &self.chunks[last_chunk].summaries;
            summaries.extend(chunk.iter().skip(passed).cloned());
            (passed, last_chunk) = (passed.saturating_sub(chunk.len()), last_chunk + 1);
        }
        let chunks = self.chunks[..first_chunk]
            .iter()
            .cloned()
            .chain(Chunk::all_of(&summaries))
            .chain(self.chunks[last_chunk..].iter().cloned());
        Some(Self { chunks: chunks.collect(), retired, line_count, is_too_large: false })
    }

    /// Playing a locked puzzle, or changing its title, needs no new search. Gives the latest findings that are left.
    fn hand_down_findings(&self, new: &mut [Summary], replaced: &[&Arc<Summary>]) -> Vec<Arc<Findings>> {
        let old = replaced.iter().filter_map(|summary| summary.findings.as_ref()).chain(&self.retired);
        let mut by_comparison_key: HashMap<_, _> =
            old.clone().rev().map(|findings| (&findings.comparison_key, (findings, false))).collect();
        for findings in new.iter_mut().filter_map(|summary| summary.findings.as_mut()) {
            if let Some((known, is_taken)) = by_comparison_key.get_mut(&findings.comparison_key) {
                (*findings, *is_taken) = (known.clone(), true);
            }
        }
        old.filter(|findings| !by_comparison_key[&findings.comparison_key].1)
            .take(MOST_RETIRED)
            .cloned()
            .collect()
    }
}
