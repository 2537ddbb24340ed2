//! Thermometers, lines between two circles or diamonds, and plain lines.

use model::rules::kinds::{
    BETWEEN, DOUBLE_ARROW, ENTROPIC, EXTRA_REGION, LOCKOUT, MODULAR, NABNER, PALINDROME, REGION_SUM, RENBAN,
    SLOW_THERMO, THERMO, WHISPER, ZIPPER,
};
use model::rules::{Color, Geometry, Kind, Numbers, Rule};

use super::Reading;
use super::library::Stated;
use super::paths::{Path, joined, parts_of, with_branches};
use super::scene::{Scene, subject};
use crate::{Cosmetic, CosmeticForm, Style};

const BULB_SIZES: std::ops::RangeInclusive<i32> = 45..=105;
const IN_THE_LIBRARY: &str =
    "parity-line same-parity sum-line same-difference sequence monotone prime-number";

impl Scene<'_> {
    fn shapes_on(&self, cell: usize, is_it: impl Fn(&Cosmetic) -> bool) -> Vec<usize> {
        let shapes =
            self.at(self.geometry.centre(cell)).filter(|(_, shape)| shape.is_shape() && is_it(shape));
        shapes.map(|(index, _)| index).collect()
    }

    fn reading_of_lines(&self, kind: &'static Kind, style: Style, paths: &[Path]) -> Reading {
        let (support, sentence) = self.prose.statement_of(kind.key(), style.color);
        let difference =
            sentence.filter(|_| [&WHISPER, &LOCKOUT].contains(&kind)).and_then(|it| it.least_difference());
        let usual = Rule::everywhere(kind).number(self.geometry.digits);
        let total = sentence.filter(|_| matches!(kind.numbers, Numbers::One(_))).and_then(|it| it.total());
        let numbers = Vec::from_iter(difference.filter(|&difference| difference != usual).or(total));
        let rules = paths.iter().map(|path| Rule::new(kind, numbers.clone(), path.cells.clone(), 0));
        let reading = Reading::new(subject(style.color, "lines"), rules.collect(), support, parts_of(paths));
        // The number of a sum line is in the prose, and not on the line.
        if total.is_some() { reading.shown_by_its_drawings() } else { reading.in_color(style.color) }
    }
}

pub(super) fn thermometers(scene: &Scene) -> Vec<Reading> {
    let mut readings = Vec::new();
    for (style, paths) in scene.paths_by_look(CosmeticForm::Line) {
        let is_bulb = |shape: &Cosmetic| {
            shape.style.form == CosmeticForm::Circle
                && shape.measures(BULB_SIZES)
                && shape.style.fill.nearest_ink() == style.color.nearest_ink()
        };
        let has_bulb = |cell: usize| !scene.shapes_on(cell, is_bulb).is_empty();
        let (mut rooted, mut branches) = (Vec::new(), Vec::new());
        for path in paths {
            match path.ends().map(has_bulb) {
                [true, _] => rooted.push(path),
                [_, true] => rooted.push(path.reversed()),
                _ => match path.cells.iter().position(|&cell| has_bulb(cell)) {
                    Some(bulb) => {
                        let part =
                            |cells: &[usize]| Path { cells: cells.to_vec(), parts: path.parts.clone() };
                        rooted.extend([part(&path.cells[..=bulb]).reversed(), part(&path.cells[bulb..])]);
                    }
                    None => branches.push(vec![path.clone(), path.reversed()]),
                },
            }
        }
        let paths = with_branches(rooted, branches);
        let bulbs: Vec<_> = paths.iter().flat_map(|path| scene.shapes_on(path.cells[0], is_bulb)).collect();
        for kind in [&THERMO, &SLOW_THERMO] {
            readings.push(Reading { attached: bulbs.clone(), ..scene.reading_of_lines(kind, style, &paths) });
        }
    }
    readings
}

pub(super) fn lines_between_ends(scene: &Scene) -> Vec<Reading> {
    let is_ring = |shape: &Cosmetic| shape.style.form == CosmeticForm::Circle && shape.measures(BULB_SIZES);
    let is_diamond =
        |shape: &Cosmetic| shape.style.form == CosmeticForm::Rectangle && shape.style.angle % 90 == 45;
    let mut readings = Vec::new();
    for (style, paths) in scene.paths_by_look(CosmeticForm::Line) {
        let stated = scene.stated("split-pea", Color::TRANSPARENT).map(|stated| stated.kind);
        for kind in stated.chain([&BETWEEN, &DOUBLE_ARROW, &LOCKOUT]) {
            let is_end = |shape: &Cosmetic| if *kind == LOCKOUT { is_diamond(shape) } else { is_ring(shape) };
            let has_end = |cell: usize| !scene.shapes_on(cell, is_end).is_empty();
            let mut stretches = Vec::new();
            for path in joined(&paths, has_end).iter().filter(|path| path.ends().into_iter().all(has_end)) {
                let stops: Vec<_> = (0..path.cells.len()).filter(|&at| has_end(path.cells[at])).collect();
                let stretch = |pair: &[usize]| path.cells[pair[0]..=pair[1]].to_vec();
                stretches.extend(
                    stops.windows(2).map(|pair| Path { cells: stretch(pair), parts: path.parts.clone() }),
                );
            }
            let attached = stretches.iter().flat_map(Path::ends).flat_map(|end| scene.shapes_on(end, is_end));
            let attached = attached.collect();
            // Two ends side by side have nothing between them, so only the drawing can show that they are joined.
            let kept =
                parts_of(&Vec::from_iter(stretches.extract_if(.., |stretch| stretch.cells.len() == 2)));
            let reading = Reading { attached, kept, ..scene.reading_of_lines(kind, style, &stretches) };
            readings.push(if reading.kept.is_empty() { reading } else { reading.shown_by_its_drawings() });
        }
    }
    readings
}

