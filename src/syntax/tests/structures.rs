//! Lists of puzzles in JSON, YAML, XML and code, and the solutions that are kept beside them.

use model::Grid;
use syntax::{Layout, ProblemKind};
use testing::{OTHER, PUZZLE, SOLUTION, framed, grid};

use super::{grids, problems, read};

const SMALL: [&str; 3] = ["1.3..4.22.4..3.1", ".2..3......4..2.", "2413132431424231"];

fn of(cells: &[&str]) -> Vec<Grid> {
    cells.iter().map(|cells| grid(cells.len().isqrt(), cells)).collect()
}

fn rows(cells: &str, between: &str) -> Vec<String> {
    let numbers: Vec<_> = cells.replace('.', "0").chars().map(String::from).collect();
    numbers.chunks(cells.len().isqrt()).map(|row| row.join(between)).collect()
}

fn flat(cells: &str, between: &str) -> String {
    format!("[{}]", rows(cells, ",").join(between))
}

fn nested(cells: &str, between: &str) -> String {
    format!("[[{}]]", rows(cells, ",").join(&format!("],{between}[")))
}

#[test]
fn every_puzzle_of_a_list_is_read_however_its_lines_break() {
    let items: [&dyn Fn(&str) -> String; 12] = [
        &|cells| flat(cells, ","),
        &|cells| flat(cells, ",\n"),
        &|cells| flat(cells, ",\n").replace('[', "[\n").replace(']', "\n]"),
        &|cells| nested(cells, ""),
        &|cells| nested(cells, "\n"),
        &|cells| nested(cells, "\n").replace("[[", "[\n[").replace("]]", "]\n]"),
        &|cells| format!("\"{cells}\""),
        &|cells| format!("[\"{}\"]", rows(cells, "").join("\",\"")),
        &|cells| format!("{{\"id\":12,\"grid\":\"{cells}\",\"level\":\"easy\"}}"),
        &|cells| format!("{{\"id\":12,\"grid\":{},\"time\":3}}", nested(cells, "")),
        &|cells| Layout::Json.print(&of(&[cells])[0]).trim_end().to_owned(),
        &|cells| {
            serde_json::to_string_pretty(
                &serde_json::from_str::<serde_json::Value>(&Layout::Json.print(&of(&[cells])[0])).unwrap(),
            )
            .unwrap()
        },
    ];
    let nines = [PUZZLE, OTHER].repeat(30);
    let smalls = SMALL.repeat(20);
    let lists = [
        &nines[..2],
        &nines[..9],
        &nines,
        &smalls[..2],
        &smalls[..4],
        &smalls[..16],
        &smalls,
        &[PUZZLE, SMALL[0], OTHER],
    ];
    for (item, list) in items.iter().flat_map(|item| lists.map(|list| (item, list))) {
        for (start, between, end) in [("[", ",", "]"), ("[\n", ",\n", "\n]\n"), ("", "\n", "\n")] {
            let text = format!(
                "{start}{}{end}",
                list.iter().map(|cells| item(cells)).collect::<Vec<_>>().join(between)
            );
            assert_eq!(grids(&text), of(list), "{text}");
        }
    }
}

#[test]
fn keys_tags_dashes_and_calls_are_no_cells() {
    let each = |between: &str, write: &dyn Fn(usize, &str) -> String| {
        rows(PUZZLE, between).iter().zip(1..).map(|(row, number)| write(number, row)).collect::<String>()
    };
    let texts = [
        format!("board:\n{}", each(", ", &|_, row| format!("  - [{row}]\n"))),
        format!("board:\n{}name: x\n", each("\n  - ", &|_, row| format!("- - {row}\n"))),
        format!("board:\n{}", each("\n- ", &|_, row| format!("- {row}\n"))),
        format!("board:\n{}", each("", &|_, row| format!("  - \"{row}\"\n"))),
        format!("board:\n{}", each("", &|_, row| format!("- {row}\n"))),
        format!("board:\n{}", each(" ", &|_, row| format!("- {row}\n"))),
        format!("{{\n{}}}", each(", ", &|number, row| format!("  \"row{number}\": [{row}],\n"))),
        format!(
            "- id: 2\n  board: [{}]",
            rows(PUZZLE, ", ").chunks(3).map(|band| band.join(", ")).collect::<Vec<_>>().join(",\n    ")
        ),
        format!("board: [{}]", rows(PUZZLE, "").join(", ")),
        format!("parse(\n{})", each("", &|_, row| format!("  \"{row}\" +\n"))),
        format!("{{\"7\": {}}}", nested(PUZZLE, "\n")),
        format!("<s>\n<year>2026</year>\n{}</s>", each("", &|_, row| format!("  <r>{row}</r>\n"))),
        format!(
            "<s><no>123</no>{}</s>",
            each(" ", &|number, row| format!("<row n=\"{number}\">{row}</row>"))
        ),
        format!("<pre>{}</pre>", each(" ", &|_, row| format!("{row}\n")).trim_end()),
        format!("[code]{}[/code]", framed(PUZZLE).trim_end()),
        each(" ", &|_, row| format!("{row}<br>\n")),
        format!("fact(12, 3, 3, {}, 9).", nested(PUZZLE, "\n")),
        format!("fact(7, {}, 9).", flat(PUZZLE, ",")),
        format!("play(\"\"\"{}\"\"\");", each(" ", &|_, row| format!("{row}\n")).trim_end()),
        format!("data:\n{} ;", each(" ", &|_, row| format!("{row}\n")).trim_end()),
        format!("g = [{}];", each(" ", &|_, row| format!("{row}; ...\n")).trim_end_matches("; ...\n")),
        format!("[{}]", each(",", &|number, row| format!("[{row}], /* {number} */ "))),
        format!("[{}]", each("&quot;,&quot;", &|_, row| format!("[&quot;{row}&quot;],"))),
        each("|", &|_, row| format!("|{}|.\n", row.replace('0', ""))),
    ];
    for text in texts {
        assert_eq!(grids(&text), of(&[PUZZLE]), "{text}");
        assert_eq!(grids(&super::layouts::solved(&text)), of(&[SOLUTION]), "{text}");
        assert_eq!(grids(&format!("{text}\n\n{text}")), of(&[PUZZLE; 2]), "{text}");
    }
}

