use proptest::prelude::*;
use syntax::split_lines;
use testing::{OTHER, PUZZLE, framed, seeded, unlimited};

use super::*;
use crate::testing::picture::{analysed, diagnosed};

#[test]
fn diagnostics_are_capped_and_the_rest_counted() {
    let text = "1..1.2....3...4.\n".repeat(600) + &"12....3....4....\n".repeat(7);
    let picture = diagnosed(&text);
    assert_eq!(picture.matches("conflict:").count(), MOST_DIAGNOSTICS);
    assert!(picture.ends_with("limit: only the first 1000 diagnostics are shown; there are 207 more\n"));
}

#[test]
fn a_document_past_the_limit_is_refused_unread() {
    let text = "x".repeat((LARGEST_DOCUMENT_MIB << 20) + 1);
    let analysis = analysed(&text);
    assert_eq!(analysis.diagnostics(&text, 0).unwrap()[0].code, Code::Limit);
    assert!(analysis.section_at(&text, Default::default()).is_none());
}

#[test]
fn a_long_text_without_a_puzzle_says_so() {
    assert!(diagnosed(&"Dear diary\n".repeat(5000)).contains(NO_PUZZLE));
}

#[test]
fn an_edit_reads_only_its_neighbours_and_solves_only_its_own_puzzle() {
    let line = format!("{PUZZLE}\n");
    let before = analysed(&line.repeat(1000));
    let text = line.repeat(500) + &line.replacen('.', "7", 1) + &line.repeat(499);
    let after =
        before.updated(&text, Untouched { before: 500, after: 500 }, 8 * line.len(), &unlimited()).unwrap();
    assert_eq!(after.unanswered().count(), 1);
}

#[test]
fn an_entry_in_a_locked_puzzle_needs_no_new_search() {
    let text = format!("# givens: {PUZZLE}\n{}", framed(PUZZLE));
    let played = text.replacen("| . .", "| 7 .", 1);
    let after =
        analysed(&text).updated(&played, Untouched { before: 2, after: 12 }, usize::MAX, &unlimited());
    assert_eq!(after.unwrap().unanswered().count(), 0);
}

fn pieces() -> impl Strategy<Value = String> {
    let (line, grid) = (format!("{PUZZLE}\n"), framed(PUZZLE));
    let all = [
        &*line.repeat(140),
        &line,
        &line.replacen('.', "4", 1),
        &line[1..],
        &grid,
        &grid[..78],
        "1.3.\n.4.2\n",
        "1..1.2....3...4.\n",
        "\n",
        "# box: 2x2\n",
        "A title\n",
        "[\n",
        "[1,0,0,1],\n",
        "]\n",
        "[State]\n",
        &(format!("{PUZZLE},{},", PUZZLE.replacen('.', "4", 1)).repeat(70) + "\n"),
        "1.|3.  .2|..\n.4|.2  3.|..\n2.|4.  ..|.4\n.3|.1  ..|2.\n",
        &format!("\n{grid}").repeat(4),
    ];
    prop::collection::vec(prop::sample::select(all.map(str::to_owned).to_vec()), 0..5)
        .prop_map(|pieces| pieces.concat())
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn updating_gives_what_reading_afresh_does(edits in prop::collection::vec((any::<usize>(), 0..200_usize, pieces()), 1..8)) {
        let (mut text, mut analysis) = (String::new(), Analysis::default());
        for (at, most_removed, inserted) in edits {
            let mut lines: Vec<_> = split_lines(&text).collect();
            let start = at % (lines.len() + 1);
            let end = (start + if most_removed > 170 { most_removed } else { most_removed % 3 }).min(lines.len());
            let untouched = Untouched { before: start, after: lines.len() + 1 - end };
            lines.splice(start..end, [inserted]);
            text = lines.concat();
            analysis = analysis.updated(&text, untouched, usize::MAX, &unlimited()).unwrap();
            crate::settle(&analysis.unanswered().cloned().collect::<Vec<_>>(), &unlimited());

            let fresh = analysed(&text);
            let layout = |analysis: &Analysis| analysis.summaries_from(0).map(|(start, summary)| (start, summary.puzzle_start)).collect::<Vec<_>>();
            prop_assert_eq!(layout(&analysis), layout(&fresh));
            prop_assert_eq!(crate::outline(&analysis), crate::outline(&fresh));
            prop_assert_eq!(analysis.diagnostics(&text, usize::MAX), fresh.diagnostics(&text, usize::MAX));
        }
    }
}

#[test]
fn a_puzzle_that_repeats_an_earlier_one_is_marked_in_any_layout() {
    let text = format!("{PUZZLE}\n{}\n{}", PUZZLE.replacen('.', "7", 1), framed(PUZZLE));
    let found: Vec<_> = analysed(&text)
        .duplicates(usize::MAX, &unlimited())
        .unwrap()
        .into_iter()
        .map(|found| (found.span.line, found.message))
        .collect();
    assert_eq!(found, [(3, "this puzzle repeats the one on line 1".to_owned())]);
}

#[test]
fn a_copy_in_disguise_names_the_first_and_is_searched_for_only_once() {
    let turned: String = PUZZLE
        .chars()
        .rev()
        .map(|c| {
            if c == '1' {
                '2'
            } else if c == '2' {
                '1'
            } else {
                c
            }
        })
        .collect();
    let analysis = analysed(&format!("{OTHER}\n# title: May\n{PUZZLE}\n{turned}\n"));
    assert_eq!(analysis.duplicates(1, &unlimited()), None);
    let [found] = &analysis.duplicates(0, &unlimited()).unwrap()[..] else { panic!() };
    assert_eq!(
        found.message,
        "this puzzle repeats \"May\" on line 3, with its digits, rows or columns rearranged"
    );
    assert_eq!((found.span.line, found.related[0].0.line), (3, 2));
}
