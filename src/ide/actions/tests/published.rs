//! Playing under fog, and with rules that are not all known.

use serde_json::{Value, json};
use syntax::{Point, givens_in, long_link};
use testing::unlimited;

use crate::actions::handlers::playing::enter::{Enter, Entry};
use crate::actions::{Context, Intent};
use crate::testing::picture::{diagnosed, editor, unsearched};

const LANTERN: &str = include_str!("../../../../tests/data/lantern.json");

/// The headers of a puzzle whose solution is 1234 3412 2143 4321.
fn lantern_headers() -> String {
    let text =
        editor(&format!("‸{}", long_link(LANTERN).unwrap())).choose("Turn it into a grid with its rules");
    text.unwrap().lines().take_while(|line| line.starts_with('#')).map(|line| format!("{line}\n")).collect()
}

fn lantern(cells: &str) -> String {
    lantern_headers() + cells
}

/// With the rules given, and the lantern's solution check.
fn unknown(rules: &str, cells: &str) -> String {
    let headers = lantern_headers();
    let check = headers.lines().find(|line| line.starts_with("# solution-check")).unwrap();
    format!("# variant: unknown\n{rules}{check}\n# givens: ................\n{cells}")
}

fn board(text: &str) -> Value {
    let board = editor(text).with_context(|it| crate::board(&it.section, it.analysis, it.revealed));
    serde_json::json!(board.unwrap())
}

fn fog(text: &str) -> String {
    let cells = board(text)["cells"].as_array().unwrap().clone();
    cells.iter().map(|cell| if cell["isCovered"] == true { '#' } else { '.' }).collect()
}

#[test]
fn only_right_digits_clear_the_fog() {
    assert_eq!(fog(&lantern("‸................")), "....############");
    assert_eq!(fog(&lantern("‸2...............")), "....############");
    assert_eq!(fog(&lantern("‸1...............")), "......##########");
    // A given under the fog clears only its own cell.
    assert_eq!(fog(&lantern("‸......1.........")), "....##.#########");
    let triggered = |cells| format!("# fog-trigger: r1c1 r1c2 > r4c3 r4c4\n{}", lantern(cells));
    assert_eq!(fog(&triggered("‸1...............")), "....############");
    assert_eq!(fog(&triggered("‸12..............")), "....##########..");
    let unlocked = lantern("‸................").replace("# givens: ................\n", "");
    assert_eq!(fog(&unlocked), ".".repeat(16));
}

#[test]
fn nothing_tells_of_a_clue_under_the_fog() {
    let covered = lantern("........‸4.......");
    assert_eq!(diagnosed(&covered.replace('‸', "")), "");
    let blank = lantern("........‸........");
    assert_eq!(editor(&blank).at_cell(|cell| cell.hover(&unlimited())).unwrap(), "r3c1: candidates 1 2 3 4");
    let shown = board(&blank);
    assert_eq!(shown["rules"].as_array().unwrap().len(), 1);
    assert_eq!(shown["drawing"]["labels"], serde_json::json!([]));
    assert!(
        ["★", "\"3\"", "#ffa600"].iter().all(|secret| !shown["drawing"].to_string().contains(secret)),
        "{shown}"
    );
    // The right 4 in r2c2 uncovers the cage, and the given beside it.
    assert!(diagnosed(&lantern(".....4..4.......")).contains("this cage sums to at least 5, not 3"));
    assert_eq!(board(&lantern("‸.....4.........."))["drawing"]["labels"][1]["style"], "given");
}

#[test]
fn a_setters_own_fog_hides_the_kinds_and_the_code_of_its_rules_once_it_is_played() {
    let in_view = |headers: &str, cells: &str| {
        let text = editor(&format!("{headers}‸{cells}\n")).choose("Start playing").unwrap();
        let hidden = crate::outline(&unsearched(&text)).unwrap()[0].under_fog.clone().unwrap();
        assert!(headers.lines().all(|line| text.contains(line)), "{text}");
        let lines = text.lines().enumerate().filter(|(at, _)| *at == hidden.start || !hidden.contains(at));
        Vec::from_iter(lines.map(|(_, line)| line).take_while(|line| !line.starts_with("# givens")))
            .join("\n")
    };
    let (light, prose, blanks) = ("# fog-light: r1c1-4", "# rules: Guess.", "12..............");
    let code = "# define: ten(cells) =\n#   sum(cells) == 7\n# ten: r4c1 r4c2\n# require: r3c1 < r3c2\n";
    for headers in [
        format!("# variant: thermo // mine\n{prose}\n{light}\n# thermo: r2c1-2\n"),
        format!("# variant: thermo\n{prose}\n# thermo: r2c1-2\n{light}\n"),
        format!("# variant: custom\n{prose}\n{code}{light}\n"),
        format!("# variant: disjoint\n{prose}\n{light}\n"),
    ] {
        // The last digit is a given in the fog.
        for cells in [blanks, "12.............1"] {
            let headers = if cells == blanks { headers.clone() } else { headers.replace(" // mine", "") };
            assert_eq!(in_view(&headers, cells), format!("{prose}\n{light}"), "{headers}");
        }
    }
    let saved = "\u{feff}# variant: thermo\r\n# fog-light: r1c1\r\n# thermo: r2c1-2\r\n‸1...............\r\n";
    let locked = editor(saved).choose("Start playing").unwrap();
    assert!(locked.starts_with("\u{feff}# fog-light: r1c1\r\n# variant: thermo\r\n# thermo"), "{locked:?}");
    let triggered = "# variant: thermo\n# thermo: r2c1-2\n# fog-trigger: r1c1 > r2c1-2\n";
    assert_eq!(in_view(triggered, &".".repeat(16).replacen('.', "1", 1)), "# fog-light: none");
}