pub(super) fn plain_lines(scene: &Scene) -> Vec<Reading> {
    let mut readings = Vec::new();
    for (style, drawn) in scene.paths_by_look(CosmeticForm::Line) {
        let paths = joined(&drawn, |_| false);
        let stated = scene.stated(IN_THE_LIBRARY, style.color).map(|stated| stated.kind);
        for kind in
            stated.chain([&WHISPER, &RENBAN, &REGION_SUM, &PALINDROME, &ENTROPIC, &MODULAR, &ZIPPER, &NABNER])
        {
            let mut reading = scene.reading_of_lines(kind, style, &paths);
            if [&RENBAN, &NABNER].contains(&kind) && has_fork(&paths) {
                reading = scene.reading_of_lines(kind, style, &trees(&paths)).shown_by_its_drawings();
            } else if *kind == REGION_SUM && paths.iter().any(is_loop) {
                let opened: Vec<_> = paths.iter().map(|path| opened(path, scene.geometry)).collect();
                reading = scene.reading_of_lines(kind, style, &opened).shown_by_its_drawings();
            } else if *kind == ZIPPER {
                let is_dot = |shape: &Cosmetic| shape.measures(0..=60) && !shape.is_hollow();
                let middles = paths.iter().map(|path| path.cells[path.cells.len() / 2]);
                reading.kept = middles.flat_map(|middle| scene.shapes_on(middle, is_dot)).collect();
            }
            readings.push(reading);
            // Two lines that share an end are sometimes meant as two. Only a solution can tell.
            if scene.solution.is_some() && paths.len() < drawn.len() {
                readings.push(scene.reading_of_lines(kind, style, &drawn));
            }
        }
        readings.extend(index_lines(scene, style, &paths));
        for Stated { kind, support, .. } in scene.stated("equal-sum-lines equal-product-lines", style.color) {
            let lists = Vec::from_iter(trees(&paths).into_iter().map(|tree| tree.cells));
            let rules = Vec::from_iter((lists.len() > 1).then(|| Rule::of_lists(kind, Vec::new(), &lists)));
            readings.push(
                Reading::new(subject(style.color, "lines"), rules, support, parts_of(&paths))
                    .shown_by_its_drawings(),
            );
        }
        readings.push(scene.reading_of_lines(&EXTRA_REGION, style, &trees(&paths)).shown_by_its_drawings());
    }
    readings
}

/// Each starts at the end that has a shape on it.
fn index_lines(scene: &Scene, style: Style, paths: &[Path]) -> Option<Reading> {
    let kind = scene.stated("index-line", style.color).next()?.kind;
    let start_of = |cell: usize| scene.shapes_on(cell, |shape| shape.measures(30..=105));
    let oriented = |path: &Path| match path.ends().map(|end| start_of(end).is_empty()) {
        [false, true] => Some(path.clone()),
        [true, false] => Some(path.reversed()),
        _ => None,
    };
    let paths = paths.iter().map(oriented).collect::<Option<Vec<_>>>()?;
    let kept = paths.iter().flat_map(|path| start_of(path.cells[0])).collect();
    Some(Reading { kept, ..scene.reading_of_lines(kind, style, &paths) }.shown_by_its_drawings())
}

fn is_loop(path: &Path) -> bool {
    path.ends()[0] == path.ends()[1]
}

fn forks_from(branch: &Path, trunk: &Path) -> bool {
    branch.parts != trunk.parts && branch.ends().iter().any(|end| trunk.cells.contains(end))
}

fn has_fork(paths: &[Path]) -> bool {
    paths.iter().any(|branch| paths.iter().any(|trunk| forks_from(branch, trunk)))
}

/// The cells of each line with its branches, in reading order. Lines that only cross stay apart.
fn trees(paths: &[Path]) -> Vec<Path> {
    let (mut waiting, mut all) = (paths.to_vec(), Vec::new());
    while let Some(first) = waiting.pop() {
        let (mut tree, mut done) = (vec![first], 0);
        while let Some(path) = tree.get(done).cloned() {
            tree.extend(waiting.extract_if(.., |other| forks_from(other, &path) || forks_from(&path, other)));
            done += 1;
        }
        let mut cells: Vec<_> = tree.iter().flat_map(|path| &path.cells).copied().collect();
        cells.sort_unstable();
        cells.dedup();
        all.push(Path { cells, parts: parts_of(&tree) });
    }
    all
}

/// A loop is cut where it enters a region, so that each of its visits is one stretch.
fn opened(path: &Path, geometry: &Geometry) -> Path {
    let mut opened = path.clone();
    if is_loop(path) {
        let enters = |step: &[usize]| geometry.region_of(step[0]) != geometry.region_of(step[1]);
        opened.cells.pop();
        opened.cells.rotate_left(path.cells.windows(2).position(enters).map_or(0, |step| step + 1));
    }
    opened
}
