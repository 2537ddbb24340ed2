use proptest::prelude::*;
use syntax::{Edit, Reader, Section, *};
use testing::{PUZZLE, framed, seeded};

const SMALL: &str = "1.3..4.22.4..3.1";

/// The lines of the fences, each with its number.
fn inside(text: &str) -> Vec<(usize, String)> {
    let markdown = Markdown::new(text.to_owned());
    (0..).zip(markdown.lines_from(0)).filter(|(line, _)| markdown.margin(*line).is_some()).collect()
}

fn sections(text: &str) -> Vec<Section> {
    Reader::new(Markdown::new(text.to_owned()).lines_from(0), 0).collect()
}

#[test]
fn a_fence_is_found_in_any_container_and_without_its_margin() {
    for (text, line) in [
        ("```sudoku\n 1\n```\n", 1),
        ("\u{feff}```sudoku\n 1\n```", 1),
        ("Text\n~~~~ Sudoku title=\"a\"\n 1\n~~~~\n", 2),
        ("  ```sudoku\n   1\n  ```\n", 1),
        ("> ```sudoku\n>  1\n> ```\n", 1),
        ("> > ```sudoku\n>>  1\nafter the quote\n", 1),
        ("10. Item\n\n    ```sudoku\n     1\n    ```\n", 3),
        ("- > ```sudoku\n  >  1\n", 1),
        ("-\t```sudoku\n\t 1\n\t```\n", 1),
    ] {
        for end in ["\n", "\r\n", "\r"] {
            assert_eq!(inside(&text.replace('\n', end)), [(line, format!(" 1{end}"))], "{text:?} {end:?}");
        }
    }
}

#[test]
fn what_only_looks_like_a_fence_is_none() {
    for text in [
        "```\n1\n```\n",
        "```sudoku-lsp\n1\n```\n",
        "````markdown\n```sudoku\n1\n```\n````\n",
        "    ```sudoku\n    1\n    ```\n",
        "<!--\n```sudoku\n1\n```\n-->\n",
        "Write ```sudoku``` to begin.\n",
    ] {
        assert!(!Markdown::new(text.to_owned()).has_fences(), "{text}");
    }
}

#[test]
fn nothing_outside_a_fence_is_read() {
    let table = "| 1 | 2 | 2 | 4 |\n".repeat(4);
    let text = format!("# box: 2x2\n{table}\n{PUZZLE}\n```sudoku\n{}```\n{table}", framed(PUZZLE));
    let all = sections(&text);
    assert!(all.iter().all(|section| section.problems.is_empty()));
    assert_eq!(
        all.iter().filter_map(|it| it.puzzle.as_ref().map(|_| it.grid_start)).collect::<Vec<_>>(),
        [8]
    );
}

#[test]
fn neither_headers_nor_rows_reach_the_next_fence() {
    let fenced = |parts: [&str; 2]| sections(&parts.map(|part| format!("```sudoku\n{part}\n```\n")).concat());
    let after_header = fenced(["# title: A\n# variant: diagonal", SMALL]);
    let own = after_header.iter().find(|section| section.puzzle.is_some()).unwrap();
    assert!(own.sound_puzzle().unwrap().rules().is_classic() && own.title().is_none());
    assert!(fenced(["1.3.\n.4.2", "2.4.\n.3.1"]).iter().all(|section| section.sound_puzzle().is_none()));
}

#[test]
fn each_fence_of_mere_words_says_so_and_an_empty_one_does_not() {
    let all = sections("```sudoku\nSoon\n```\n\n```sudoku\n```\n\n```sudoku\nLater\n```\n");
    assert_eq!(all.iter().flat_map(|it| &it.problems).map(|it| it.span.line).collect::<Vec<_>>(), [1, 8]);
}

