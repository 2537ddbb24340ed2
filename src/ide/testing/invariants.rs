//! What holds for any text at all. The property tests and the fuzz target both assert it.

use std::time::Duration;

use drawing::Drawing;
use model::{Budget, Digits, Grid};
use syntax::{
    Edit, Layout, PageAddress, Point, Puzzle, Reader, Section, Sheet, Site, formatted_sections, givens_in,
    split_lines,
};

use crate::actions::handlers::converting::convert;
use crate::actions::handlers::inserting::insert_empty;
use crate::actions::handlers::playing::{enter, lock, marks, reset, unlock};
use crate::actions::handlers::solving::{repair, solve};
use crate::actions::{Context, Intent};
use crate::{Analysis, CodeAt, Preferences, Revealed, Text, Untouched, immediate_diagnostics};

/// Few, since trying an action on a puzzle reads the whole text again.
const MOST_PUZZLES_TRIED: usize = 3;
const SEARCH_STEPS: u64 = 100;

impl Text for String {
    fn byte_count(&self) -> usize {
        self.len()
    }

    fn line_count(&self) -> usize {
        split_lines(self).filter(|line| line.ends_with(['\n', '\r'])).count() + 1
    }

    fn lines_from(&self, line: usize) -> Box<dyn Iterator<Item = String> + '_> {
        Box::new(split_lines(self).skip(line))
    }
}

pub fn byte_at(text: &str, point: Point) -> usize {
    split_lines(text).take(point.line).map(|line| line.len()).sum::<usize>() + point.offset
}

pub fn edited(text: &str, edits: &[Edit]) -> String {
    assert!(edits.windows(2).all(|pair| pair[0].range.end <= pair[1].range.start), "{edits:?}");
    let mut new = text.to_owned();
    for edit in edits.iter().rev() {
        new.replace_range(byte_at(text, edit.range.start)..byte_at(text, edit.range.end), &edit.text);
    }
    new
}

fn read(text: &str) -> Vec<Section> {
    Reader::new(split_lines(text), 0).collect()
}

/// Panics if reading, formatting, printing or an action breaks a promise.
pub fn assert_invariants(text: &str) {
    assert_read_whole(text);
    assert_reuse_changes_nothing(text);
    assert_formatting_keeps_puzzles(text);
    // The text picks its own layout and action, which keeps a case quick and the same on every run.
    let choice = text.bytes().map(usize::from).sum::<usize>();
    let sections = read(text);
    sections.iter().take(MOST_PUZZLES_TRIED).for_each(assert_rules_hold);
    let sheets = sections.iter().filter_map(Section::sound_puzzle).map(Sheet::of);
    let is_telling = |sheet: &Sheet| {
        !sheet.grid.has_conflicts()
            && sheet.grid.rules().is_classic()
            && sheet.grid.clue_count() * 4 >= sheet.grid.cells().len()
            && sheet.grid.cells().contains(&(sheet.grid.grid_shape().digit_count() as u8))
    };
    assert_read_back(&sheets.filter(is_telling).collect::<Vec<_>>(), Layout::ALL[choice % Layout::ALL.len()]);
    let intents = editing_intents();
    for (index, section) in
        sections.iter().filter(|section| section.puzzle.is_some()).take(MOST_PUZZLES_TRIED).enumerate()
    {
        assert_action_keeps_the_rest(text, section.anchor(), &intents[(choice + index) % intents.len()]);
    }
}

pub fn editing_intents() -> Vec<Intent> {
    let others = [
        Intent::of(solve::SolvePuzzle),
        Intent::of(lock::Lock),
        Intent::of(unlock::Unlock),
        Intent::of(reset::Reset),
        Intent::of(marks::Marking::AddEverywhere),
        Intent::of(marks::Marking::ClearEverywhere),
        Intent::of(repair::Repair { cell: 1, value: 2 }),
        Intent::of(enter::Enter::new(&[0], enter::Entry::Value(0)).unwrap()),
        Intent::of(enter::Enter::new(&[1, 6], enter::Entry::Value(2)).unwrap()),
        Intent::of(enter::Enter::new(&[1, 6], enter::Entry::Color(1)).unwrap()),
        Intent::of(enter::Enter::new(&[1, 6], enter::Entry::CornerMark(1)).unwrap()),
        Intent::of(insert_empty::InsertEmpty { size: 4 }),
    ];
    Layout::ALL.into_iter().map(|layout| Intent::of(convert::ConvertTo(layout))).chain(others).collect()
}