#[test]
fn hints_lead_through_the_fog() {
    let mut text = lantern("................");
    while text[text.len() - 16..].contains('.') {
        let mut editor = editor(&format!("{}‸{}", &text[..text.len() - 16], &text[text.len() - 16..]));
        text = loop {
            let title = editor.menu().into_iter().find(|title| title.starts_with("Hint: ")).unwrap();
            if title.contains("apply") {
                break editor.choose(&title).unwrap();
            }
            editor.ask(&title);
        };
    }
    assert!(text.ends_with("\n1234341221434321"), "{text}");
}

#[test]
fn unknown_rules_leave_the_conflicts_and_hints_of_those_that_the_solution_obeys() {
    let rules = "# thermo: r1c1-4\n# cage: 3 r3c1 r3c2; 4 r4c1 r4c2\n";
    let conflicts = |cells| diagnosed(&unknown(rules, cells)).matches("conflict:").count();
    assert_eq!(
        [conflicts("4..............."), conflicts("........4......."), conflicts("....1..1........")],
        [1, 0, 2]
    );
    assert!(
        editor(&unknown(rules, "‸................"))
            .ask("Hint: where to look?")
            .contains("the thermometer at r1c1")
    );
    let stuck = editor(&unknown(rules, "‸1234............")).choose("Hint: where to look?").unwrap_err();
    assert!(stuck.to_string().starts_with("the rules that are known give no more"), "{stuck}");
    let menu = editor(&unknown(rules, "‸1...............")).on_request();
    assert!(
        menu.iter().all(|action| !action.title.starts_with("Solve") && !action.title.starts_with("Fill"))
    );
}

#[test]
fn the_solution_check_serves_check_and_solved() {
    assert!(editor(&unknown("", "‸2...............")).ask("Check my work").starts_with("an entry is wrong"));
    assert!(editor(&unknown("", "‸1...............")).ask("Check my work").starts_with("no mistakes so far"));
    assert_eq!(board(&unknown("", "‸1234341221434321"))["isSolved"], true);
    assert_eq!(board(&unknown("", "‸1234432121433412"))["isSolved"], false);
    assert_eq!(board("# variant: unknown\n‸1234341221434321")["isSolved"], false);
}

#[test]
fn drawings_fog_and_the_check_turn_with_the_grid() {
    let start = lantern("................")
        .replace("# givens: ................\n", "# rectangle: size=0.6x0.2 r1c1.5\n");
    let turn = |text: &str| editor(&format!("‸{text}")).choose("Rotate clockwise").unwrap();
    let turned = turn(&start);
    for header in [
        "# fog-light: r1-4c4\n",
        "\"★\" r1c1\n",
        "# rectangle: size=0.2x0.6 r1.5c4\n",
        "# renban: color=#ffa600 r",
    ] {
        assert!(turned.contains(header), "{header}: {turned}");
    }
    let puzzle =
        editor(&format!("‸{turned}")).with_context(|context| context.section.puzzle.clone()).unwrap();
    assert!(crate::has_expected_solution(&puzzle, &unlimited()));
    assert_eq!(turn(&turn(&turn(&turned))), start);
}

/// The search for this link's solution would take minutes.
#[test]
fn a_digit_goes_into_a_link_without_waiting_for_its_search() {
    let hard =
        givens_in(include_str!("../../../../tests/data/hard.sudoku"), |_| None).flatten().next().unwrap();
    let cell = |&value: &u8| if value == 0 { json!({}) } else { json!({"value": value, "given": true}) };
    let rows = Value::from_iter(hard.cells().chunks(25).map(|row| Value::from_iter(row.iter().map(cell))));
    let text = long_link(&json!({"size": 25, "grid": rows, "ruleset": "A rule."}).to_string()).unwrap();
    let (analysis, start) = (unsearched(&text), Point { line: 0, offset: 0 });
    let context = Context {
        text: &text,
        analysis: &analysis,
        section: analysis.section_at(&text, start).unwrap(),
        selection: start..start,
        revealed: &Default::default(),
        preferences: &Default::default(),
        seed: 1,
        downloader: &crate::testing::offline,
    };
    let change = context.perform(&Intent::of(Enter::new(&[1], Entry::Value(1)).unwrap()), &unlimited());
    let played = &change.unwrap().edits[0].text;
    assert!(played.contains("# variant: unknown") && played.contains("| 8 1 A"), "{played}");
}
