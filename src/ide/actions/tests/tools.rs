//! A setter's tools on a board, beyond drawing one rule.

use serde_json::{Value, json};
use testing::unlimited;

use super::entering::shown;
use super::ruling::{after, drawn, erased};
use crate::testing::picture::editor;
use crate::{Drawn, tools};

const EMPTY: &str = "................";

fn with_cursor(text: &str) -> String {
    format!("‸{text}")
}

fn added(text: &str, add: Value) -> String {
    after(&with_cursor(text), |context| context.draw(&serde_json::from_value(add).unwrap(), &unlimited()))
}

fn described(text: &str, description: Value) -> String {
    after(&with_cursor(text), |context| {
        context.describe(&serde_json::from_value(description).unwrap(), &unlimited())
    })
}

fn names(text: &str) -> Vec<String> {
    let rules = shown(&with_cursor(text))["rules"].take();
    rules.as_array().unwrap().iter().map(|rule| rule["name"].as_str().unwrap().to_owned()).collect()
}

fn tools_for(text: &str) -> Value {
    editor(&with_cursor(text)).with_context(|context| json!(tools(context.section.puzzle.as_ref().unwrap())))
}

#[test]
fn a_kind_that_says_how_it_is_drawn_is_a_tool() {
    let head = "# variant: custom\n# define: half(x) = x // 2\n# define: crowd(cells) = sum(half(x) for x in cells) == 2\n\
                #   drawn: blue circle\n#   words: Halves sum to 2.\n";
    let text = format!("{head}{EMPTY}");
    let tool = tools_for(&text)[0].take();
    assert_eq!(
        ["key", "group", "gesture", "law"].map(|part| &tool[part]),
        ["crowd", "Own", "cells", "Halves sum to 2."]
    );
    let marked =
        added(&added(&text, json!({"text": "crowd", "cells": [0]})), json!({"text": "crowd", "cells": [6]}));
    assert_eq!(marked, format!("{head}# crowd: r1c1 r2c3\n{EMPTY}"));
    assert_eq!(erased(&with_cursor(&marked), "crowd r1c1 r2c3"), text);
}

#[test]
fn a_requirement_is_removed_with_all_its_lines() {
    let text = format!(
        "# variant: custom\n# require: r1c1 >\n#     r1c2\n#   words: Down.\n# require: r4c4 > 1\n{EMPTY}"
    );
    assert_eq!(
        erased(&with_cursor(&text), "require r1c1 > r1c2"),
        format!("# variant: custom\n# require: r4c4 > 1\n{EMPTY}")
    );
}

#[test]
fn every_tool_has_an_icon_and_draws_with_its_gesture_what_can_be_removed_again() {
    let empty = ".".repeat(81);
    for tool in tools_for(&empty).as_array().unwrap() {
        let cells: &[usize] = match tool["gesture"].as_str().unwrap() {
            _ if tool["key"].as_str().unwrap().contains("magic") => &[0, 1, 2, 9, 10, 11, 18, 19, 20],
            _ if tool["key"] == "split-pea" => &[0, 1, 2, 3, 4],
            _ if tool["key"] == "equality-cage" => &[0, 1],
            "line" | "area" | "paint" => &[2, 3, 4],
            "areas" | "side" | "margin" => &[3, 12],
            "corner" => &[0, 1, 9, 10],
            "diagonal" => &[6, 16],
            _ => &[10],
        };
        let field = match (tool["field"]["kind"].as_str(), tool["field"]["name"].as_str()) {
            (Some("number"), Some("sum")) if tool["key"] == "lunchbox" => "5",
            (Some("number"), Some("first and second")) => "1 2",
            (Some("number"), Some("sum" | "product")) => "12",
            (Some("number"), _) => "3",
            (Some("color"), _) => "red",
            (Some("text"), _) => "red \"A; #1\"",
            _ => "",
        };
        let key = tool["key"].as_str().unwrap();
        let text = drawn(&with_cursor(&empty), &format!("{key} {field}"), cells);
        assert!(text.starts_with('#') && tool["icon"] != json!([]), "{key}: {text}");
        let name =
            if tool["gesture"] == "paint" { "regions".to_owned() } else { names(&text).pop().unwrap() };
        let name = if key == "fog-trigger" { "fog-light none" } else { &name };
        assert_eq!(erased(&with_cursor(&text), name).replace("# variant: classic\n", ""), empty, "{text}");
    }
}

