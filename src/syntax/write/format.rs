//! Formats a stream of lines, and reads each result where it stands before passing it on.
//!
//! A reading looks ahead, so tidying one grid could change how the puzzle above it is read.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::ops::Range;
use std::rc::Rc;

use crate::{Edit, Reader, Section, split_lines};

/// Far more checkpoints than look into any grid, except below stray brackets, where this keeps formatting linear.
const MOST_READ_AGAIN: usize = 16;

/// The lines that may be read again, with the formatting so far.
struct KeptLines<I> {
    source: std::iter::Fuse<I>,
    first: usize,
    lines: VecDeque<String>,
}

/// What was read from one stretch of lines.
struct Checkpoint {
    start: usize,
    /// The number of the first line that it does not depend on.
    reach: usize,
    digest: u64,
}

struct Formatter<I> {
    kept_lines: Rc<RefCell<KeptLines<I>>>,
    /// Those that depend on the lines at hand, in order.
    checkpoints: VecDeque<Checkpoint>,
}

/// Each section of the lines with the edits that line its grid up. Those above the line `from` get none.
pub fn formatted_sections(
    lines: impl Iterator<Item = String>,
    first: usize,
    from: usize,
) -> impl Iterator<Item = (Section, Vec<Edit>)> {
    let kept_lines = Rc::new(RefCell::new(KeptLines { source: lines.fuse(), first, lines: VecDeque::new() }));
    let mut reader = reader_from(kept_lines.clone(), first);
    let mut formatter = Formatter { kept_lines, checkpoints: VecDeque::new() };
    std::iter::from_fn(move || {
        let section = reader.next()?;
        formatter.note(&section, reader.reach());
        let edits = if section.lines[0].number < from { Vec::new() } else { section.formatting() };
        let is_safe = !edits.is_empty() && formatter.try_edits(&section, &edits);
        Some((section, if is_safe { edits } else { Vec::new() }))
    })
}

impl<I: Iterator<Item = String>> Formatter<I> {
    fn note(&mut self, section: &Section, reach: usize) {
        let start = section.lines[0].number;
        if let Some(sharing) = self.checkpoints.back_mut().filter(|last| last.start == start) {
            sharing.digest = digest(sharing.digest, section);
            return;
        }
        self.checkpoints.retain(|checkpoint| checkpoint.reach > start);
        if self.checkpoints.len() == MOST_READ_AGAIN {
            self.checkpoints.pop_front();
        }
        self.checkpoints.push_back(Checkpoint { start, reach: start + reach, digest: digest(0, section) });
        let kept_lines = &mut *self.kept_lines.borrow_mut();
        kept_lines.lines.drain(..self.checkpoints[0].start - kept_lines.first);
        kept_lines.first = self.checkpoints[0].start;
    }

    /// Keeps the edits on the tape, unless a reading would change.
    fn try_edits(&mut self, section: &Section, edits: &[Edit]) -> bool {
        let own = section.lines[0].number..section.lines[0].number + section.lines.len();
        self.write(own.clone(), split_lines(&section.text_after(edits)));
        let again = |old: &Checkpoint| Some(self.read(old.start)).filter(|new| new.digest == old.digest);
        let checkpoints: Option<_> = self.checkpoints.iter().map(again).collect();
        let Some(checkpoints) = checkpoints else {
            self.write(own, section.lines.iter().map(|line| line.text.clone()));
            return false;
        };
        self.checkpoints = checkpoints;
        true
    }

    fn write(&self, numbers: Range<usize>, mut lines: impl Iterator<Item = String>) {
        let kept_lines = &mut *self.kept_lines.borrow_mut();
        for number in numbers {
            kept_lines.lines[number - kept_lines.first] = lines.next().unwrap_or_default();
        }
    }

    fn read(&self, start: usize) -> Checkpoint {
        let (mut reader, mut all) = (reader_from(self.kept_lines.clone(), start), 0);
        for section in reader.by_ref() {
            all = digest(all, &section);
            if section.is_last_on_its_lines() {
                break;
            }
        }
        Checkpoint { start, reach: start + reader.reach(), digest: all }
    }
}

fn reader_from<I: Iterator<Item = String>>(
    kept_lines: Rc<RefCell<KeptLines<I>>>,
    start: usize,
) -> Reader<impl Iterator<Item = String>> {
    let line = move |number: usize| {
        let kept_lines = &mut *kept_lines.borrow_mut();
        if number - kept_lines.first == kept_lines.lines.len() {
            kept_lines.lines.extend(kept_lines.source.next());
        }
        kept_lines.lines.get(number - kept_lines.first).cloned()
    };
    Reader::new((start..).map_while(line), start)
}

/// Adds what formatting must keep of a section to the digest of those before it on its lines.
fn digest(before: u64, section: &Section) -> u64 {
    let mut hasher = DefaultHasher::new();
    (before, section.lines.len(), section.state()).hash(&mut hasher);
    hasher.finish()
}
