use std::collections::{HashMap, HashSet};

use model::rules::{Figure, Outline};
use model::{Grid, Symbols};
use syntax::Sheet;
use testing::{PUZZLE, documented_variants, grid, unlimited, variant, variant_in};
use ttf_parser::{Face, GlyphId};

use crate::font::Font;
use crate::page::Page;
use crate::page_items::{PageItem, PageText};
use crate::*;

const A4: [f32; 2] = [595.28, 841.89];

fn printable(title: &str, grid: &Grid) -> Printable {
    let drawing = Drawing::new(Sheet::bare(grid), &Symbols::native(grid.grid_shape().digits()));
    Printable {
        title: title.to_owned(),
        kinds: String::new(),
        remark: "hard".to_owned(),
        author: None,
        drawing,
        solution: None,
    }
}

fn pages(puzzles: &[Printable], paper: Option<[f32; 2]>, per_page: usize) -> Vec<Page> {
    Booklet { title: None, paper, per_page }.pages(puzzles)
}

fn inscriptions(page: &Page) -> Vec<&PageText> {
    page.marks
        .iter()
        .filter_map(|mark| if let PageItem::PageText(own) = mark { Some(own) } else { None })
        .collect()
}

fn numbers(text: &str) -> Vec<f32> {
    text.split(['M', 'L', ' ']).filter_map(|word| word.parse().ok()).collect()
}

#[test]
fn an_svg_has_square_grids_apart_inside_the_margins_with_each_digit_in_its_cell() {
    let puzzle = Grid::from_fn(&variant(9, "diagonal"), |cell| grid(9, PUZZLE).cells()[cell]);
    for per_page in [1, 2, 4, 6] {
        let mut puzzles: Vec<_> = (0..per_page).map(|_| printable(&"W".repeat(80), &puzzle)).collect();
        puzzles.iter_mut().for_each(|puzzle| puzzle.drawing.legend.clear());
        let svg = to_svg(&pages(&puzzles, Some(A4), per_page));
        let svg = roxmltree::Document::parse(&svg).unwrap();
        let all = |tag| svg.descendants().filter(|node| node.has_tag_name(tag)).collect::<Vec<_>>();
        let number = |node: &roxmltree::Node, name| numbers(node.attribute(name).unwrap())[0];
        let (paths, texts, mut taken) = (all("path"), all("text"), Vec::<[f32; 4]>::new());
        assert_eq!([paths.len(), texts.len()], [22 * per_page, 29 * per_page]);
        for (paths, texts) in paths.chunks(22).zip(texts.chunks(29)) {
            let ends = |index: usize| numbers(paths[index].attribute("d").unwrap());
            let [left, top, right, bottom] = ends(1)[..] else { panic!() };
            let (cell, title) = ((right - left) / 9.0, &texts[0]);
            assert_eq!(ends(0), [left, bottom, right, top]);
            assert!((bottom - top - 9.0 * cell).abs() < 0.02 && cell > 22.0);

            let mut thick: Vec<_> = (14..22).map(ends).collect();
            thick
                .iter_mut()
                .flatten()
                .zip([left, top].iter().cycle())
                .for_each(|(at, start)| *at = ((*at - start) / cell).round());
            let expected = [0.0, 3.0, 6.0, 9.0].map(|at| [[0.0, at, 9.0, at], [at, 0.0, at, 9.0]]);
            assert_eq!(
                thick,
                [0, 1].iter().flat_map(|&way| expected.map(|pair| pair[way])).collect::<Vec<_>>()
            );
            assert!(number(&paths[14], "stroke-width") >= 3.9 * number(&paths[2], "stroke-width"));

            let mut read = vec![0; 81];
            for digit in &texts[1..] {
                let middle =
                    number(digit, "y") - number(digit, "font-size") * Font::Bold.digit_height() / 2.0;
                let [column, row] = [number(digit, "x") - left, middle - top].map(|length| length / cell);
                assert!((column.fract() - 0.5).abs() + (row.fract() - 0.5).abs() < 0.01);
                read[row as usize * 9 + column as usize] = digit.text().unwrap().parse().unwrap();
            }
            assert_eq!(read, puzzle.cells());

            let width = number(title, "font-size") * Font::Regular.width(title.text().unwrap());
            assert!(
                title.text().unwrap().ends_with("W… · hard")
                    && (right - left - 12.0..=right - left).contains(&width)
            );
            let own = [left, number(title, "y") - 12.0, right, bottom];
            assert!(own[0] >= 41.9 && own[1] >= 41.9 && right <= A4[0] - 41.9 && bottom <= A4[1] - 41.9);
            assert!(taken.iter().all(|other| other[2] + 20.0 < own[0] || other[3] + 20.0 < own[1]));
            taken.push(own);
        }
    }
}

