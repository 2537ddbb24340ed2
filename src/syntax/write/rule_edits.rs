//! Adds rules to the headers and takes them out, and leaves all other text as it is.

use model::rules::{Cells, Color, Rule};

use super::headers::{LONGEST_SHARED_LINE, is_short, start_of_header};
use super::lists::{ItemEdit, edit_of_list, insertion_above, joined, removal};
use super::revision::Revision;
use crate::presentation::LIGHT_KEY;
use crate::variant::WrittenRule;
use crate::{Edit, Line, Section};

impl Section {
    /// In reading order, with `\n` for each new line end. An added rule takes the place of a removed one of its kind.
    pub fn edits_to_rules(&self, removed: &[Rule], added: &[Rule]) -> Vec<Edit> {
        self.edits_to_colored_rules(removed, added, None)
    }

    pub(super) fn edits_to_colored_rules(
        &self,
        removed: &[Rule],
        added: &[Rule],
        color: Option<Color>,
    ) -> Vec<Edit> {
        let Some(puzzle) = &self.puzzle else { return Vec::new() };
        let revision = Revision { section: self, puzzle, removed, added, color };
        let first_rule = self.line(revision.lines_of_rules().min().unwrap_or(self.grid_start));
        let below_variant = revision.lines_with_key("variant").last().map(|line| self.line(line.number + 1));
        let edits = [
            revision.edits_to_variant(first_rule),
            revision.edits_to_regions(below_variant.unwrap_or(first_rule)),
            revision.edits_to_mapped_cages(),
            revision.edits_to_items(),
            revision.edits_to_code(),
        ]
        .concat();
        joined(edits)
    }
}

impl Revision<'_> {
    fn lines_of_rules(&self) -> impl Iterator<Item = usize> {
        let on_cells = self.written().iter().filter(|written| written.rule.kind.cells != Cells::Everywhere);
        let maps = self.puzzle.statement.iter().flat_map(|statement| &statement.maps);
        let code = self.section.code_statements().into_iter().flat_map(|statement| statement.lines);
        on_cells.map(|written| &written.spans).chain(maps).flatten().map(|span| span.line).chain(code)
    }

    /// A requirement goes with all its lines. A definition stays, since it may be drawn with again.
    fn edits_to_code(&self) -> Vec<Edit> {
        let statements = self.section.code_statements().into_iter().map(|statement| statement.lines);
        let lines = statements.filter(|lines| self.removes_statement(lines)).flatten();
        lines.map(|number| removal(self.section.line(number))).collect()
    }

    /// Below the last of its kind, or else below all the others.
    fn line_below(&self, rule: &Rule, items: &[&WrittenRule]) -> &Line {
        let of_kind = items.iter().rfind(|item| item.rule.kind == rule.kind).map(|item| item.spans[0].line);
        let openers = ["variant", LIGHT_KEY].into_iter().flat_map(|key| self.lines_with_key(key));
        let last = of_kind.or_else(|| self.lines_of_rules().chain(openers.map(|line| line.number)).max());
        self.section.line(last.map_or(self.section.grid_start, |last| last + 1))
    }

    fn edits_to_items(&self) -> Vec<Edit> {
        let shape = self.puzzle.shape();
        let is_item = |rule: &Rule| !matches!(rule.kind.cells, Cells::Everywhere | Cells::Map);
        let items: Vec<_> = self.written().iter().filter(|it| !it.is_in_map && is_item(&it.rule)).collect();
        let mapped: Vec<_> = self.written().iter().filter_map(|old| self.successor_in_map(old)).collect();
        let mut waiting: Vec<_> =
            self.added.iter().filter(|new| is_item(new) && !mapped.contains(new)).collect();
        let mut edits = Vec::new();
        for on_line in items.chunk_by(|a, b| a.spans[0].line == b.spans[0].line) {
            let (line, kind) = (self.section.line(on_line[0].spans[0].line), &on_line[0].rule.kind);
            let mut take = |suits: &dyn Fn(&Rule) -> bool| {
                let at = waiting.iter().position(|new| new.kind == *kind && suits(new))?;
                Some(waiting.remove(at).notation(shape))
            };
            let fate = |item: &&WrittenRule| {
                if self.removed.contains(&item.rule) {
                    (item.spans[0], take(&|_| true))
                } else {
                    (item.spans[0], Some(line.text[item.spans[0].bytes()].to_owned()))
                }
            };
            let fates: Vec<ItemEdit> = on_line.iter().map(fate).collect();
            let is_last = items.iter().rfind(|item| item.rule.kind == *kind) == on_line.last();
            // A remark is about the rules that it follows now.
            let has_room = |new: &Rule| {
                is_last
                    && self.color.is_none()
                    && is_short(new)
                    && fates[fates.len() - 1].0.end == line.body().trim_end().len()
                    && line.body().len() + new.notation(shape).len() + 2 <= LONGEST_SHARED_LINE
            };
            edits.extend(edit_of_list(line, &fates, take(&has_room).as_deref(), "; "));
        }
        let on_new_line = |new: &Rule| {
            insertion_above(
                self.line_below(new, &items),
                format!("{}{}\n", start_of_header(new, self.color), new.notation(shape)),
            )
        };
        edits.into_iter().chain(waiting.into_iter().map(on_new_line)).collect()
    }
}
