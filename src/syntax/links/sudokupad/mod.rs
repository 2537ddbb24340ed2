//! SudokuPad's own format. Only its givens, regions, cages, fog and global rules are data: all else is drawn.

pub(super) mod drawings;
pub(super) mod export;
pub(super) mod import;
pub(super) mod shorthand;