/// Drawings, fog and the solution check can be painted, and are the same as headers and in each link.
fn assert_presentation_holds(section: &Section) {
    let Some(puzzle) = section.playable_puzzle().filter(|puzzle| !puzzle.is_classic()) else { return };
    Drawing::of(puzzle, Sheet::of(puzzle));
    puzzle.readings();
    let headers = |puzzle: &Puzzle| {
        let presentation = puzzle.presentation();
        (presentation.cosmetics.clone(), presentation.fog.clone(), puzzle.solution_check().cloned())
    };
    let link = section.link(puzzle, false);
    let links = [Site::FPuzzles, Site::SudokuPad, Site::SudokuMaker].map(|site| link.address(site).ok());
    let unpacked = puzzle.packing().map(|_| section.printed_into(Layout::Grid, Sheet::of(puzzle)));
    let page: PageAddress = "https://example.org/".parse().unwrap();
    let to_page = section.text_to_share(None).and_then(|text| page.link_to(&text)).ok();
    for text in links.into_iter().chain([unpacked, to_page]).flatten() {
        let again = Reader::new(split_lines(&text), 0).next().unwrap_or_default();
        let read = again.readable_puzzle().unwrap_or_else(|| panic!("{:?}\n{text}", again.problems));
        assert_eq!(headers(read), headers(puzzle), "{text}");
    }
}

/// A variant can be checked, drawn and solved, and is the same puzzle as headers and as a link.
fn assert_rules_hold(section: &Section) {
    immediate_diagnostics(section);
    assert_presentation_holds(section);
    let Some(puzzle) = section.sound_puzzle().filter(|puzzle| !puzzle.rules().is_classic()) else { return };
    let (givens, budget) = (puzzle.givens(), Budget::new(Duration::MAX).with_steps(SEARCH_STEPS));
    let Ok(Some(solution)) = solver::first_solution(givens, &budget) else { return };
    let candidates = givens.all_candidates();
    assert!(
        !solution.has_conflicts()
            && givens.blanks().all(|cell| candidates[cell].contains(solution.cells()[cell]))
    );
    assert_read_back(&[Sheet::bare(&solution)], Layout::Grid);
    let Ok(link) = section.link(puzzle, false).address(Site::FPuzzles) else { return };
    let unpacked = givens_in(&link, |_| None).next().unwrap().unwrap();
    assert_eq!(unpacked.cells(), givens.cells());
    assert!(!solution.under(unpacked.rules()).has_conflicts(), "{givens:?}");
}

fn assert_read_whole(text: &str) {
    let sections = read(text);
    let owners = sections.iter().filter(|section| section.is_last_on_its_lines());
    assert_eq!(owners.map(|section| section.text_after(&[])).collect::<String>(), text);
    for section in &sections {
        let cells = section.puzzle.iter().flat_map(|puzzle| puzzle.spans.iter().flatten().copied());
        for span in cells.chain(section.problems.iter().map(|problem| problem.span)).chain(section.frame()) {
            assert!(section.line(span.line).body().get(span.bytes()).is_some());
        }
        assert!(section.puzzle_lines.is_none() || section.puzzle.is_some() || !section.problems.is_empty());
        assert!([section.title(), section.label()].iter().flatten().all(|it| !it.contains(char::is_control)));
        let is_grid_kept =
            |own: String| section.split_at_grid().1.iter().all(|it| own.contains(&it.text[it.start()..]));
        assert!(section.excerpt().puzzle.is_none_or(is_grid_kept));
    }
}

/// A reader that starts at a section has nothing to reuse, and knows nothing of the text above.
pub fn assert_reuse_changes_nothing(text: &str) {
    let mut at_once = Reader::new(std::iter::once(text.to_owned()), 0);
    let mut next = || match at_once.repeats(2) {
        Some(repeats) => Some(repeats.iter().map(|repeat| repeat.section()).collect()),
        None => Some(vec![at_once.next()?]),
    };
    let at_once: Vec<_> = std::iter::from_fn(&mut next).flatten().collect();
    let by_line = read(text);
    assert_eq!(at_once, by_line, "{text}");
    for section in by_line {
        let first = section.lines[0].number;
        let fresh = Reader::new(split_lines(text).skip(first), first).nth(section.rank());
        assert_eq!(fresh, Some(section), "{text}");
    }
}

pub fn formatted(text: &str) -> String {
    let edits = formatted_sections(split_lines(text), 0, 0).flat_map(|(_, edits)| edits);
    edited(text, &edits.collect::<Vec<_>>())
}

fn assert_formatting_keeps_puzzles(text: &str) {
    let tidy = formatted(text);
    if tidy == text {
        return;
    }
    assert!(
        givens_in(&tidy, |_| None).flatten().eq(givens_in(text, |_| None).flatten()),
        "formatting changed a puzzle in\n{text}"
    );
    assert_eq!(contents(&tidy).1, contents(text).1, "formatting changed the words of\n{text}");
    assert_eq!(formatted(&tidy), tidy, "formatting twice");
}

