//! Links to the web page.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use ide::settle_suspicion;
use ide::testing::picture::{diagnosed, editor};
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use syntax::{Layout, PageAddress, Section, Sheet, long_link, parse};
use testing::{KILLER, OTHER, PUZZLE, SAMURAI, documented_variants, unlimited, variant_in};

use crate::read;

const PAGE: &str = "https://example.org/sudoku/";
const CELLS: &str = "1.3..4.22.4..3.1";
const LANTERN: &str = include_str!("../../../tests/data/lantern.json");

pub fn packed(text: &str) -> String {
    PAGE.parse::<PageAddress>().unwrap().link_to(text).unwrap()
}

pub fn plain(text: &str) -> String {
    format!("{PAGE}#text={}", utf8_percent_encode(text, NON_ALPHANUMERIC))
}

fn settled(text: &str) -> Section {
    let mut section = read(text).remove(0);
    settle_suspicion(&mut section, &unlimited());
    section
}

fn shared(text: &str) -> String {
    settled(text).text_to_share(None).unwrap()
}

fn unpacked(link: &str) -> String {
    editor(&format!("‸{link}\n")).choose("Turn it into a grid with its rules").unwrap()
}

#[test]
fn a_page_link_is_zlib_in_base64_after_the_address() {
    let link = "HTTP://localhost:8000/a?b=c#old".parse::<PageAddress>().unwrap().link_to("# Łódź\n").unwrap();
    let data = URL_SAFE_NO_PAD.decode(link.strip_prefix("http://localhost:8000/a?b=c#puzzle=").unwrap());
    assert_eq!(miniz_oxide::inflate::decompress_to_vec_zlib(&data.unwrap()).unwrap(), "# Łódź\n".as_bytes());
    for address in ["", "example.org", "ftp://example.org", "https://", "https:///a", "https://a/b c"] {
        assert!(address.parse::<PageAddress>().is_err(), "{address}");
    }
}

#[test]
fn every_example_comes_back_from_its_page_link() {
    let others =
        [PUZZLE, KILLER, SAMURAI, "................", "# box: 3x2\n1..................................."];
    for text in documented_variants().into_iter().chain(others.map(str::to_owned)) {
        let sent = shared(&text);
        assert!(settled(&sent).has_lock_header(), "{sent}");
        for link in [packed(&sent), plain(&text)] {
            assert_eq!(variant_in(&unpacked(&link)), variant_in(&text), "{text}");
        }
    }
}

#[test]
fn a_page_link_has_the_puzzle_as_it_was_set_and_nothing_else() {
    let title = "A long title ".repeat(9) + "indeed";
    let text = format!(
        "# title: {title}\n# author: Ann\n# a private note\n# solution: 1234341221434321\n# colors: red r1c2\n\
         # corner-marks: 2 r1c4\n# pen: red circle r4c1\n# timer: 12:34\n# givens: {CELLS}\n\
         1 2 3 {{24}} // so far\n. 4 . 2\n2 . 4 .\n. 3 . 1\n\n{OTHER}\n"
    );
    let grid = Layout::Grid.print(&variant_in(CELLS));
    assert_eq!(shared(&text), format!("# title: {title}\n# author: Ann\n# givens: {CELLS}\n{grid}"));
}

#[test]
fn a_page_link_keeps_letters_and_says_when_a_title_names_no_rule() {
    let letters = shared("# symbols: WORD\nW.R.\n.D.O\nO.D.\n.R.W\n");
    assert!(letters.starts_with("# symbols: WORD\n") && letters.contains("| W . | R . |"), "{letters}");
    let open = shared("# title: Killer Sudoku\n# variant: classic\n1...............\n");
    assert!(settled(&open).sound_puzzle().is_some(), "{open}");
}

#[test]
fn a_page_link_hides_the_givens_under_fog() {
    let text = format!("# fog-light: r1c1-2\n{CELLS}\n");
    for hidden in [shared(&text), unpacked(&plain(&text))] {
        assert!(
            hidden.contains("# only: 3 r1c3\n") && hidden.contains("# givens: 1...............\n"),
            "{hidden}"
        );
    }
}

#[test]
fn a_published_puzzle_is_the_same_by_way_of_a_page_link() {
    let link = long_link(LANTERN).unwrap();
    let grid = unpacked(&link);
    assert!(grid.contains("# fog-light:") && grid.contains("# solution-check:"));
    for page_link in [packed(&shared(&link)), plain(&link), plain(&grid)] {
        assert_eq!(unpacked(&page_link), grid);
    }
}