#[test]
fn a_title_of_narrow_letters_is_not_cut_while_it_has_room() {
    let title = "Little Illinois filler list, till it fills it";
    let page = &pages(&[printable(title, &grid(9, PUZZLE))], Some(A4), 4)[0];
    assert_eq!(inscriptions(page)[0].text, format!("{title} · hard"));
}

#[test]
fn a_title_an_author_and_a_page_number_keep_off_the_grids_and_on_the_paper() {
    let by = |author: &str| Printable { author: Some(author.repeat(99)), ..printable("A", &grid(9, PUZZLE)) };
    for (per_page, title) in
        [(1, "News".to_owned()), (2, "W".repeat(30)), (4, "W".repeat(300)), (6, "i".into())]
    {
        let puzzles: Vec<_> = (0..7).map(|_| by("W")).collect();
        let pages = Booklet { title: Some(&title), paper: Some(A4), per_page }.pages(&puzzles);
        for (index, page) in pages.iter().enumerate() {
            let all = inscriptions(page);
            let ([head, title_of_puzzle, author, digit, ..], [.., last_digit, number]) = (&all[..], &all[..])
            else {
                panic!()
            };
            assert!(head.size * Font::Regular.width(&head.text) <= A4[0] - 84.0);
            assert_eq!((head.size > 11.0, &head.text[..1]), (index == 0, &title[..1]));
            assert!(author.text.starts_with("by W") && author.text.ends_with('…'));
            assert_eq!(number.text, (index + 1).to_string());
            let downwards = [head, title_of_puzzle, author, digit, last_digit, number];
            assert!(downwards.is_sorted_by(|above, below| above.at[1] < below.at[1] - below.size));
            assert!(number.at[1] < A4[1] - 18.0);
        }
    }
}

#[test]
fn a_variant_is_level_with_the_classic_beside_it() {
    let classic = grid(9, PUZZLE);
    let credited =
        Printable { author: Some("B".into()), ..printable("A", &classic.under(&variant(9, "diagonal"))) };
    let page = &pages(&[credited, printable("A", &classic)], Some(A4), 4)[0];
    let digits: Vec<_> =
        inscriptions(page).into_iter().filter(|it| it.font == Font::Bold).map(|it| it.at[1]).collect();
    assert_eq!(digits[..28], digits[28..]);
}

#[test]
fn a_long_list_of_rules_leaves_room_for_the_title() {
    let puzzle = Printable { remark: "thermo, ".repeat(20), ..printable("Lines", &grid(9, PUZZLE)) };
    let page = &pages(&[puzzle], Some(A4), 4)[0];
    let heading = &inscriptions(page)[0].text;
    assert!(heading.starts_with("Lines · thermo, ") && heading.ends_with('…'), "{heading}");
}

#[test]
fn kinds_of_line_that_start_alike_get_different_letters() {
    let grid = variant_in("# sequence: r1c1-3\n# region-sum: r2c1-4\n# sum-line: 5 r3c1-2\n................");
    let mut badges = Vec::from_iter(
        printable("A", &grid).drawing.legend.iter().map(|description| description[..1].to_owned()),
    );
    badges.sort();
    badges.dedup();
    assert_eq!(badges.len(), 3);
}

#[test]
fn lines_of_one_kind_with_different_numbers_are_told_apart() {
    let grid = variant_in("# whisper: r1c1-2; 3 r2c1-2\n# renban: r3c1-2\n................");
    let drawing = printable("A", &grid).drawing;
    let badges: Vec<_> =
        drawing.legend.iter().map(|description| description.split_once(':').unwrap().0).collect();
    assert_eq!(badges, ["W2", "W3", "R"]);
    let page = &pages(&[printable("A", &grid)], Some(A4), 1)[0];
    assert!(badges.iter().all(|badge| inscriptions(page).iter().any(|drawn| drawn.text == *badge)));
}

