//! The last versions of a document, so that an edit which has broken a grid can be taken back.

use std::collections::VecDeque;
use std::sync::Arc;

use ide::Text;

use crate::document::Document;
use crate::position::{Chars, Splice};

/// Past any of these limits, the changes were no key's.
const MOST_VERSIONS: usize = 200;
const MOST_SPLICES: usize = 2000;
const MOST_CHARS_CHANGED: usize = 4 << 20;

/// Each version with the splices that made the next of it, from the oldest on.
#[derive(Clone, Default)]
pub(crate) struct History(VecDeque<(Arc<Document>, Arc<[Splice]>)>);

/// Characters of an earlier text, and those that stand in their place now.
#[derive(Debug, PartialEq)]
pub(crate) struct Hunk {
    pub old: Chars,
    pub new: Chars,
}

impl History {
    pub fn record(&mut self, old: Arc<Document>, splices: Vec<Splice>) {
        // The keys in Markdown are its own tools'.
        if old.buffer.markdown().is_some() {
            return;
        }
        self.0.push_back((old, splices.into()));
        let (mut count, mut chars) = (0, 0);
        let recent = self.0.iter().rev().take(MOST_VERSIONS).take_while(|(_, splices)| {
            count += splices.len();
            chars += splices.iter().map(|splice| splice.removed.len() + splice.inserted).sum::<usize>();
            count <= MOST_SPLICES && chars <= MOST_CHARS_CHANGED
        });
        let forgotten = self.0.len() - recent.count();
        self.0.drain(..forgotten);
    }

    /// A text, and how the current one differs from it. It is that of `version`, unless a later one is the result of
    /// the server's own edits. `None` if that is the current one, or the version is forgotten.
    pub fn changes_since(&self, version: i32, current: &Document) -> Option<(Arc<Document>, Vec<Hunk>)> {
        let first = self.0.iter().rposition(|(document, _)| document.version <= version)?;
        let texts: Vec<&Document> = self.0.iter().map(|(document, _)| &**document).chain([current]).collect();
        let mut base = first;
        for index in first..self.0.len() {
            for intended in texts[index].intended_texts() {
                let is_result = |&later: &usize| texts[later].buffer.has_text_of(&intended);
                base = (base.max(index) + 1..texts.len()).rfind(is_result).unwrap_or(base);
            }
        }
        let mut hunks = Vec::new();
        for splice in self.0.range(base..).flat_map(|(_, splices)| splices.iter()) {
            merge(&mut hunks, splice);
        }
        Some((self.0.get(base)?.0.clone(), hunks))
    }
}

/// Adds a later change to hunks that are in reading order.
fn merge(hunks: &mut Vec<Hunk>, Splice { removed, inserted }: &Splice) {
    let met = hunks.partition_point(|hunk| hunk.new.end < removed.start)
        ..hunks.partition_point(|hunk| hunk.new.start <= removed.end);
    let mut new = removed.clone();
    for hunk in &hunks[met.clone()] {
        new = new.start.min(hunk.new.start)..new.end.max(hunk.new.end);
    }
    // Between two hunks, the texts are the same.
    let in_old = |index: usize, hunks_before: usize| {
        hunks[..hunks_before].last().map_or(index, |hunk| index - hunk.new.end + hunk.old.end)
    };
    let old = in_old(new.start, met.start)..in_old(new.end, met.end);
    let moved = |index: usize| index + inserted - removed.len();
    for hunk in &mut hunks[met.end..] {
        hunk.new = moved(hunk.new.start)..moved(hunk.new.end);
    }
    hunks.splice(met, [Hunk { old, new: new.start..moved(new.end) }]);
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use testing::seeded;

    use super::*;

    proptest! {
        #![proptest_config(seeded(500))]

        #[test]
        fn the_hunks_of_any_changes_lead_back_to_the_old_text(
            changes in prop::collection::vec((0..30_usize, 0..4_usize, "[A-Z]{0,3}"), 1..10),
        ) {
            let old = "abcdefghijklmnopqrstuvwxyz";
            let (mut text, mut hunks) = (old.to_owned(), Vec::new());
            for (start, length, inserted) in changes {
                let removed = start.min(text.len())..(start + length).min(text.len());
                text.replace_range(removed.clone(), &inserted);
                merge(&mut hunks, &Splice { removed, inserted: inserted.len() });
            }
            for hunk in hunks.into_iter().rev() {
                prop_assert!(!text[hunk.new.clone()].contains(char::is_lowercase));
                text.replace_range(hunk.new, &old[hunk.old]);
            }
            prop_assert_eq!(text, old);
        }
    }
}
