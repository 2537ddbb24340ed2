//! Tests as pictures: a text with marks under it.

use super::actions::{Action, Context, Refusal};
use super::{Analysis, Text, Untouched};
use crate::generator::Symmetry;
use crate::grid::Shape;
use crate::syntax::{Point, split_lines};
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
}

pub fn editor(picture: &str) -> Editor {
    let point = |marker: usize| {
        let before = picture[..marker].replace('‸', "");
        Point { line: before.matches('\n').count(), offset: before.rsplit('\n').next().unwrap().len() }
    };
    let (start, end) = (point(picture.find('‸').unwrap()), point(picture.rfind('‸').unwrap()));
    Editor { text: picture.replace('‸', ""), start, end }
}

impl Editor {
    fn with_context<T>(&self, work: impl FnOnce(&Context) -> T) -> T {
        let analysis = analysed(&self.text);
        work(&Context {
            text: &self.text,
            analysis: &analysis,
            section: analysis.section_at(&self.text, self.start.line).unwrap(),
            selection: self.start..self.end,
            default_shape: Shape::CLASSIC,
            symmetry: Symmetry::default(),
            seed: 1,
        })
    }

    pub fn actions(&self, only: Option<&str>) -> Vec<Action> {
        let only = only.map(|kind| vec![kind.to_owned()]);
        self.with_context(|context| context.actions(only.as_deref(), &unlimited()))
    }

    /// The ordinary menu, without the actions that insert or convert a puzzle.
    pub fn menu(&self) -> Vec<String> {
        self.actions(None)
            .into_iter()
            .map(|action| action.title)
            .filter(|title| !title.starts_with("Insert") && !title.starts_with("Convert"))
            .collect()
    }

    pub fn choose(&self, title: &str) -> Result<String, Refusal> {
        let action = self.actions(None).into_iter().find(|action| action.title == title).expect(title);
        let change = self.with_context(|context| context.perform(action.intent, &unlimited()))?;
        let byte = |point: Point| {
            split_lines(&self.text).take(point.line).map(|line| line.len()).sum::<usize>() + point.offset
        };
        let mut text = self.text.clone();
        for edit in change.edits.iter().rev() {
            text.replace_range(byte(edit.range.start)..byte(edit.range.end), &edit.text);
        }
        Ok(text + &change.notice.map(|notice| format!("[{notice}]")).unwrap_or_default())
    }
}
