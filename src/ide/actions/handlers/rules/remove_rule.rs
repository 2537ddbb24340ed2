//! Removes a rule, from its header or from its cells.

use model::rules::{Cells, Rule};

use crate::actions::prelude::*;

/// By its place among the rules.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(in crate::actions::handlers) struct RemoveRule(usize);

impl Handler for RemoveRule {
    const KIND: &str = kind!("rule.remove");

    fn offer(listing: &Listing) -> Option<Vec<Action>> {
        let puzzle = listing.open_to_rules()?;
        let (rules, statement, cursor) =
            (puzzle.rules(), puzzle.statement.as_ref()?, listing.selection.start);
        let mut written: Vec<_> = statement.rules_at(cursor).map(|(rule, _)| rule).collect();
        if written.is_empty() {
            let on_line =
                statement.written.iter().filter(|it| !it.is_in_map && it.spans[0].line == cursor.line);
            written.extend(on_line.map(|it| &it.rule));
        }
        let cells = listing.selected_cells(puzzle, |_| true);
        let is_meant = |(_, rule): &(usize, &Rule)| {
            if cells.is_empty() {
                written.contains(rule)
            } else {
                rules.cells_of(rule).iter().any(|cell| cells.contains(cell))
            }
        };
        let action = |(index, rule): (usize, &Rule)| {
            Self(index)
                .titled(format!("Remove {}", rule.name(&rules.shape)))
                .slow()
                .ranked(if cells.is_empty() { Rank::Pressing } else { Rank::Other })
                .on_request_if(rule.kind.cells == Cells::Map && !cells.is_empty())
                .under(Subject::OldRules, "Remove a rule")
        };
        Some(rules.variant_rules.iter().enumerate().filter(is_meant).map(action).collect())
    }

    fn perform(self, context: &Context, _: &Budget) -> Result<Change, Refusal> {
        let rule =
            context.readable_puzzle()?.rules().variant_rules.get(self.0).ok_or(Refusal::Inapplicable)?;
        context.revised(std::slice::from_ref(rule), &[])
    }
}