#[test]
fn a_list_whose_dashes_look_like_a_divider_is_read() {
    let cells = format!(".{}", &OTHER[1..]);
    for blank in ["0", "'0'", ".", "'.'"] {
        let item = format!("- - - {}\n", rows(&cells, "\n    - ").join("\n  - - ")).replace('0', blank);
        assert_eq!(grids(&item.repeat(2)), of(&[&cells, &cells]), "{item}");
    }
}

#[test]
fn puzzles_share_a_line_in_any_language() {
    for text in [
        format!("<all><p n=\"1\">{PUZZLE}</p><p n=\"2\">{OTHER}</p></all>"),
        format!("<a data=\"{PUZZLE}\"/><a data=\"{OTHER}\"/>"),
        format!("{PUZZLE} {OTHER}"),
        format!("{PUZZLE},{SOLUTION},{OTHER}"),
        format!("{{\"a\":\"{PUZZLE}\",\"b\":{}}}", flat(OTHER, ",")),
        format!(
            "<g><r>{}</r></g><g><r>{}</r></g>",
            rows(PUZZLE, "").join("</r><r>"),
            rows(OTHER, "").join("</r><r>")
        ),
    ] {
        assert_eq!(grids(&text), of(&[PUZZLE, OTHER]), "{text}");
    }
}

#[test]
fn a_damaged_puzzle_among_others_is_named() {
    for damaged in [&OTHER[1..], &OTHER[9..], &format!("{},{}", &OTHER[..40], &OTHER[40..])] {
        let text = format!("[\"{PUZZLE}\",\"{damaged}\",\"{PUZZLE}\"]");
        let is_sound: Vec<_> = read(&text).iter().map(|section| section.sound_puzzle().is_some()).collect();
        assert_eq!(is_sound, [true, false, true], "{text}");
    }
    let text =
        format!("[{},{},{}]", flat(PUZZLE, ","), flat(OTHER, ",").replacen("0,", "", 7), flat(PUZZLE, ","));
    assert!(matches!(&*problems(&text), [one] if one.ends_with("has 74 cells; a 9x9 puzzle has 81")));
    assert_eq!(syntax::parse(&text).flatten().count(), 2);
    let text = format!("[{},{}]", nested(OTHER, "").replace('0', "77"), nested(PUZZLE, ""));
    assert!(
        matches!(&*problems(&text), [one] if one.ends_with("this list is no grid, unlike those beside it"))
    );
}

