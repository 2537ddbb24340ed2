//! `download`: the puzzle of a short SudokuPad link.

use clap::Args;
use ide::downloaded_link;
use ide::escaping::visible;
use syntax::PuzzleId;

use super::convert::Convert;
use crate::options::SearchOptions;
use crate::output::{Status, tell};

#[derive(Args)]
pub(crate) struct Download {
    /// A short link, such as sudokupad.app/ID
    #[arg(value_name = "LINK", value_parser = short_link)]
    id: PuzzleId,
    #[command(flatten)]
    search: SearchOptions,
}

fn short_link(link: &str) -> Result<PuzzleId, &'static str> {
    PuzzleId::in_link(link).ok_or(
        "only a short link to sudokupad.app or crackingthecryptic.com is downloaded; `convert --to grid` reads a long one",
    )
}

impl Download {
    pub fn run(self) -> Status {
        match downloaded_link(&self.id, &native::download) {
            Ok(link) => Convert::link_to_grid(link, self.search).run(),
            Err(cause) => {
                tell(&format!("error: {}\n", visible(&cause)));
                Status::Unusable
            }
        }
    }
}
