//! In a fence of Markdown, everything is as it would be in a file of its own.

use proptest::prelude::*;
use syntax::{Edit, Markdown, Point, split_lines};
use testing::{PUZZLE, SOLUTION, framed, seeded, unlimited};

use crate::actions::{Context, Intent};
use crate::testing::invariants::{edited, editing_intents};
use crate::testing::picture::analysed;
use crate::{Preferences, Revealed, Text, formatting};

impl Text for Markdown {
    fn byte_count(&self) -> usize {
        self.outer_lines(0..usize::MAX).len()
    }

    fn line_count(&self) -> usize {
        self.outer_lines(0..usize::MAX).line_count()
    }

    fn lines_from(&self, line: usize) -> Box<dyn Iterator<Item = String> + '_> {
        Box::new(Markdown::lines_from(self, line))
    }

    fn markdown(&self) -> Option<&Markdown> {
        Some(self)
    }
}

const ABOVE: &str = "# givens: 1.3..4.22.4..3.1\n\n```sudoku\n# variant: diagonal\n```\n\n";
const BELOW: &str = "\n| 1 | 1 | 2 | 3 |\n\n```sudoku\n.3.1\n```\n";
const FIRST_LINE: usize = 7;

/// `margins` are those of the opening line and of the others.
fn article(body: &str, [opening, margin]: [&str; 2], end: &str) -> String {
    let line = |line: &str| format!("{}{line}\n", if line.is_empty() { margin.trim_end() } else { margin });
    let lines: String = body.lines().map(line).collect();
    format!("{ABOVE}{opening}```sudoku\n{lines}{margin}```\n{BELOW}").replace('\n', end)
}

fn edits(text: &dyn Text, line: usize, intent: &Intent) -> Option<Vec<Edit>> {
    let (analysis, cursor, revealed) = (analysed(text), Point { line, offset: 0 }, &Revealed::default());
    let (section, preferences) = (analysis.section_at(text, cursor)?, &Preferences::default());
    let context = Context {
        text,
        analysis: &analysis,
        section,
        selection: cursor..cursor,
        revealed,
        preferences,
        seed: 1,
        downloader: &crate::testing::offline,
    };
    Some(context.perform(intent, &unlimited()).ok()?.edits)
}

fn bodies() -> impl Strategy<Value = String> {
    let pieces = [
        "1.3.\n.4.2\n2.4.\n.3.1\n\n".to_owned(),
        "# givens: 1.3..4.22.4..3.1\n1 2 3 .\n. 4 . 2\n2 . 4  .\n. 3 . 1\n".to_owned(),
        "# symbols: ABCD\nA.C..D.BB.D..C.A\n".to_owned(),
        "  [[1,0,3,0],\n   [0,4,0,2],\n   [2,0,4,0],\n   [0,3,0,1]]\n".to_owned(),
        "1..1.2....3...4.\n".to_owned(),
        "A title\n".to_owned(),
        "\n".to_owned(),
        format!("id7,{PUZZLE},{SOLUTION}\n"),
        format!("{PUZZLE}\n").repeat(3),
        framed(PUZZLE).replacen(". .", ".  .", 1),
    ];
    prop::collection::vec(prop::sample::select(pieces.to_vec()), 0..4).prop_map(|pieces| pieces.concat())
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn diagnostics_actions_and_formatting_are_those_of_the_bare_text(
        body in bodies(),
        margins in prop::sample::select(&[["", ""], ["  ", "  "], ["> ", "> "], ["1. ", "   "], ["> - ", ">   "]][..]),
        end in prop::sample::select(&["\n", "\r\n"][..]),
        line in any::<prop::sample::Index>(),
        intent in prop::sample::select(editing_intents()),
    ) {
        let (markdown, line) = (Markdown::new(article(&body, margins, end)), line.index(body.lines().count().max(1)));
        let own_lines = FIRST_LINE..FIRST_LINE + split_lines(&body).count();
        let said = |text: &dyn Text, lines: std::ops::Range<usize>| -> Vec<_> {
            let all = analysed(text).diagnostics(text, usize::MAX).unwrap().into_iter();
            all.filter(|it| lines.contains(&it.span.line)).map(|it| (it.code, it.span.line - lines.start, it.span.start)).collect()
        };
        prop_assert_eq!(said(&markdown, own_lines.clone()), said(&body, 0..usize::MAX));

        let in_fence = |edits: Vec<Edit>| markdown.edited(&edits).unwrap().1.outer_lines(0..usize::MAX);
        let in_file = |edits: Vec<Edit>| article(&edited(&body, &edits), margins, end);
        prop_assert_eq!(edits(&markdown, FIRST_LINE + line, &intent).map(in_fence), edits(&body, line, &intent).map(in_file));
        let tidying = |text: &dyn Text| formatting(text, &analysed(text), 0..=usize::MAX, &unlimited());
        prop_assert_eq!(in_fence(tidying(&markdown)), in_file(tidying(&body)));
    }
}
