//! Puts the puzzle of a short link in its place.

use syntax::{Edit, Layout, PuzzleId, Sheet, long_link};

use crate::actions::prelude::*;
use crate::settle_suspicion;

pub trait Downloader {
    /// SudokuPad's answer for a path, or a sentence that says why there is none.
    fn download(&self, path: &str) -> Result<String, String>;
}

impl<F: Fn(&str) -> Result<String, String>> Downloader for F {
    fn download(&self, path: &str) -> Result<String, String> {
        self(path)
    }
}

/// The long link for a short one.
pub fn downloaded_link(id: &PuzzleId, downloader: &dyn Downloader) -> Result<String, String> {
    long_link(&downloader.download(&id.path())?)
        .ok_or_else(|| "the site has no puzzle with this id; check the link".to_owned())
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(in crate::actions::handlers) struct Download;

impl Handler for Download {
    const KIND: &str = QUICKFIX;
    const PROGRESS: &str = "Downloading the puzzle";

    fn offer(listing: &Listing) -> Option<Vec<Action>> {
        let (span, _) =
            listing.section.short_link().filter(|_| listing.is_on_puzzle() && listing.selected_count <= 1)?;
        // It is slow, so no client performs it while it only lists the actions.
        let action = Self.titled("Download this puzzle from sudokupad.app").slow().ranked(Rank::Pressing);
        let mends =
            listing.section.problems.iter().map(|problem| problem.span).find(|own| own.line == span.line);
        Some(vec![Action { mends, ..action }])
    }

    fn perform(self, context: &Context, budget: &Budget) -> Result<Change, Refusal> {
        let section = &context.section;
        let (span, id) = section.short_link().ok_or(Refusal::Inapplicable)?;
        let link = downloaded_link(&id, context.downloader).map_err(Refusal::Because)?;
        let mut downloaded = section.after(&[Edit::new(span, link)]).ok_or(Refusal::Inapplicable)?;
        settle_suspicion(&mut downloaded, budget);
        let Some(puzzle) = downloaded.readable_puzzle() else {
            return Err(downloaded
                .problems
                .pop()
                .map_or(Refusal::Inapplicable, |it| Refusal::Because(it.message)));
        };
        let source = &section.line(span.line).text[span.bytes()];
        let text =
            format!("# source: {source}\n{}", downloaded.printed_into(Layout::Grid, Sheet::of(puzzle)));
        Ok(Change::new(section, Some(&puzzle.grid), section.replacement(&text)))
    }
}