#[test]
fn an_edit_gets_margins_and_is_refused_if_it_would_leave_its_fence() {
    let markdown = Markdown::new("> ```sudoku\n> ab\n> ```\nc\n".to_owned());
    let edited = |[start, end]: [(usize, usize); 2], text: &str| {
        let [start, end] = [start, end].map(|(line, offset)| Point { line, offset });
        markdown
            .edited(&[Edit { range: start..end, text: text.to_owned() }])
            .map(|(_, after)| after.outer_lines(0..usize::MAX))
    };
    assert_eq!(edited([(1, 1); 2], "\n\nx\n").unwrap(), "> ```sudoku\n> a\n>\n> x\n> b\n> ```\nc\n");
    assert_eq!(edited([(1, 0), (2, 0)], "").unwrap(), "> ```sudoku\n> ```\nc\n");
    assert_eq!(edited([(1, 0); 2], "```\n"), None);
    assert_eq!(edited([(1, 0), (3, 0)], ""), None);
    assert_eq!(edited([(3, 0); 2], "x"), None);
}

/// Lines that open, go on with and close each kind of block.
const BLOCKS: &str = "(\u{feff}?(> |>|- |1\\. |2\\) |  |   |    |\t| ){0,2}\
    (```sudoku|```sudoku|~~~sudoku|````|```|```|~~~|é1|# 1|---|===|-|<div>|<b>|<!--|-->|<pre>|</pre>|\\[a\\]:|\\[a\\]: b|\\[|\"|||)\
    (\n|\n|\n|\n\n|\r\n|\r))";

/// All that can be asked about each line.
fn answers(markdown: &Markdown) -> Vec<impl PartialEq + std::fmt::Debug + use<>> {
    let about = |line: usize| {
        let point = Point { line, offset: 0 };
        let fence =
            (markdown.margin(line), markdown.with_margins(line, "1"), markdown.within_fences(point..point));
        (markdown.outer_line(line).to_owned(), markdown.line(line), fence)
    };
    (0..=markdown.lines_from(0).count()).map(about).collect()
}

fn lines_of_blocks(most: usize) -> impl Strategy<Value = String> {
    // A mark at the start of every other line would leave few blocks.
    let line = (BLOCKS, 0..8).prop_map(|(line, n)| if n == 0 { line } else { line.replace('\u{feff}', "") });
    prop::collection::vec(line, 0..most).prop_map(|lines| lines.concat())
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn scanning_around_a_change_gives_what_scanning_afresh_does(
        mut text in lines_of_blocks(30),
        changes in prop::collection::vec((any::<usize>(), 0..3_usize, lines_of_blocks(3)), 1..10),
    ) {
        let mut markdown = Markdown::new(text.clone());
        for (at, removed, inserted) in changes {
            let mut lines: Vec<_> = split_lines(&text).collect();
            let start = at % (lines.len() + 1);
            let removed = start..(start + removed).min(lines.len());
            let (changed, Replaced { old, new }) = markdown.with_lines(removed.clone(), &inserted);
            lines.splice(removed, [inserted]);
            text = lines.concat();
            prop_assert_eq!(answers(&changed), answers(&Markdown::new(text.clone())), "{:?}", text);

            let mut seen: Vec<_> = markdown.lines_from(0).collect();
            seen.splice(old, changed.lines_from(new.start).take(new.len()));
            prop_assert_eq!(seen, changed.lines_from(0).collect::<Vec<_>>());
            markdown = changed;
        }
    }
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn in_any_text_a_margin_has_only_spaces_and_quote_marks(
        text in "\u{feff}?([> \t]{0,3}(- |1\\. )?(```sudoku|~~~sudoku|```|é1|\0|<div>|\\[a\\]:|)(\n|\r\n|\r|)){0,12}",
    ) {
        let markdown = Markdown::new(text.clone());
        for (line, own) in inside(&text) {
            let margin = markdown.outer_line(line).strip_suffix(&own).unwrap();
            prop_assert!(margin.chars().all(|c| "> \t".contains(c)), "{line}: {margin:?}");
        }
        let lines: usize = sections(&text).iter().map(|section| section.lines.len()).sum();
        prop_assert_eq!(lines, syntax::split_lines(&text).count());
    }
}
