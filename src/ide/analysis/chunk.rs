//! A run of summaries.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use super::summary::Summary;

/// The analyses before and after an edit share these, so that an edit costs a few of them however long the text is.
pub(super) struct Chunk {
    pub summaries: Vec<Arc<Summary>>,
    pub line_count: usize,
    pub reach: usize,
    pub puzzle_count: usize,
    /// Set once no summary has anything to show or to wait for.
    is_quiet: AtomicBool,
}

impl Chunk {
    const MOST_SUMMARIES: usize = 128;

    /// Of about equal length. Summaries that share their lines stay together.
    pub fn all_of(mut summaries: &[Arc<Summary>]) -> impl Iterator<Item = Arc<Self>> {
        let length = summaries.len().div_ceil(summaries.len().div_ceil(Self::MOST_SUMMARIES).max(1));
        std::iter::from_fn(move || {
            let last = (length.min(summaries.len()).checked_sub(1)?..summaries.len())
                .find(|&at| summaries[at].line_count > 0)?;
            Some(Arc::new(Self::new(summaries.split_off(..=last)?)))
        })
    }

    fn new(summaries: &[Arc<Summary>]) -> Self {
        let (line_count, reach) = summaries.iter().fold((0, 0), |(start, reach), summary| {
            (start + summary.line_count, (start + summary.reach).max(reach))
        });
        let puzzle_count = summaries.iter().filter(|summary| summary.puzzle_start.is_some()).count();
        Self { summaries: summaries.to_vec(), line_count, reach, puzzle_count, is_quiet: false.into() }
    }

    pub fn is_quiet(&self) -> bool {
        let is_settled = |summary: &Arc<Summary>| !summary.is_unanswered() && summary.diagnostic_count() == 0;
        let is_quiet = self.is_quiet.load(Ordering::Relaxed) || self.summaries.iter().all(is_settled);
        self.is_quiet.store(is_quiet, Ordering::Relaxed);
        is_quiet
    }
}