/// As the commands print them.
pub fn assert_read_back(sheets: &[Sheet], layout: Layout) {
    let printed: Vec<_> = sheets.iter().map(|&sheet| layout.print_sheet(sheet)).collect();
    let text = printed.join(if layout.is_one_line() { "" } else { "\n" });
    let sections = read(&text);
    assert_eq!(sections.len(), sheets.len(), "{text}");
    for (section, sheet) in sections.iter().zip(sheets) {
        let puzzle = section.sound_puzzle().unwrap_or_else(|| panic!("{:?}\n{text}", section.problems));
        assert_eq!(
            (&puzzle.grid, puzzle.lock.as_ref()),
            (sheet.grid, sheet.lock.filter(|_| !layout.is_bare())),
            "{text}"
        );
        let mut marked = sheet.marks.iter().zip(&puzzle.marks).filter(|(marks, _)| !marks.is_empty());
        assert!(!layout.holds_marks() || marked.all(|(written, read)| written == read), "{text}");
    }
}

type State = (Option<(Grid, Option<Grid>, Vec<Digits>)>, usize);

/// The puzzles and the words of a whole text.
fn contents(text: &str) -> (Vec<State>, Vec<String>) {
    let (mut puzzles, mut words) = (Vec::new(), Vec::new());
    for section in read(text) {
        section.for_each_word(|word| words.push(word.to_owned()));
        // A suspicion is a problem that waits for a search.
        let problem_count = section.problems.len() + usize::from(section.suspect_puzzle().is_some());
        let state = section.puzzle.map(|puzzle| (puzzle.grid, puzzle.lock, puzzle.marks));
        puzzles.extend(section.puzzle_lines.map(|_| (state, problem_count)));
    }
    (puzzles, words)
}

/// Gives the text after the action, unless it is refused.
pub fn assert_action_keeps_the_rest(text: &str, cursor: Point, intent: &Intent) -> Option<String> {
    let (text, budget) = (text.to_owned(), Budget::new(Duration::MAX).with_steps(SEARCH_STEPS));
    let analysis = Analysis::default().updated(&text, Untouched::default(), usize::MAX, &budget)?;
    let section = analysis.section_at(&text, cursor)?;
    let own = read(&text)
        .iter()
        .filter(|other| other.puzzle_lines.is_some() && other.place() < section.place())
        .count();
    let (selection, revealed, preferences) = (cursor..cursor, &Revealed::default(), &Preferences::default());
    let context = Context {
        text: &text,
        analysis: &analysis,
        section,
        selection,
        revealed,
        preferences,
        seed: 1,
        downloader: &crate::testing::offline,
    };
    let change = context.perform(intent, &budget).ok()?;
    let new = edited(&text, &change.edits);
    let ((mut before, words), (mut after, kept)) = (contents(&text), contents(&new));
    if change.inserted.is_some() {
        after.remove(before.iter().zip(&after).take_while(|(before, after)| before == after).count());
    } else {
        assert!(after.remove(own).1 <= before.remove(own).1, "{intent:?}\n{text}\n{new}");
    }
    assert_eq!(after, before, "{intent:?}\n{text}\n{new}");
    assert!(words.iter().all(|word| kept.contains(word)), "{intent:?}\n{text}\n{new}");
    Some(new)
}

/// Panics if code cannot be read, solved, explained or worked with in an editor, or compiles to another rule.
pub fn assert_invariants_of_code(code: &str) {
    let code = code.replace(['\n', '\r'], "\n#     ");
    for head in ["define: own(n, cells) =", "define:", "require:"] {
        let usage = if head == "require:" { "" } else { "# own: 3 r1c1 r2c3 r3c3\n" };
        let section =
            read(&format!("# variant: custom\n# {head} {code}\n{usage}1234\n3412\n2143\n4321\n")).remove(0);
        immediate_diagnostics(&section);
        let line = &section.lines[1];
        for (offset, _) in line.body().char_indices().step_by(7).take(12) {
            let at = CodeAt::new(&section, Point { line: 1, offset });
            drop((at.hover(), at.signature(), at.references(true), at.rename("other")));
        }
        let Some(grid) = section.sound_puzzle().map(|puzzle| &puzzle.grid) else { continue };
        let rules = grid.rules();
        let holds = rules.variant_rules.iter().all(|rule| rule.holds_in(grid.cells(), &rules.geometry));
        assert_eq!(holds, !grid.has_conflicts());
        let budget = Budget::new(Duration::MAX).with_steps(SEARCH_STEPS);
        assert!(solver::count(grid, 1, &budget).ok().is_none_or(|count| count == u64::from(holds)));
    }
}
