//! The file that a section comes from.

use std::path::Path;
use std::sync::Arc;

use ide::escaping::visible;
use syntax::Markdown;

pub(crate) struct InputFile {
    pub name: String,
    /// Set for a `.md` file that has a `sudoku` fence.
    pub markdown: Option<Markdown>,
}

impl InputFile {
    /// Only all of a `.md` file tells how to read it. So this takes all its `lines`, and gives those to read instead.
    pub fn of(path: &Path, lines: impl Iterator<Item = String>) -> (Arc<Self>, Vec<String>) {
        let is_named_markdown = path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("md"));
        let taken: Vec<String> = if is_named_markdown { lines.collect() } else { Vec::new() };
        let markdown = Some(Markdown::new(taken.concat())).filter(Markdown::has_fences);
        let lines = markdown.as_ref().map_or(taken, |markdown| markdown.lines_from(0).collect());
        (Arc::new(Self { name: plain_name_of(path), markdown }), lines)
    }
}

/// An input as a message names it.
pub(crate) fn name_of(path: &Path) -> String {
    visible(&plain_name_of(path))
}

/// The same before anything is spelt out, as JSON has it.
pub(crate) fn plain_name_of(path: &Path) -> String {
    match link_in(path) {
        Some(_) => "<link>".to_owned(),
        None if path == Path::new("-") => "<stdin>".to_owned(),
        None => path.display().to_string(),
    }
}

/// The text of an argument that is a link, and no file.
pub(crate) fn link_in(path: &Path) -> Option<&str> {
    path.to_str().filter(|text| syntax::is_a_link(text) && !path.exists())
}