#[test]
fn a_cage_over_another_names_it_and_can_replace_it() {
    let text = format!("# cage: 3 r1c1-2\n# cage: 7 r2c1-2\n{EMPTY}");
    let new = json!({"text": "cage 6", "cells": [1, 2]});
    let overlapped = |add: &Value| {
        editor(&with_cursor(&text))
            .with_context(|it| it.overlapped_by(&serde_json::from_value(add.clone()).unwrap()))
    };
    assert_eq!(overlapped(&new), ["cage 3 r1c1 r1c2"]);
    assert!(overlapped(&json!({"text": "cage 5", "cells": [0, 1]})).is_empty());
    let replacing = json!({"text": "cage 6", "cells": [1, 2], "overlap": "replace"});
    for before in [text.clone(), added(&text, new)] {
        assert_eq!(names(&added(&before, replacing.clone())), ["cage 6 r1c2 r1c3", "cage 7 r2c1 r2c2"]);
    }
}

#[test]
fn a_second_click_takes_a_mark_away() {
    let toggled = |text: &str, key, cells: &[usize]| {
        added(text, json!({"text": key, "cells": cells, "overlap": "toggle"}))
    };
    assert_eq!(toggled(&toggled(EMPTY, "white-dot", &[0, 1]), "white-dot", &[1, 0]), EMPTY);
    assert_eq!(names(&toggled(&toggled(EMPTY, "white-dot", &[0, 1]), "white-dot", &[1, 2])).len(), 2);
    assert_eq!(
        names(&toggled(&toggled(EMPTY, "greater", &[0, 1]), "greater", &[1, 0])),
        ["greater r1c2 r1c1"]
    );
    assert_eq!(names(&toggled(&toggled(EMPTY, "odd", &[0, 1, 2]), "odd", &[1])), ["odd r1c1 r1c3"]);
    assert_eq!(
        names(&toggled(&toggled(EMPTY, "shade red", &[0, 1]), "shade red", &[1])),
        ["shade fill=#f6a9a4 r1c1"]
    );
}

#[test]
fn regions_are_painted_from_the_boxes_through_wrong_sizes() {
    let half = drawn(&with_cursor(EMPTY), "paint-region", &[1, 2]);
    assert_eq!(
        half,
        format!(
            "# variant: jigsaw\n# regions: AAAB\n# regions: AABB\n# regions: CCDD\n# regions: CCDD\n{EMPTY}"
        )
    );
    assert_eq!(shown(&with_cursor(&half))["setting"]["regions"][2], 0);
    assert_eq!(
        drawn(&with_cursor(&half), "cage", &[0]),
        "[finish the regions first; some have too many cells or too few]"
    );
    let whole = drawn(&with_cursor(&half), "paint-region 2", &[5]);
    assert!(
        whole.contains("AAAB\n# regions: ABBB\n") && syntax::givens_in(&whole, |_| None).all(|it| it.is_ok())
    );
    assert!(erased(&with_cursor(&whole), &names(&whole)[0]).contains("...B\n# regions: .BBB\n"));
    assert_eq!([half, whole].map(|text| erased(&with_cursor(&text), "regions")), [EMPTY; 2]);
    let refusal = drawn(&with_cursor(&format!("# variant: disjoint\n{EMPTY}")), "paint-region 5", &[1]);
    assert_eq!(refusal, "[the regions are numbered from 1 to 4]");
}