#[test]
fn every_kind_has_its_words_and_stays_on_its_page() {
    for text in documented_variants() {
        let mut puzzle = printable("A", &variant_in(&text));
        puzzle.drawing.legend.push("<b> & more ".repeat(400));
        let first_word = puzzle.drawing.legend[0].split(' ').next().unwrap().to_owned();
        let pages = pages(&[puzzle], Some(A4), 6);
        roxmltree::Document::parse(&to_svg(&pages)).unwrap();
        let all = inscriptions(&pages[0]);
        assert!(
            all.iter().any(|own| own.text.starts_with(&first_word))
                && all[all.len() - 2].text == "The rules continue on page 2.",
            "{text}"
        );
        assert!(
            all[..all.len() - 1]
                .iter()
                .all(|own| (42.0..A4[0] / 2.0).contains(&own.at[0]) && own.at[1] < A4[1] / 3.0 + 14.0),
            "{text}"
        );
        assert!(all.iter().all(|own| can_print(&own.text)), "{text}");
    }
}

fn with_prose(title: &str, prose: &[String]) -> Printable {
    let mut puzzle = printable(title, &grid(4, ""));
    puzzle.drawing.legend = prose.to_vec();
    puzzle
}

#[test]
fn long_rules_are_printed_whole_and_legibly_on_the_page_that_their_grid_names() {
    let prose = |letter: char, count: usize| {
        let words: Vec<_> = (0..count).map(|number| format!("{letter}{number}{letter}")).collect();
        [words.join(" "), words.concat(), words.join("数独")]
    };
    for (paper, per_page, count) in [(None, 1, 1), (Some(A4), 1, 2), (Some(A4), 2, 3), (Some(A4), 6, 7)] {
        let all: Vec<_> = ('α'..).zip([900, 150, 400, 2, 700, 60, 300]).take(count).collect();
        let puzzles: Vec<_> = all
            .iter()
            .map(|&(letter, count)| with_prose(&format!("No. {count}"), &prose(letter, count)))
            .collect();
        let pages = pages(&puzzles, paper, per_page);
        let lines: Vec<_> = pages.iter().flat_map(inscriptions).collect();
        let [width, height] = pages[0].size;
        assert!(height < 1000.0);
        for line in lines.iter().filter(|line| !line.is_centred) {
            let right = line.at[0] + line.size * line.font.width(&line.text);
            assert!(
                line.size >= 7.0 && right <= width - 41.9 && line.at[1] <= height - 41.9,
                "{}",
                line.text
            );
        }
        let mut pointers =
            lines.iter().filter_map(|line| line.text.strip_prefix("The rules continue on page "));
        for (letter, count) in all {
            let own = lines.iter().filter(|line| line.text.contains(letter)).map(|line| line.text.as_str());
            let bare = |text: String| text.replace(' ', "");
            assert_eq!(bare(own.collect()), bare(prose(letter, count).concat()));
            let heading = format!("No. {count} · rules, continued");
            if let Some(index) =
                pages.iter().position(|it| inscriptions(it).iter().any(|it| it.text == heading))
            {
                assert_eq!(pointers.next(), Some(format!("{}.", index + 1).as_str()));
            }
        }
        assert!(pointers.next().is_none() && pages.len() > count.div_ceil(per_page));
    }
}

#[test]
fn a_page_that_just_fits_keeps_its_print_large_until_it_stops_growing() {
    for count in 1..=28 {
        let pages = pages(&[with_prose("A", &vec!["A rule.".to_owned(); count])], None, 1);
        let sizes: Vec<_> = inscriptions(&pages[0])[1..].iter().map(|line| line.size).collect();
        assert_eq!((pages.len(), sizes), (1, vec![10.0; count]));
    }
    let picture = with_prose("A", &vec!["A rule.".to_owned(); 9000]).picture(200.0);
    assert!(picture.size[1] < 2300.0 && inscriptions(&picture).last().unwrap().text.contains("too long"));
}

