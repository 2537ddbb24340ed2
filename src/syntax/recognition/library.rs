//! The kinds of the standard library. None has a drawing that goes without saying, so each needs the prose to state it.

use model::rules::kinds::{self, CAGE, EXTRA_REGION, SUM};
use model::rules::{Color, Kind, Numbers, Rule};

use super::cells::cells_of;
use super::edges::heading_of_sign;
use super::prose::Sentence;
use super::scene::{Item, Scene, grouped, indices, subject};
use super::{Reading, Support};
use crate::CosmeticForm;

const ON_CAGES: &str = "product-cage rellik look-and-say lunchbox equality-cage different-digits same-parity prime-number \
                        prime-sum sum-or-product";
const ON_MARKS: &str = "counting-circles odd-sweeper even-sweeper parity-sweeper higher-sweeper lower-sweeper neighbour-sum \
                        prime friendly";
const ON_THE_GRID: &str = "global-entropy global-mod anti-taxicab dutch-flatmates three-digit-diagonals no-parity-triples no-even-neighbours \
     diagonal-non-consecutive";

/// Some cells that are shown as one, with its label and its drawings.
#[derive(Clone)]
struct Area {
    cells: Vec<usize>,
    label: String,
    drawings: Vec<usize>,
}

/// A kind, with the sentence that states it for drawings of some colour.
pub(super) struct Stated<'a> {
    pub kind: &'static Kind,
    pub support: Support,
    pub sentence: &'a Sentence,
}

impl<'a> Scene<'a> {
    /// Of the keys, which have spaces between them.
    pub(super) fn stated(
        &self,
        keys: &'static str,
        color: Color,
    ) -> impl Iterator<Item = Stated<'a>> + use<'a> {
        let prose = self.prose;
        keys.split_whitespace().filter_map(move |key| {
            let (support, sentence) = prose.statement_of(key, color);
            Some(Stated { sentence: sentence?, support, kind: kinds::named(key)? })
        })
    }

    /// Outlines in groups of one colour, and the cages that are rules already.
    fn cages(&self) -> Vec<(Color, Vec<Area>)> {
        let outlines = self.drawn(CosmeticForm::Outline).filter_map(|(index, outline)| {
            let area = Area {
                cells: cells_of(outline, self.geometry)?,
                label: outline.label.trim().to_owned(),
                drawings: vec![index],
            };
            Some((outline.style.color, area))
        });
        let known = self.rules.iter().filter(|rule| [&CAGE, &SUM, &EXTRA_REGION].contains(&&*rule.kind)).map(
            |rule| {
                let label = rule.numbers.first().map(i32::to_string).unwrap_or_default();
                (Color::BLACK, Area { cells: rule.cells.clone(), label, drawings: Vec::new() })
            },
        );
        let groups = grouped(outlines.chain(known), |(color, _)| color.nearest_ink());
        groups.into_iter().map(|alike| (alike[0].0, alike.into_iter().map(|it| it.1).collect())).collect()
    }
}

fn on_drawings(subject: String, rules: Vec<Rule>, support: Support, drawings: Vec<usize>) -> Reading {
    Reading::new(subject, rules, support, drawings).shown_by_its_drawings()
}

/// The numbers that a label has for a kind. For one that takes several, each figure is one.
pub(super) fn numbers_for(kind: &Kind, label: &str) -> Option<Vec<i32>> {
    let figures = Vec::from_iter(
        label.chars().filter(|&c| !c.is_whitespace() && c != ',').map(|c| Some(c.to_digit(10)? as i32)),
    );
    let figures = figures.into_iter().collect::<Option<Vec<_>>>();
    match kind.numbers {
        Numbers::None => Some(Vec::new()),
        Numbers::Several if kind.key() == "look-and-say" => {
            figures?.chunks(2).map(|pair| Some(10 * pair[0] + pair.get(1)?)).collect()
        }
        Numbers::Several | Numbers::Digits => figures,
        _ => Some(vec![
            label.trim().parse().ok().filter(|number| (0..=model::rules::LARGEST_NUMBER).contains(number))?,
        ]),
    }
}

pub(super) fn cages(scene: &Scene) -> Vec<Reading> {
    let mut readings = Vec::new();
    for (color, areas) in scene.cages() {
        let drawings = Vec::from_iter(areas.iter().flat_map(|area| &area.drawings).copied());
        let mut add = |rules, support| {
            readings.push(on_drawings("the cages".to_owned(), rules, support, drawings.clone()))
        };
        for Stated { kind, support, .. } in scene.stated(ON_CAGES, color) {
            let rule = |area: &Area| match numbers_for(kind, &area.label) {
                Some(numbers) => Some(Rule::new(kind, numbers, area.cells.clone(), 0)),
                None => area.label.is_empty().then(|| Rule::new(&CAGE, Vec::new(), area.cells.clone(), 0)),
            };
            let mut rules = areas.iter().map(rule).collect::<Option<Vec<_>>>().unwrap_or_default();
            rules.sort_by_key(|rule| rule.kind != kind);
            if rules.first().is_some_and(|rule| rule.kind == kind) {
                add(rules, support);
            }
        }
        for Stated { kind, support, .. } in scene.stated("equal-sums", color).filter(|_| areas.len() > 1) {
            add(
                vec![Rule::of_lists(
                    kind,
                    Vec::new(),
                    &Vec::from_iter(areas.iter().map(|it| it.cells.clone())),
                )],
                support,
            );
        }
    }
    readings
}

