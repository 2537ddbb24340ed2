//! Takes back the edits that have broken a grid, whatever made them.

use std::time::Duration;

use model::Budget;

use super::sentence;
use crate::extensions::EnterAnswer;
use crate::history::History;
use crate::snapshot::Snapshot;

/// A key takes a thousandth of this. Thousands of edits among puzzles that share their lines can take more.
const JUDGING_TIME: Duration = Duration::from_secs(2);

/// `None` if the edits since that version have done no harm. Those to other puzzles stay in any case.
pub(crate) fn restore(
    snapshot: &Snapshot,
    (history, since): (History, i32),
    budget: &Budget,
) -> Option<EnterAnswer> {
    if !snapshot.preferences.overtypes {
        return None;
    }
    let (before, hunks) = history.changes_since(since, &snapshot.document)?;
    let (old, new) = (&before.buffer, snapshot.buffer());
    let (base, untouched) = before.base();
    let analysis = base.updated(old, untouched, usize::MAX, budget)?;
    let edits: Vec<_> = hunks.iter().map(|hunk| old.replacement(&hunk.old, new, &hunk.new)).collect();
    let damage = ide::damage(old, &analysis, &edits, &budget.renewed(JUDGING_TIME));
    let is_harmful = |index: &usize| damage.iter().any(|damage| damage.edits.contains(index));
    let taken_back = (0..hunks.len()).filter(is_harmful).map(|index| &hunks[index]);
    let edits: Vec<_> = taken_back.map(|hunk| new.replacement(&hunk.new, old, &hunk.old)).collect();
    Some(EnterAnswer {
        notice: Some(sentence(&damage.first()?.cause)),
        edits: new.edits_and_cursors(&edits, &[]).0,
    })
}
