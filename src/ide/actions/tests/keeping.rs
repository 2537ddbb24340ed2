//! An action changes only its own puzzle.

use syntax::{Edit, Point};
use testing::{OTHER, grid, unlimited};

use super::*;

const SMALL: &str = "1.3..4.22.4..3.1";
const TO_LINE: &str = "Convert to one line";

#[test]
fn code_and_comments_beside_brackets_and_rules_stay() {
    let array = "run(9, [ // the board\n  [‸1,0,3,0], /* top */\n  [0,4,0,2],\n  [2,0,4,0],\n  [0,3,0,1]\n]); solve(board) // keep me\n";
    for title in [TO_LINE, "Start playing", "Add pencil marks to every blank"] {
        let after = editor(array).choose(title).unwrap();
        assert!(after.starts_with("# run(9, [ // the board\n# top\n# solve(board) // keep me\n"), "{after}");
    }
    let ruled = "‸1 . | 3 .\n. 4 | . 2\n----+---- # halfway\n2 . | 4 . # 17\n. 3 | . 1\n";
    assert_eq!(editor(ruled).choose(TO_LINE).unwrap(), format!("# halfway\n# 17\n{SMALL}\n"));
    let saved = "‸1.3.\n.4.2\n2.4.\n.3.1\n[State]\n123.\n.4.2\n2.4.\n.3.1\n[Colors]\n0 7 0 0\n";
    assert!(editor(saved).choose(TO_LINE).unwrap().starts_with("# Colors\n# 0 7 0 0\n# givens: "));
}

#[test]
fn a_remark_never_becomes_a_header() {
    let after = editor("‸1.3. # rules: see page 4\n.4.2\n2.4.\n.3.1\n").choose(TO_LINE).unwrap();
    assert_eq!(after, format!("// rules: see page 4\n{SMALL}\n"));
}

#[test]
fn converting_one_puzzle_of_a_list_leaves_the_others() {
    let flat = "  [\n    1,0,3,0,\n    0,4,0,2,\n    2,0,4,0,\n    0,3,0,1\n  ]";
    let nested = "  [\n    [1,0,3,0],\n    [0,4,0,2],\n    [2,0,4,0],\n    [0,3,0,1]\n  ]";
    for (item, own) in [flat, nested].into_iter().flat_map(|item| [0, 1, 2].map(|own| (item, own))) {
        let mut items = vec![item.to_owned(); 3];
        items[own] = item.replacen('1', "‸1", 1);
        for title in [
            TO_LINE,
            "Convert to a framed grid",
            "Convert to CSV",
            "Convert to packed rows",
            "Convert to JSON",
        ] {
            let after = editor(&format!("[\n{}\n]\n", items.join(",\n"))).choose(title).expect(title);
            assert_eq!(syntax::parse(&after).collect::<Vec<_>>(), vec![Ok(grid(4, SMALL)); 3], "{after}");
            assert_eq!(after.matches(item).count(), 2, "{after}");
            let all = editor(&format!("‸[\n{}\n]\n‸", [item; 4].join(",\n")));
            let after = all.choose(&title.replace("Convert", "Convert the 4 selected puzzles")).expect(title);
            assert_eq!(syntax::parse(&after).collect::<Vec<_>>(), vec![Ok(grid(4, SMALL)); 4], "{after}");
        }
    }
}

#[test]
fn an_edit_that_would_harm_other_text_is_refused() {
    let refusal = |picture: &str, line: usize, text: &str| {
        editor(picture).with_context(|context| {
            let edit = Edit {
                range: Point { line, offset: 0 }..Point { line: line + 1, offset: 0 },
                text: text.into(),
            };
            let change = Change::new(&context.section, Some(&grid(9, PUZZLE)), vec![edit]);
            context.verify(&change, &unlimited()).unwrap_err().to_string()
        })
    };
    let two = format!("‸{PUZZLE} mine\n{OTHER}\n");
    assert!(refusal(&two, 0, &format!("{PUZZLE}\n")).ends_with("the text 'mine' would be lost"));
    assert!(
        refusal(&two, 0, &format!("{OTHER} mine\n"))
            .ends_with("the puzzle, on line 1, would then be misread")
    );
    assert!(
        refusal(&two, 0, &format!("{PUZZLE} mine\n# box: 2x2\n"))
            .ends_with("another puzzle, on line 2, would then be misread")
    );
    assert!(refusal(&two, 0, &format!("{PUZZLE} mine {PUZZLE}\n")).ends_with("would then be misread"));
    assert!(refusal(&two, 1, &format!("{OTHER}\n{OTHER}\n")).ends_with("would be read as cells"));
}

#[test]
fn each_puzzle_on_a_shared_line_is_played_by_itself() {
    let line = |second: &str| format!("[{{\"id\":1,\"g\":\"{OTHER}\"}},{{\"id\":2,\"g\":\"{second}\"}}]\n");
    let editor = editor(&line(&format!("‸{PUZZLE}")));
    assert_eq!(editor.choose("Solve the puzzle").unwrap(), line(SOLUTION));
    assert_eq!(editor.press(&crate::Key::Text("7".into())).unwrap().0, line(&format!("7‸{}", &PUZZLE[1..])));
    for title in [TO_LINE, "Start playing", "Add pencil marks to every blank"] {
        assert!(editor.choose(title).unwrap_err().to_string().contains("shares its lines"));
    }
    assert!(diagnosed(&line(&PUZZLE.replacen('.', "4", 1))).contains("4 appears twice in row 1"));
}

#[test]
fn puzzles_that_share_lines_are_solved_and_converted_together() {
    let line = format!("‸[{{\"id\":1,\"g\":\"{OTHER}\"}},{{\"id\":2,\"g\":\"{PUZZLE}\",\"by\":\"me\"}}]‸");
    assert_eq!(
        editor(&line).choose("Convert the 2 selected puzzles to one line").unwrap(),
        format!("# id\":1,\"g\n{OTHER}\n# id\":2,\"g by\":\"me\n{PUZZLE}")
    );
    let abreast = "1.|3.  .2|..\n.4|.2  3.|..\n2.|4.  ..|.4\n.3|.1  ..|2. # both\n";
    let solved = "12|34  .2|..\n34|12  3.|..\n21|43  ..|.4\n43|21  ..|2. # both\n";
    assert_eq!(editor(&abreast.replacen("2.|4", "2‸.|4", 1)).choose("Solve the puzzle").unwrap(), solved);
    let all = editor(&format!("‸{abreast}‸"));
    let both = all.choose("Solve the 2 selected puzzles").unwrap();
    assert!(
        both.starts_with("12|34  ") && both.find('#') == abreast.find('#') && !both.contains('.'),
        "{both}"
    );
    assert_eq!(
        all.choose("Convert the 2 selected puzzles to one line").unwrap(),
        format!("# both\n{SMALL}\n.2..3......4..2.\n")
    );
}

#[test]
fn a_large_selection_is_changed_in_few_edits() {
    let editor =
        editor(&format!("‸{}broken {}\n{PUZZLE}‸", format!("{PUZZLE} mine\n").repeat(150), &PUZZLE[1..]));
    let edits = editor
        .with_context(|context| {
            context.perform(&Intent::of(handlers::solving::solve::SolvePuzzle), &unlimited())
        })
        .unwrap()
        .edits;
    assert_eq!(edits.len(), 2);
    let after = editor.choose("Solve the 152 selected puzzles").unwrap();
    assert!(after.starts_with(&format!(
        "{}broken {}\n{SOLUTION}[1 of",
        format!("{SOLUTION} mine\n").repeat(150),
        &PUZZLE[1..]
    )));
}