#[test]
fn drawings_share_a_header_and_get_a_variant_header() {
    let circle = |text: &str, spot| added(text, json!({"text": "circle", "spots": [spot]}));
    let text = circle(&circle(&circle(&format!("# title: T\r\n{EMPTY}"), [50, 50]), [150, -50]), [100, 50]);
    let expected =
        "# title: T\n# variant: classic\n# circle: r1c1 r0c2\n# circle: size=0.3 layer=over r1c1.5\n";
    assert_eq!(text, expected.replace('\n', "\r\n") + EMPTY);
    let figures = shown(&with_cursor(&text))["drawing"]["figures"].take();
    assert_eq!(Vec::from_iter(figures.as_array().unwrap().iter().map(|it| &it["rule"])), [0, 1, 2]);
    assert_eq!(
        drawn(&with_cursor(EMPTY), "line mauve", &[0, 1]),
        "['line mauve' is no drawing, such as 'line red']"
    );
}

#[test]
fn fog_is_drawn_and_hides_the_givens_below_it_once_the_puzzle_is_locked() {
    let lit = drawn(&with_cursor("# cage: 3 r1c1-2\n1.3..4.22.4..3.1"), "fog-light", &[1, 0, 2, 3, 4, 5]);
    let text = added(&lit, json!({"text": "fog-trigger", "cells": [1, 8, 9], "split": 1}));
    assert!(
        text.starts_with("# fog-light: r1c1-4 r2c1 r2c2\n# fog-trigger: r1c2 > r3c1 r3c2\n# cage"),
        "{text}"
    );
    assert_eq!(erased(&with_cursor(&text), "fog-trigger r1c2 > r3c1 r3c2"), lit);
    let locked = editor(&with_cursor(&text)).choose("Start playing").unwrap();
    let board = shown(&with_cursor(locked.split('[').next().unwrap()));
    assert_eq!(board["drawing"]["labels"].as_array().unwrap().len(), 3, "{locked}");
    assert!(locked.contains("# only: 2 r2c4") && locked.contains("# givens: 1.3..4..........\n"), "{locked}");
}

#[test]
fn the_title_the_author_and_the_prose_are_written_and_taken_away() {
    let text = format!("// mine\n# cage: 3 r1c1-2\n{EMPTY}");
    let all = described(&text, json!({"title": " A #1\n", "author": "B", "rules": "One.\n\nTwo."}));
    let headers = "# title: A #1\n# author: B\n# variant: killer\n# rules: One.\n# rules: Two.\n";
    assert_eq!(all, text.replace("# cage", &format!("{headers}# cage")));
    let unknown = described(&all, json!({"rules": "Three.", "hasUnknownRules": true}));
    assert!(unknown.contains("# variant: killer, unknown\n# rules: Three.\n# cage"), "{unknown}");
    let none = described(&unknown, json!({"title": "", "author": "", "rules": "", "hasUnknownRules": false}));
    assert_eq!(none, text.replace("# cage", "# variant: killer\n# cage"));
    let below = format!("# variant: classic\n# rules:\n# One.\n# Two.\n{EMPTY}");
    assert_eq!(
        described(&below, json!({"rules": "Three."})),
        format!("# variant: classic\n# rules: Three.\n{EMPTY}")
    );
}

#[test]
fn a_sketch_shows_a_rule_before_it_has_its_number_or_can_be_met() {
    let sketch = |text: &str, cells: &[usize]| {
        let drawn = Drawn { text: text.to_owned(), cells: cells.to_vec(), ..Drawn::default() };
        editor(&with_cursor(EMPTY)).with_context(|context| context.sketch(&drawn)).len()
    };
    assert_eq!(
        [sketch("thermo", &[0, 1]), sketch("thermo", &[0, 1, 2, 3, 7]), sketch("sum", &[0, 1])],
        [2, 2, 1]
    );
    assert_eq!([sketch("thermo", &[0]), sketch("thermo", &[0, 99]), sketch("line", &[0, 99])], [0; 3]);
}