#[test]
fn a_cage_is_outlined_just_inside_its_cells_and_around_its_hole() {
    let ring = variant_in(&format!("# cage: 36 r1c1-3 r2c1 r2c3 r3c1-3\n{}", ".".repeat(81)));
    let figures = printable("", &ring).drawing.figures.into_iter().filter(|figure| figure.is_dashed);
    let corners = |[low, high]: [i32; 2]| HashSet::from([[low, low], [high, low], [high, high], [low, high]]);
    let points = |figure: Figure| {
        if let Outline::Polygon { points } = figure.outline { HashSet::from_iter(points) } else { panic!() }
    };
    assert_eq!(figures.map(points).collect::<Vec<_>>(), [corners([8, 292]), corners([92, 208])]);
}

/// The streams of a PDF that is not compressed, in order.
fn streams(pdf: &[u8]) -> Vec<&[u8]> {
    let ends = memchr::memmem::find_iter(pdf, b"\nendstream");
    memchr::memmem::find_iter(pdf, b"\nstream\n").zip(ends).map(|(start, end)| &pdf[start + 8..end]).collect()
}

#[test]
fn a_pdf_carries_the_outline_and_the_meaning_of_each_letter() {
    let pdf =
        to_pdf(&pages(&[printable("Łódź, Dvor\u{30c}ák, Győr, Київ", &grid(4, ""))], Some(A4), 1), None);
    let [_, font, meanings, ..] = streams(&pdf)[..] else { panic!() };
    let code = |word: &str| u16::from_str_radix(word.strip_prefix('<')?.strip_suffix('>')?, 16).ok();
    let pair = |line: &str| {
        let (glyph, meaning) = line.split_once(' ')?;
        Some((char::from_u32(code(meaning)?.into())?, GlyphId(code(glyph)?)))
    };
    let glyphs: HashMap<_, _> = String::from_utf8_lossy(meanings).lines().filter_map(pair).collect();
    let (embedded, whole) = (Face::parse(font, 0).unwrap(), Font::Regular.face());
    for letter in "ŁódźDvořákGyőrКиїв".chars() {
        let expected = whole.glyph_bounding_box(whole.glyph_index(letter).unwrap()).unwrap();
        assert_eq!(embedded.glyph_bounding_box(glyphs[&letter]), Some(expected), "{letter}");
    }
    assert!(pdf.len() < 40_000, "{}", pdf.len());
}

#[test]
fn a_pdf_has_the_lines_and_digits_of_the_svg_with_its_axis_upwards() {
    let pages = pages(&[printable("A", &grid(6, "1.....//..4"))], Some(A4), 2);
    let (pdf, svg) = (to_pdf(&pages, None), to_svg(&pages));
    let content = String::from_utf8_lossy(streams(&pdf)[0]);
    let points_of = |operators: &[&str]| -> Vec<f32> {
        let lines = content.lines().filter(|line| operators.iter().any(|operator| line.ends_with(operator)));
        lines.map(numbers).flat_map(|all| [all[all.len() - 2], A4[1] - all[all.len() - 1]]).collect()
    };
    let svg = roxmltree::Document::parse(&svg).unwrap();
    let in_svg = |names: &[&str]| -> Vec<f32> {
        svg.descendants()
            .flat_map(|node| names.iter().filter_map(move |&name| node.attribute(name)))
            .flat_map(numbers)
            .collect()
    };
    let are_close =
        |a: &[f32], b: &[f32]| a.len() == b.len() && a.iter().zip(b).all(|(a, b)| (a - b).abs() < 0.02);
    assert!(in_svg(&["d"]).len() == 14 * 4 && are_close(&points_of(&[" m", " l"]), &in_svg(&["d"])));
    let mut starts = in_svg(&["x", "y"]);
    starts[2..]
        .iter_mut()
        .step_by(2)
        .for_each(|x| *x -= inscriptions(&pages[0])[1].size * Font::Bold.width("1") / 2.0);
    assert!(starts.len() == 6 && are_close(&points_of(&[" Tm"]), &starts));
}

#[test]
fn a_png_stops_when_it_is_cancelled() {
    let (pages, budget) = ([printable("A", &grid(9, PUZZLE)).picture(40.0)], unlimited());
    assert!(to_png(&pages, &budget).is_some());
    budget.cancel();
    assert!(to_png(&pages, &budget).is_none());
}
