//! Tests as pictures: a text with marks under it.

use super::actions::{Action, Context, Refusal};
use super::{Analysis, CellAt, Key, Preferences, Revealed, Text, Untouched};
use crate::syntax::{Edit, Point, split_lines};
use crate::testing::unlimited;

impl Text for String {
    fn byte_count(&self) -> usize {
        self.len()
    }

    fn line_count(&self) -> usize {
        split_lines(self).filter(|line| line.ends_with(['\n', '\r'])).count() + 1
    }

    fn lines_from(&self, line: usize) -> Box<dyn Iterator<Item = String> + '_> {
        Box::new(split_lines(self).skip(line))
    }
}

/// With every verdict.
pub fn analysed(text: &dyn Text) -> Analysis {
    let analysis = Analysis::default().updated(text, Untouched::default(), usize::MAX, &unlimited()).unwrap();
    super::settle(&analysis.unanswered().cloned().collect::<Vec<_>>(), &unlimited());
    analysis
}

/// Each diagnostic under its line.
pub fn diagnosed(text: &str) -> String {
    let text = text.to_owned();
    let lines: Vec<_> = text.lines().collect();
    let draw = |diagnostic: &super::Diagnostic| {
        let span = diagnostic.span;
        let links: Vec<_> = diagnostic.related.iter().map(|(_, message)| message.as_str()).collect();
        let links = if links.is_empty() { String::new() } else { format!(" ({})", links.join("; ")) };
        let marker = " ".repeat(span.start) + &"^".repeat(span.end - span.start);
        format!("{}\n{marker} {}: {}{links}\n", lines[span.line], diagnostic.code.name(), diagnostic.message)
    };
    analysed(&text).diagnostics(&text, usize::MAX).unwrap().iter().map(draw).collect()
}

/// A text in which `‸` is the cursor, or two of them are the ends of a selection.
pub struct Editor {
    text: String,
    start: Point,
    end: Point,
    revealed: Revealed,
}

pub fn editor(picture: &str) -> Editor {
    let point = |marker: usize| {
        let before = picture[..marker].replace('‸', "");
        Point { line: before.matches('\n').count(), offset: before.rsplit('\n').next().unwrap().len() }
    };
    let (start, end) = (point(picture.find('‸').unwrap()), point(picture.rfind('‸').unwrap()));
    Editor { text: picture.replace('‸', ""), start, end, revealed: Revealed::default() }
}

impl Editor {
    fn with_context<T>(&self, work: impl FnOnce(&Context) -> T) -> T {
        let analysis = analysed(&self.text);
        work(&Context {
            text: &self.text,
            analysis: &analysis,
            section: analysis.section_at(&self.text, self.start.line).unwrap(),
            selection: self.start..self.end,
            revealed: &self.revealed,
            preferences: Preferences::default(),
            seed: 1,
        })
    }

    pub fn actions(&self, only: Option<&str>) -> Vec<Action> {
        let only = only.map(|kind| vec![kind.to_owned()]);
        self.with_context(|context| context.actions(only.as_deref(), &unlimited()))
    }

    pub fn menu(&self) -> Vec<String> {
        self.actions(None).into_iter().map(|action| action.title).collect()
    }

    /// The part of the menu that mends, fills and solves.
    pub fn answers(&self) -> Vec<String> {
        let is_answer =
            |action: &Action| ["quickfix", ".fill", ".solve"].iter().any(|kind| action.kind.contains(kind));
        self.actions(None).into_iter().filter(is_answer).map(|action| action.title).collect()
    }

    fn change(&self, title: &str) -> Result<super::actions::Change, Refusal> {
        let kinds = super::actions::KINDS
            .iter()
            .chain(&["refactor.rewrite.sudoku.generate.empty"])
            .flat_map(|kind| self.actions(Some(kind)));
        let action =
            self.actions(None).into_iter().chain(kinds).find(|action| action.title == title).expect(title);
        self.with_context(|context| context.perform(action.intent, &unlimited()))
    }

    /// The text after an action, followed by its notice in brackets and any page.
    pub fn choose(&self, title: &str) -> Result<String, Refusal> {
        let change = self.change(title)?;
        let notice = change.notice.map(|notice| format!("[{notice}]"));
        Ok(self.edited(&change.edits) + &notice.unwrap_or_default() + &change.page.unwrap_or_default())
    }

    /// Takes an action that shows something, and gives its message with the cells that it marks.
    pub fn ask(&mut self, title: &str) -> String {
        self.revealed = self.change(title).unwrap().revealed.unwrap();
        let cells =
            self.revealed.highlights.iter().map(|cell| {
                format!(" {:?}{}", cell.role, cell.cell).replace("attern", "").replace("arget", "")
            });
        let codes = self.revealed.diagnostics.iter().map(|found| format!(" {}", found.code.name()));
        format!("{} |{}", self.revealed.message, cells.chain(codes).collect::<String>())
    }

    pub fn at_cell<T>(&self, work: impl FnOnce(CellAt) -> T) -> Option<T> {
        self.with_context(|context| CellAt::new(&context.section, self.start).map(work))
    }

    /// The picture after a key, if it is ours to handle.
    pub fn press(&self, key: &Key) -> Option<String> {
        let typed = self.with_context(|context| super::press(&context.section, self.start, key))?;
        let mut text = self.edited(&typed.edits);
        text.insert(byte(&text, Point { line: typed.cursor.0, offset: typed.cursor.1.len() }), '‸');
        Some(text)
    }

    fn edited(&self, edits: &[Edit]) -> String {
        let mut text = self.text.clone();
        for edit in edits.iter().rev() {
            text.replace_range(
                byte(&self.text, edit.range.start)..byte(&self.text, edit.range.end),
                &edit.text,
            );
        }
        text
    }
}

fn byte(text: &str, point: Point) -> usize {
    split_lines(text).take(point.line).map(|line| line.len()).sum::<usize>() + point.offset
}
