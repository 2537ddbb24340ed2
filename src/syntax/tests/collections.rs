//! Properties of texts with many puzzles.

use ide::actions::Intent;
use ide::actions::handlers::solving::solve::SolvePuzzle;
use ide::testing::invariants::{
    assert_action_keeps_the_rest, assert_read_back, assert_reuse_changes_nothing, editing_intents,
};
use model::{Digits, Grid, Shape};
use proptest::prelude::*;
use solver::{first_solution, random_solution};
use syntax::{Layout, Reader, Sheet, split_lines};
use testing::{PUZZLE, SOLUTION, framed, grid, seeded, shapes, unlimited};

use super::styles::{Alphabet, Style, layouts, styles, written, written_grids};
use super::{grids, read};

/// A puzzle as it was set, and as it stands.
#[derive(Clone, Debug)]
struct Game {
    grid: Grid,
    lock: Option<Grid>,
    marks: Vec<Digits>,
}

/// Fresh, locked, in play with marks, or solved. A third of them begin with a row that counts up, like labels.
fn games(shape: Shape) -> impl Strategy<Value = Game> {
    let kept = prop::collection::vec(0..10_u8, shape.size().pow(2));
    (any::<u64>(), kept, 0..5_u8).prop_map(move |(seed, kept, state)| {
        let full = random_solution(&Grid::empty(shape), seed, &unlimited()).unwrap().unwrap();
        let in_order = |value| 1 + full.cells().iter().position(|&first| first == value).unwrap() as u8;
        let value =
            |cell: usize| if seed % 3 == 0 { in_order(full.cells()[cell]) } else { full.cells()[cell] };
        // As in any real puzzle, the clues are no fewer than the values.
        let part = |share| {
            Grid::from_fn(full.rules(), |cell| {
                if kept[cell] < share || cell % (shape.size() + 1) == 0 { value(cell) } else { 0 }
            })
        };
        let (grid, lock) =
            [(3, None), (3, Some(3)), (6, Some(3)), (10, Some(3)), (10, None)][usize::from(state)];
        let (grid, lock) = (part(grid), lock.map(part));
        let marks = |cell| {
            if state == 2 && kept[cell] > 7 && grid.cells()[cell] == 0 {
                grid.candidates(cell)
            } else {
                Digits::NONE
            }
        };
        Game { marks: (0..shape.size().pow(2)).map(marks).collect(), grid, lock }
    })
}

fn collections() -> impl Strategy<Value = Vec<Game>> {
    let of_one_shape = |largest, most| {
        shapes(largest).prop_flat_map(move |shape| prop::collection::vec(games(shape), 1..most))
    };
    let mixed = prop::collection::vec(shapes(16).prop_flat_map(games), 1..5);
    prop_oneof![of_one_shape(4, 20), of_one_shape(9, 12), of_one_shape(25, 3), mixed]
}

/// Writes a 9x9, given its number, its cells and its solution.
type Writer = Box<dyn Fn(usize, &Grid, &Grid) -> String>;

fn repeated_layouts() -> Vec<Writer> {
    let zeros = |grid: &Grid| grid.to_string().replace('.', "0");
    let mut all: Vec<Writer> = vec![
        Box::new(move |n, grid, _| {
            format!("id{n},{},{}\n", zeros(grid), ["easy", "hard", "xxxx", "fiendish"][n % 4])
        }),
        Box::new(move |n, grid, solution| format!("{},{solution},{}.{}\r\n", zeros(grid), n % 3, n % 10)),
        Box::new(|_, grid, solution| format!("{solution} {grid}\n")),
        Box::new(|n, grid, solution| {
            format!("{{\"n\":{n},\"solution\":\"{solution}\",\"puzzle\":\"{grid}\"}}\n")
        }),
        Box::new(|_, grid, _| format!("<answer>{grid}</answer>\n")),
        Box::new(|n, grid, _| format!(":0000:1:{grid}:{}11::\n", n % 9 + 1)),
        Box::new(|n, grid, _| format!("Grid {n:02}\n{}", Layout::Compact.print(grid).replace('.', "0"))),
        Box::new(|n, grid, _| format!("\n# no: {n}\n{}", Layout::Grid.print(grid))),
        Box::new(|_, grid, _| Layout::Json.print(grid)),
    ];
    for style in styles() {
        all.push(Box::new(move |_, grid, _| written(grid, style, Alphabet::Native, ".")));
        all.push(Box::new(move |_, grid, _| written(grid, style, Alphabet::Native, "0") + "\n"));
    }
    all
}