/// An `=` or a `<` on the side between two cages is about their sums.
pub(super) fn signs_between_cages(scene: &Scene) -> Vec<Reading> {
    let Some((greater, equal)) =
        scene.stated("greater-sum", Color::BLACK).next().zip(kinds::named("equal-sums"))
    else {
        return Vec::new();
    };
    let areas = Vec::from_iter(scene.cages().into_iter().flat_map(|it| it.1));
    let (mut rules, mut own, mut kept) = (Vec::new(), Vec::new(), Vec::new());
    for (index, sign) in scene.free(CosmeticForm::Text).chain(scene.free(CosmeticForm::Line)) {
        let (kind, spot, cells) = match heading_of_sign(sign) {
            Some((spot, way)) => (greater.kind, spot, scene.cells_across(spot, way).unwrap_or_default()),
            None if ["=", "||", "‖"].contains(&&*sign.label) => {
                (equal, sign.centre(), scene.cells_around(sign.centre()))
            }
            None => continue,
        };
        let cage = |cell: &usize| Some(areas.iter().find(|area| area.cells.contains(cell))?.cells.clone());
        if let Some(lists) =
            cells.iter().map(cage).collect::<Option<Vec<_>>>().filter(|it| it.len() == 2 && it[0] != it[1])
        {
            rules.push(Rule::of_lists(kind, Vec::new(), &lists));
            own.push(index);
            kept.extend(scene.patches_at(spot));
        }
    }
    vec![Reading { kept, ..on_drawings("the signs between cages".to_owned(), rules, greater.support, own) }]
}

/// Each 3x3 that is shaded or outlined, or else the one in the middle.
pub(super) fn magic_squares(scene: &Scene) -> Vec<Reading> {
    let geometry = scene.geometry;
    let is_square = |cells: &Vec<usize>| {
        cells.len() == 9
            && geometry.offset(cells[0], cells[8]) == [2, 2]
            && geometry.offset(cells[0], cells[3]) == [1, 0]
    };
    let shaded = scene.shadings().into_iter().map(|(color, cells, drawings)| {
        let in_regions =
            geometry.pieces_joined_by(&cells, |a, b| geometry.region_of(a) == geometry.region_of(b));
        let pieces =
            Some(geometry.pieces(&cells)).filter(|all| all.iter().all(is_square)).unwrap_or(in_regions);
        (color, pieces, drawings)
    });
    let outlined = scene.cages().into_iter().map(|(color, mut areas)| {
        areas.iter_mut().for_each(|area| area.cells.sort_unstable());
        areas.retain(|area| is_square(&area.cells));
        (
            color,
            areas.iter().map(|it| it.cells.clone()).collect(),
            areas.into_iter().flat_map(|it| it.drawings).collect(),
        )
    });
    let mut shown = Vec::from_iter(
        shaded.chain(outlined).filter(|it: &(_, Vec<_>, _)| !it.1.is_empty() && it.1.iter().all(is_square)),
    );
    if shown.is_empty() && scene.prose.says("magic+centr|center|middle") {
        shown.extend(
            geometry
                .regions
                .get(4)
                .filter(|_| geometry.digits == model::DigitRange::from_one(9))
                .map(|it| (Color::BLACK, vec![it.clone()], Vec::new())),
        );
    }
    let mut readings = Vec::new();
    for (color, squares, drawings) in shown {
        // The prose may name the colour of another square.
        let stated = scene
            .stated("magic-square semi-magic", color)
            .chain(scene.stated("magic-square", Color::TRANSPARENT));
        for Stated { kind, support, .. } in stated.take(1) {
            let rules =
                Vec::from_iter(squares.iter().map(|cells| Rule::new(kind, Vec::new(), cells.clone(), 0)));
            readings.push(on_drawings(subject(color, "squares"), rules, support, drawings.clone()));
        }
    }
    readings
}

