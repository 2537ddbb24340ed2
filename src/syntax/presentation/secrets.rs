//! The headers that state what fog hides, which editors fold away.

use std::ops::Range;

use super::fog::NO_LIGHT;
use super::{LIGHT_KEY, TRIGGER_KEY};
use crate::write::start;
use crate::{Edit, Line, Section, joined};

impl Line {
    fn is_secret_in_fog(&self) -> bool {
        self.header().is_some_and(|header| {
            let is_rule = (header.has_key_of_a_rule() || header.is_unknown_rule()) && !header.is("regions");
            is_rule || header.cosmetic_form().is_some() || header.is(TRIGGER_KEY)
        })
    }
}

impl Section {
    /// The numbers of their lines, in no order. The `variant` header is not among them.
    pub(crate) fn secrets_in_fog(&self) -> impl Iterator<Item = usize> {
        let headers = self.split_at_grid().0.iter().filter(|line| line.is_secret_in_fog());
        headers.map(|line| line.number).chain(self.code_statements().into_iter().flat_map(|code| code.lines))
    }

    /// The lines to fold while fog covers what they state. The first of them is the one that a fold leaves in view.
    pub fn lines_that_fog_hides(&self) -> Option<Range<usize>> {
        self.puzzle.as_ref().filter(|puzzle| puzzle.lock.is_some() && puzzle.presentation().fog.is_some())?;
        let above = self.split_at_grid().0;
        // A fold from a `variant` header further up would take the prose with it.
        let below_light = above.iter().skip_while(|line| !line.has_key(LIGHT_KEY));
        let variants = below_light.filter(|line| line.has_key("variant")).map(|line| line.number);
        let secrets = Vec::from_iter(self.secrets_in_fog().chain(variants));
        let (first, last) = (secrets.iter().min()?, secrets.iter().max()?);
        Some(first.saturating_sub(1).max(above[0].number)..last + 1).filter(|lines| lines.len() > 1)
    }

    /// For a puzzle with fog: edits that do the same to its headers, and also put the light and then the `variant`
    /// header above the first secret, so that the fold has all that it should.
    pub fn with_secrets_in_fold(&self, mut edits: Vec<Edit>) -> Vec<Edit> {
        if !self.split_at_grid().0.iter().any(|line| line.has_key(LIGHT_KEY)) {
            edits.push(self.header_insertion(&format!("# {LIGHT_KEY}: {NO_LIGHT}")));
        }
        let edits = joined(edits);
        let Some(text) = self.after(&edits).and_then(|after| after.headers_in_order_of_fold()) else {
            return edits;
        };
        vec![Edit { range: start(&self.lines[0])..start(self.line(self.grid_start)), text }]
    }

    /// `None` if they are so already.
    fn headers_in_order_of_fold(&self) -> Option<String> {
        let above = self.split_at_grid().0;
        let light = above.iter().find(|line| line.has_key(LIGHT_KEY))?.number;
        let first_secret = self.secrets_in_fog().min().unwrap_or(light + 1);
        let place = |line: &&Line| match line.number {
            number if number == light => (number.min(first_secret), 0),
            number if line.has_key("variant") && number < first_secret => (first_secret, 1),
            number => (number, 2),
        };
        let mut lines = Vec::from_iter(above);
        lines.sort_by_key(place);
        let has_moved = !lines.is_sorted_by_key(|line| line.number);
        has_moved.then(|| lines.iter().flat_map(|line| [&line.body()[line.start()..], "\n"]).collect())
    }
}