#[test]
fn solutions_and_masks_are_no_puzzles_in_any_order() {
    let mask = PUZZLE.replace(|c| c != '.', "1").replace('.', "0");
    let pairs = [
        (
            format!("\"start\": \"{PUZZLE}\""),
            format!("\"solutions\": [\n  \"{SOLUTION}\",\n  \"{SOLUTION}\"\n]"),
        ),
        (format!("\"start\": \"{PUZZLE}\""), format!("\"solutions\": [\"{SOLUTION}\", \"{SOLUTION}\"]")),
        (format!("\"start\": \"{PUZZLE}\""), format!("\"answer\": {}", nested(SOLUTION, "\n"))),
        (
            format!("\"start\": {}", nested(PUZZLE, "\n")),
            format!("\"solutions\": [\n{0},\n{0}\n]", nested(SOLUTION, "\n")),
        ),
        (
            format!("\"start\": {}", flat(PUZZLE, ",")),
            format!("\"solutions\": [{0}, {0}]", flat(SOLUTION, ",")),
        ),
        (format!("<start>{PUZZLE}</start>"), format!("<solution>{SOLUTION}</solution>")),
        (format!("<start>{PUZZLE}</start>"), format!("<solutions>\n<s>{SOLUTION}</s>\n</solutions>")),
    ];
    for (puzzle, solution) in &pairs {
        for between in [",", ",\n"] {
            for text in [[puzzle, solution], [solution, puzzle]]
                .map(|[a, b]| format!("{{{a}{between}{b}}}\n").repeat(2))
            {
                assert_eq!(grids(&text), of(&[PUZZLE; 2]), "{text}");
            }
        }
    }
    for text in [
        format!("{SOLUTION},{PUZZLE}"),
        format!("{{'solutions': ['{SOLUTION}',\n  '{SOLUTION}'],\n 'start': '{PUZZLE}'}}"),
        format!("{PUZZLE},{mask},{SOLUTION}"),
        format!("{PUZZLE},{}", SOLUTION.replacen('8', "%", 1)),
        format!("{PUZZLE},{}", SOLUTION.replacen('8', " ", 1)),
        format!("- solutions:\n  - {SOLUTION}\n  start: {PUZZLE}"),
        format!("solution:\n- [{}]\nstart: {PUZZLE}", rows(SOLUTION, ", ").join("]\n- [")),
        format!("solution = {}", nested(PUZZLE, "\n")),
    ] {
        assert_eq!(grids(&text), of(&[PUZZLE]), "{text}");
    }
    let (alike, other_way) =
        (PUZZLE.replacen('4', "8", 1), format!("{}{}", &SOLUTION[9..18], &SOLUTION[..9]) + &SOLUTION[18..]);
    for list in [[SOLUTION; 3], [OTHER, SOLUTION, &alike], [SOLUTION, &other_way, OTHER]] {
        assert_eq!(grids(&format!("{list:?}")), of(&list));
    }
    assert_eq!(grids(&format!("{{\"p\":\"{SOLUTION}\",\"s\":\"{SOLUTION}\"}},").repeat(3)).len(), 3);
    assert_eq!(grids(&format!("Solution: {SOLUTION}")), of(&[SOLUTION]));
    assert_eq!(grids(&format!("9{},{SOLUTION}", &PUZZLE[1..])).len(), 1);
}

#[test]
fn grids_stand_side_by_side() {
    let abreast = |texts: &[String], gap: &str| {
        let row = |index| {
            texts.iter().map(|text| text.lines().nth(index).unwrap()).collect::<Vec<_>>().join(gap) + "\n"
        };
        (0..texts[0].lines().count()).map(row).collect::<String>()
    };
    let nines = [PUZZLE, OTHER, SOLUTION, PUZZLE];
    for (layout, gap) in
        [(Layout::Grid, "   "), (Layout::Grid, "\t"), (Layout::Compact, " "), (Layout::Csv, ",,")]
    {
        for list in [&nines[..2], &nines[..3], &nines, &SMALL] {
            let text = abreast(&of(list).iter().map(|grid| layout.print(grid)).collect::<Vec<_>>(), gap);
            assert_eq!(grids(&format!("Left    Right\n{text}")), of(list), "{text}");
            if list[0] == PUZZLE || layout == Layout::Grid {
                assert_eq!(grids(&format!("{text}\n{text}")), of(&list.repeat(2)), "{text}");
            }
        }
    }
    for (layout, blank) in [(Layout::Candidates, "."), (Layout::Grid, " ")] {
        let texts: Vec<_> =
            of(&nines[..2]).iter().map(|grid| layout.print(grid).replace('.', blank)).collect();
        let alone = texts.iter().flat_map(|text| grids(text)).collect::<Vec<_>>();
        assert_eq!(grids(&abreast(&texts, " ")), alone);
    }
    let damaged = abreast(&[framed(PUZZLE), framed(OTHER)], "   ").replacen("| 9 2 7", "| 9 2", 1);
    assert!(
        matches!(&*problems(&damaged), [one] if one.ends_with("row 4 has 8 cells; it needs 9")),
        "{damaged}"
    );
    let boxes = ["1... ....\n", ".... ..2.\n", "\n"].concat().repeat(4);
    assert_eq!(grids(&boxes)[0].shape().size(), 8);
}

#[test]
fn too_many_puzzles_on_a_line_are_refused_with_the_limit() {
    let text = format!("{},", SMALL[0]).repeat(100_001);
    let mut reader = syntax::Reader::new(std::iter::once(text), 0);
    assert_eq!(reader.nth(99_999).unwrap().sound_puzzle().unwrap().grid.to_string(), SMALL[0]);
    assert_eq!(reader.next().unwrap().problems[0].kind, ProblemKind::Limit);
}
