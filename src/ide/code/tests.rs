use syntax::Span;
use testing::unlimited;

use super::CodeAt;
use crate::HeaderAt;
use crate::testing::picture::editor;

const GRID: &str = "\n....\n....\n....\n....\n";
const PUZZLE: &str = "# variant: custom
# define: small-sum(limit, cells) = sum(cells) <= limit and
#     all(x < limit for x in cells)
#   words: At most {limit}.
# small-sum: 4 r1c1 r1c2
# require: small_sum(5, [r2c1, r2c2]) or any(x == 4 for x in rows[3])";

/// With the cursor just before the first such text.
fn before<T>(headers: &str, text: &str, work: impl FnOnce(&CodeAt, &dyn Fn(Span) -> String) -> T) -> T {
    let editor = editor(&format!("{}{GRID}", headers.replacen(text, &format!("‸{text}"), 1)));
    editor.with_context(|context| {
        let shown =
            |span: Span| format!("{}:{}", span.line, &context.section.line(span.line).text[span.bytes()]);
        work(&CodeAt::new(&context.section, context.selection.start), &shown)
    })
}

#[test]
fn names_lead_to_their_definitions_and_references() {
    let definition = |text| before(PUZZLE, text, |code, shown| code.definition().map(shown));
    assert_eq!(definition("small_sum(5").unwrap(), "1:small-sum");
    assert_eq!(definition("small-sum: 4").unwrap(), "1:small-sum");
    assert_eq!(definition("limit for").unwrap(), "1:limit");
    assert_eq!(definition("r2c2").unwrap(), "7:.");
    assert_eq!(definition("rows"), None);
    let references = |text| {
        before(PUZZLE, text, |code, shown| {
            Vec::from_iter(code.references(false).unwrap().into_iter().map(shown))
        })
    };
    assert_eq!(references("small-sum("), ["4:small-sum", "5:small_sum"]);
    assert_eq!(references("x < limit"), ["2:x"]);
}

#[test]
fn renaming_changes_every_use_and_refuses_to_change_the_meaning() {
    let renamed = |text, new| {
        before(PUZZLE, text, |code, _| code.rename(new).map(|edits| code.section.text_after(&edits)))
    };
    let kind = PUZZLE.replace("small-sum", "low-total").replace("small_sum", "low_total");
    assert_eq!(renamed("small_sum", "low-total").unwrap(), kind + GRID);
    assert_eq!(renamed("limit and", "most").unwrap(), PUZZLE.replace("limit", "most") + GRID);
    assert_eq!(renamed("x == 4", "y").unwrap(), PUZZLE.replace("x == 4 for x", "y == 4 for y") + GRID);
    for (text, new) in [
        ("limit and", "x"),
        ("limit and", "for"),
        ("small_sum", "thermo"),
        ("small_sum", "rows"),
        ("x == 4", "r1c1"),
        ("sum(cells)", "total"),
    ] {
        assert!(renamed(text, new).is_err(), "{text} to {new}");
    }
}

#[test]
fn half_typed_code_is_completed_and_has_signatures() {
    let at_end = |headers: &str| {
        let editor = editor(&format!("# variant: custom\n{headers}‸{GRID}"));
        editor.with_context(|context| {
            let code = CodeAt::new(&context.section, context.selection.start);
            let labels = Vec::from_iter(code.completions().into_iter().flatten().map(|it| it.label));
            (labels, code.signature().map(|it| it.label[it.parameters[it.active].clone()].to_owned()))
        })
    };
    let (labels, active) = at_end("# define: own(total, cells) = any(a for a, b in combinations(cells, ");
    assert_eq!(labels[..4], ["total", "cells", "a", "b"]);
    assert!(["pairwise", "is_prime", "thermo"].iter().all(|name| labels.contains(&name.to_string())));
    assert!(!labels.contains(&"own".to_owned()));
    assert_eq!(active.unwrap(), "count");
    assert_eq!(at_end("# require: r1c1.").0, ["row", "column", "box"]);
    assert_eq!(at_end("# define: own(cells) = 1\n#   drawn: ").0[0], "line");
    assert_eq!(at_end("# define: own(a, b, c) = sum(b) == a + sum(c)\n# own: 3 r1c1 > ").1.unwrap(), "C");
    assert_eq!(at_end("# cage: 3 r1c1 r1c2; ").1.unwrap(), "[SUM]");
}

#[test]
fn hover_explains_names_and_says_what_a_use_allows() {
    let hover = |text| before(PUZZLE, text, |code, _| code.hover().unwrap().1);
    assert_eq!(hover("small_sum"), "small_sum(limit, cells)\nAt most {limit}.");
    assert_eq!(hover("any"), "any(items)\nWhether at least one item is true.");
    let editor = editor(&format!("{}{GRID}", PUZZLE.replace("4 r1c1", "4 ‸r1c1")));
    let of_use =
        editor.with_context(|it| HeaderAt::new(&it.section, it.selection.start)?.hover(&unlimited()));
    assert_eq!(
        of_use.unwrap().1,
        "small-sum 4 r1c1 r1c2\nAt most 4.\nBy itself, it allows 123 in r1c1 r1c2."
    );
}