#[test]
fn a_collection_is_read_once_and_then_compared() {
    let (puzzle, solution) = (grid(9, PUZZLE), grid(9, SOLUTION));
    let repeats = |text: String| {
        let (mut reader, mut count) = (Reader::new(std::iter::once(text), 0), 0);
        while let Some(more) =
            reader.repeats(99).map(|repeats| repeats.grids.len()).or_else(|| reader.next().map(|_| 0))
        {
            count += more;
        }
        count
    };
    for (index, least) in [(0, 13), (1, 18), (2, 18), (3, 16), (6, 16), (7, 14), (8, 18)] {
        let write = &repeated_layouts()[index];
        let text: String = (0..20).map(|n| write(n, &puzzle, &solution)).collect();
        assert!(repeats(text.clone()) >= least, "{}\n{text}", repeats(text.clone()));
    }
    assert_eq!(repeats(format!("{PUZZLE}\n").repeat(20)), 18);
    assert_eq!(repeats(vec![framed(PUZZLE); 20].join("\n")), 17);
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn every_layout_size_and_state_reads_back(games in collections(), layout in layouts()) {
        let sheets: Vec<_> = games.iter().map(|game| Sheet { grid: &game.grid, lock: game.lock.as_ref(), marks: &game.marks }).collect();
        assert_read_back(&sheets, layout);
    }

    #[test]
    fn reused_readings_equal_fresh_ones(
        games in prop::collection::vec(games(Shape::CLASSIC), 4..9),
        layout: prop::sample::Index,
        slips in prop::collection::vec((any::<prop::sample::Index>(), "[0-9.a-z ,#\n]"), 0..3),
    ) {
        let all = repeated_layouts();
        let write = |(n, game): (usize, &Game)| {
            layout.get(&all)(n + 5, &game.grid, &first_solution(&game.grid, &unlimited()).unwrap().unwrap())
        };
        let mut text: String = games.iter().enumerate().map(write).collect();
        for (place, slip) in slips {
            let (at, old) = text.char_indices().nth(place.index(text.chars().count())).unwrap();
            text.replace_range(at..at + old.len_utf8(), &slip);
        }
        assert_reuse_changes_nothing(&text);
    }

    #[test]
    fn any_action_leaves_all_other_puzzles_and_remarks(
        puzzles in prop::collection::vec((written_grids(), 0..4_usize), 1..4),
        own: prop::sample::Index,
        intent in prop::sample::select(editing_intents()),
    ) {
        let (mut text, mut count) = (String::new(), 0);
        for (puzzle, kind) in &puzzles {
            let has_room = ![Style::SpaceBlanks, Style::EmptyFields('\t'), Style::Markdown].contains(&puzzle.style);
            for line in split_lines(&puzzle.text) {
                count += 1;
                let remark = ["", " // mine{}.", " # rules: mine{}.", " // title: mine{}."][*kind].replace("{}", &count.to_string());
                let body = line.trim_end_matches(['\r', '\n']);
                let is_remarked = has_room && count % 2 == 0 && !body.trim().is_empty() && !body.starts_with('#');
                text += &format!("{body}{}\n", if is_remarked { &remark } else { "" });
            }
            text += "\n";
        }
        prop_assert_eq!(grids(&text), puzzles.iter().map(|(puzzle, _)| puzzle.grid.clone()).collect::<Vec<_>>(), "{}", text);
        let cursor = read(&text)[own.index(puzzles.len())].anchor();
        match assert_action_keeps_the_rest(&text, cursor, &intent) {
            Some(new) => prop_assert!((1..=count).map(|n| format!("mine{n}.")).all(|remark| text.contains(&remark) == new.contains(&remark)), "{}", new),
            None => prop_assert!(intent == Intent::of(SolvePuzzle) || puzzles.len() > 1, "{}", text),
        }
    }
}