/// Circles, squares or shading on cells, with one rule for all that look alike.
pub(super) fn marks(scene: &Scene) -> Vec<Reading> {
    let mut groups = Vec::new();
    for (form, words) in
        [(CosmeticForm::Circle, "circle|bubble"), (CosmeticForm::Rectangle, "square|diamond")]
    {
        let is_on_cell =
            |(_, mark): &Item| mark.measures(45..=100) && scene.cells_around(mark.centre()).len() == 1;
        let cells = |marks: &[Item]| {
            Vec::from_iter(marks.iter().flat_map(|(_, mark)| scene.cells_around(mark.centre())))
        };
        let color_of = |(_, mark): &Item| if mark.is_hollow() { mark.style.color } else { mark.style.fill };
        let all = Vec::from_iter(scene.drawn(form).filter(is_on_cell));
        let alike = grouped(all.iter().copied(), |item| {
            (color_of(item).nearest_ink(), item.1.style.angle % 90, scene.is_free(item.0))
        });
        // Only a solution can tell whether the rule is about the other circles too, such as bulbs.
        if scene.is_solved() {
            let bulbs = scene
                .rules
                .iter()
                .filter(|rule| *rule.kind == kinds::ARROW && rule.split() == 1)
                .map(|rule| rule.cells[0]);
            let every = [cells(&all), bulbs.filter(|_| form == CosmeticForm::Circle).collect()].concat();
            groups.push((Color::TRANSPARENT, words, every, indices(&all)));
        }
        // Unless the prose names a colour, the rule is about all that are not read yet.
        let free_count = alike.iter().filter(|marks| scene.is_free(marks[0].0)).count();
        let is_meant = |marks: &&Vec<Item>| {
            let names_color =
                scene.stated(ON_MARKS, color_of(&marks[0])).any(|it| it.support >= Support::IN_ITS_COLOR);
            names_color || (free_count == 1 && scene.is_free(marks[0].0))
        };
        groups.extend(
            alike
                .iter()
                .filter(is_meant)
                .map(|marks| (color_of(&marks[0]), words, cells(marks), indices(marks))),
        );
    }
    groups.extend(
        scene.shadings().into_iter().map(|(color, cells, drawings)| (color, "cell", cells, drawings)),
    );
    let mut readings = Vec::new();
    for (color, words, mut cells, drawings) in groups.into_iter().filter(|group| group.2.len() > 1) {
        cells.sort_unstable();
        cells.dedup();
        for Stated { kind, support, .. } in
            scene.stated(ON_MARKS, color).filter(|it| it.sentence.meets(words))
        {
            let things = format!("{}s", words.split('|').next().unwrap_or_default());
            let subject =
                if color == Color::TRANSPARENT { format!("the {things}") } else { subject(color, &things) };
            readings.push(on_drawings(
                subject,
                vec![Rule::new(kind, Vec::new(), cells.clone(), 0)],
                support,
                drawings.clone(),
            ));
        }
    }
    readings
}

/// Dots on sides and on corners, and figures there.
pub(super) fn dots(scene: &Scene) -> Vec<Reading> {
    let shapes = scene.free(CosmeticForm::Circle).chain(scene.free(CosmeticForm::Rectangle));
    let dots = shapes.filter(|(_, dot)| dot.measures(0..=70) && scene.cells_around(dot.centre()).len() > 1);
    let mut readings = Vec::new();
    for alike in grouped(dots, |(_, dot)| (dot.style.fill, scene.cells_around(dot.centre()).len())) {
        let (color, is_on_side) = (alike[0].1.style.fill, scene.cells_around(alike[0].1.centre()).len() == 2);
        let texts = |&(_, dot): &Item| Vec::from_iter(scene.texts_near(dot.centre()));
        let drawings =
            [indices(&alike), alike.iter().flat_map(texts).map(|(index, _)| index).collect()].concat();
        for Stated { kind, support, sentence } in scene.stated(
            if is_on_side { "sum-dot factor-dot" } else { "quad-sum anti-quad multiplication-table" },
            color,
        ) {
            let rule = |item: &Item| {
                let label = String::from_iter(texts(item).iter().map(|(_, text)| &*text.label));
                let label =
                    sentence.total().filter(|_| label.is_empty()).map_or(label, |total| total.to_string());
                Some(Rule::new(kind, numbers_for(kind, &label)?, scene.cells_around(item.1.centre()), 0))
            };
            let rules = alike.iter().map(rule).collect::<Option<_>>().unwrap_or_default();
            readings.push(on_drawings(subject(color, "dots"), rules, support, drawings.clone()));
        }
    }
    readings
}

pub(super) fn rules_in_prose(scene: &Scene) -> Vec<Reading> {
    let is_new = |it: &Stated| scene.rules.iter().all(|rule| rule.kind != it.kind);
    let reading = |it: Stated| {
        let diagonals = Vec::from_iter(
            scene.lines_along_diagonals().filter(|_| it.kind.key() == "three-digit-diagonals"),
        );
        let reading = Reading::new(
            "the prose".to_owned(),
            vec![Rule::everywhere(it.kind)],
            Support::Stated(0),
            Vec::new(),
        );
        Reading { kept: diagonals, ..reading }
    };
    scene.stated(ON_THE_GRID, Color::TRANSPARENT).filter(is_new).map(reading).collect()
}
