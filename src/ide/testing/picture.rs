//! Tests as pictures: a text with marks under it.

use std::ops::Range;
use std::time::Duration;

use model::Budget;
use syntax::Point;

use super::invariants::{byte_at, edited};
use crate::actions::{Action, Context, Intent, Menu, Refusal, Sharing};
use crate::{Analysis, CellAt, Key, Preferences, Revealed, Text, Untouched};

fn unlimited() -> Budget {
    Budget::new(Duration::MAX)
}

pub fn unsearched(text: &dyn Text) -> Analysis {
    Analysis::default().updated(text, Untouched::default(), usize::MAX, &unlimited()).unwrap()
}

/// With every verdict.
pub fn analysed(text: &dyn Text) -> Analysis {
    let analysis = unsearched(text);
    crate::settle(&analysis.unanswered().cloned().collect::<Vec<_>>(), &unlimited());
    analysis
}

/// Each diagnostic under its line.
pub fn diagnosed(text: &str) -> String {
    let text = text.to_owned();
    let lines: Vec<_> = text.lines().collect();
    let draw = |diagnostic: &crate::Diagnostic| {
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
    pub revealed: Revealed,
    pub preferences: Preferences,
}

fn points(picture: &str) -> Vec<Point> {
    let point = |(marker, _)| {
        let before = picture[..marker].replace('‸', "");
        Point { line: before.matches('\n').count(), offset: before.rsplit('\n').next().unwrap().len() }
    };
    picture.match_indices('‸').map(point).collect()
}

pub fn editor(picture: &str) -> Editor {
    let points = points(picture);
    let (start, end) = (points[0], points[points.len() - 1]);
    Editor {
        text: picture.replace('‸', ""),
        start,
        end,
        revealed: Revealed::default(),
        preferences: Preferences::default(),
    }
}

/// The picture after a key, where each `‸` is a cursor.
pub fn with_cursors(picture: &str, key: &Key) -> Option<String> {
    let cursors: Vec<_> = points(picture).into_iter().map(|point| point..point).collect();
    Some(editor(picture).press_at(&cursors, key)?.0)
}

impl Editor {
    pub fn with_context<T>(&self, work: impl FnOnce(&Context) -> T) -> T {
        let analysis = analysed(&self.text);
        work(&Context {
            text: &self.text,
            analysis: &analysis,
            section: analysis.section_at(&self.text, self.start).unwrap(),
            selection: self.start..self.end,
            revealed: &self.revealed,
            preferences: &self.preferences,
            seed: 1,
            downloader: &crate::testing::offline,
        })
    }

    pub fn actions(&self, only: Option<&str>) -> Vec<Action> {
        let only = only.map(|kind| vec![kind.to_owned()]);
        self.with_context(|context| context.actions(only.as_deref(), &unlimited()))
    }

    pub fn menu(&self) -> Vec<String> {
        self.actions(None).into_iter().map(|action| action.title).collect()
    }

    /// The titles in the first menu, and in each that it leads to.
    pub fn menus(&self) -> Vec<Vec<String>> {
        let (mut waiting, mut menus) = (vec![Menu::FIRST], Vec::new());
        while let Some(menu) = waiting.pop() {
            let actions = self.with_context(|context| context.menu(menu, &unlimited()));
            waiting.extend(actions.iter().filter_map(|action| match action.intent {
                Intent::Open(further) => Some(further),
                _ => None,
            }));
            menus.push(actions.into_iter().map(|action| action.title).collect());
        }
        menus
    }

    /// Every action that a request for its kind would list.
    pub fn on_request(&self) -> Vec<Action> {
        let kinds = crate::actions::kinds().into_iter().chain([
            "refactor.rewrite.sudoku.generate.empty",
            "refactor.rewrite.sudoku.generate.variant",
            "refactor.rewrite.sudoku.explain.all",
        ]);
        kinds.flat_map(|kind| self.actions(Some(kind))).collect()
    }

    /// The part of the menu that mends, fills and solves.
    pub fn answers(&self) -> Vec<String> {
        let is_answer =
            |action: &Action| ["quickfix", ".fill", ".solve"].iter().any(|kind| action.kind.contains(kind));
        self.actions(None).into_iter().filter(is_answer).map(|action| action.title).collect()
    }

    fn change(&self, title: &str) -> Result<crate::actions::Change, Refusal> {
        let action = self.on_request().into_iter().find(|action| action.title == title).expect(title);
        self.with_context(|context| context.perform(&action.intent, &unlimited()))
    }

    /// The text after an action, followed by its notice in brackets and any page or post.
    pub fn choose(&self, title: &str) -> Result<String, Refusal> {
        let change = self.change(title)?;
        let notice = change.notice.map(|notice| format!("[{notice}]"));
        let page = if let Some(Sharing::Post(post)) = change.sharing { Some(post) } else { change.page };
        Ok(edited(&self.text, &change.edits) + &notice.unwrap_or_default() + &page.unwrap_or_default())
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

    /// The picture after a key, and why it was refused, if it is ours to handle.
    pub fn press(&self, key: &Key) -> Option<(String, Option<String>)> {
        self.press_at(&[self.start..self.end], key)
    }

    fn press_at(&self, selections: &[Range<Point>], key: &Key) -> Option<(String, Option<String>)> {
        let typed = crate::press(
            &self.text,
            &analysed(&self.text),
            selections,
            key,
            &self.preferences,
            &unlimited(),
        )?;
        let mut text = edited(&self.text, &typed.edits);
        for (line, before) in typed.cursors.into_iter().flatten().rev() {
            text.insert(byte_at(&text, Point { line, offset: before.len() }), '‸');
        }
        Some((text, typed.notice))
    }
}