#[test]
fn a_page_link_of_plain_text_keeps_the_work_and_the_doubts_of_that_text() {
    let played = format!("# timer: 1:00\n# givens: {CELLS}\n1 2 3 {{24}}\n. 4 . 2\n2 . 4 .\n. 3 . 1\n");
    let [text, link] = [settled(&played), settled(&plain(&played))];
    assert!(text.notes() == link.notes() && !link.notes().is_empty());
    let printed = |section: &Section| Layout::Grid.print_sheet(Sheet::of(section.sound_puzzle().unwrap()));
    assert_eq!(printed(&link), printed(&text));
    for (cells, has_verdict) in [(CELLS, true), ("1...............", false)] {
        let link = plain(&format!("{cells}\n\n# cage: 3 r1c1-2\n"));
        assert_eq!(settled(&link).sound_puzzle().is_some(), has_verdict, "{cells}");
    }
}

#[test]
fn a_page_link_is_read_as_it_arrives_in_mail_and_chat() {
    let text = format!("# variant: anti-king\n# title: It's (nearly) empty\n1{}", ".".repeat(80));
    let as_browsers_do =
        plain(&text).replace("%2E", ".").replace("%27", "'").replace("%28", "(").replace("%29", ")");
    for link in [packed(&text), as_browsers_do] {
        for pasted in [
            format!("Try [this one]({link}) today"),
            format!("[{PAGE}]({link})."),
            format!("\u{feff}<{link}>\r\n"),
            format!("'{link}' // from Ann"),
            link.replace(PAGE, "http://[::1]:8000/index.html?a=b"),
            link.replace("https://", ""),
        ] {
            assert_eq!(variant_in(&pasted), variant_in(&text), "{pasted}");
        }
    }
}

#[test]
fn a_page_link_that_is_cut_or_mangled_is_never_another_puzzle() {
    let link = packed(KILLER);
    for at in PAGE.len() + "#puzzle=eN".len()..link.len() {
        assert!(diagnosed(&link[..at]).contains("syntax: this link is cut short"), "{at}");
        let other = if &link[at..=at] == "A" { "Q" } else { "A" };
        let mangled = settled(&format!("{}{other}{}", &link[..at], &link[at + 1..]));
        match mangled.puzzle {
            Some(puzzle) => assert_eq!(puzzle.grid, variant_in(KILLER)),
            None => {
                assert!(mangled.problems[0].message.starts_with("this link is"), "{:?}", mangled.problems)
            }
        }
    }
}

#[test]
fn a_page_link_that_gives_no_puzzle_says_why() {
    let (link, two) = (packed(KILLER), format!("{PUZZLE}\n{OTHER}\n"));
    let huge = miniz_oxide::deflate::compress_to_vec_zlib(&vec![b' '; 3 << 20], 1);
    let cases = [
        (format!("{}!{}", &link[..60], &link[60..]), "syntax: '!' cannot be part of this link"),
        (format!("{link} {link}"), "this line has several links"),
        (format!("{} {link}", long_link(LANTERN).unwrap()), "this line has several links"),
        (format!("{PAGE}#puzzle={}", URL_SAFE_NO_PAD.encode(huge)), "limit: this link unpacks to more than"),
        (plain(&two), "the text in this link has several puzzles"),
        (packed(&two), "the text in this link has several puzzles"),
        (plain("hello"), "the text in this link has no puzzle"),
        (plain(""), "the text in this link has no puzzle"),
        (format!("{}\n\n{PUZZLE}", plain("# title: Cut\n# cage")), "the text in this link has no puzzle"),
        (format!("{PAGE}#text=%FF%0A{PUZZLE}"), "this link is damaged"),
        (plain("1.3.\n.42\n2.4.\n.3.1"), "syntax: in line 2 of this link's text, row 2 has 3 cells"),
        (plain(&format!("# wibble: 3 r1c1\n{CELLS}")), "this link has rules that are not known"),
        ((0..200).fold(link.clone(), |inner, _| packed(&inner)), "has another link to the page"),
        (plain(&link.replace("https://", "")), "has another link to the page"),
    ];
    for (text, words) in cases {
        let shown = diagnosed(&text);
        assert!(shown.contains(words), "{words}: {}", shown.rsplit('^').next().unwrap());
    }
}

#[test]
fn other_addresses_with_such_fragments_are_no_page_links() {
    let other = plain(&format!("{OTHER}\n"));
    for text in [
        format!("# source: {other}\n{PUZZLE}"),
        format!("// {}\n{PUZZLE}", packed(OTHER)),
        format!("{PUZZLE} # see {other}"),
        format!("https://example.org/a#text=two%20words\n{PUZZLE}"),
        format!("From https://example.org/a#text=caf%E9 and https://example.org/#puzzle=12\n{PUZZLE}"),
        format!("https://example.org/#puzzle={PUZZLE}"),
        format!("https://example.org/#text={PUZZLE}"),
    ] {
        assert_eq!(Vec::from_iter(parse(&text).map(|grid| grid.unwrap().to_string())), [PUZZLE], "{text}");
        assert!(read(&text)[0].puzzle.as_ref().unwrap().packing().is_none(), "{text}");
    }
}
