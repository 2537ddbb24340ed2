//! Finds the standard rules that a puzzle's drawings and prose stand for. It makes no search: whether the rules are all
//! of them is for the solver to say.

mod arrows;
mod cells;
mod cues;
mod edges;
mod library;
mod lines;
mod outside;
mod paths;
mod prose;
mod scene;
mod whole_grid;

use std::cmp::Reverse;

use model::rules::kinds::{CAGE, EXTRA_REGION, NABNER, RENBAN, SUM};
use model::rules::{Cells, Color, Geometry, Ink, Kind, Rule, VariantRules};

pub(crate) use self::prose::{Prose, Support};
use self::scene::Scene;
use crate::{Cosmetic, Puzzle};

/// A solution obeys a few small rules by chance, so more cells are needed if the prose does not speak of them.
const FEWEST_CELLS_UNSTATED: usize = 8;

/// Each reads what the earlier ones have left.
const FINDERS: [fn(&Scene) -> Vec<Reading>; 19] = [
    whole_grid::diagonals,
    outside::little_killers,
    arrows::arrows,
    lines::thermometers,
    lines::lines_between_ends,
    edges::quads,
    edges::dots,
    library::dots,
    library::signs_between_cages,
    edges::letters_and_signs,
    lines::plain_lines,
    outside::clues,
    library::magic_squares,
    library::cages,
    cells::cages,
    library::marks,
    cells::marks_and_shades,
    whole_grid::rules_in_prose,
    library::rules_in_prose,
];

/// One way to read all the drawings that look alike. They are read together or not at all, since picking those that
/// the solution obeys would give away which ones lie.
#[derive(Clone, Debug)]
pub struct Reading {
    /// Such as `the grey lines`.
    pub subject: String,
    /// Never empty, and mostly of one kind.
    pub rules: Vec<Rule>,
    /// It is transparent if the drawings stay to show the rules.
    pub color: Option<Color>,
    pub(crate) support: Support,
    /// The drawings that no other reading may have, by their indices.
    own: Vec<usize>,
    /// Those that it may share, such as bulbs.
    attached: Vec<usize>,
    /// Those that belong to it, and stay in any case.
    kept: Vec<usize>,
}

impl Reading {
    fn new(subject: String, rules: Vec<Rule>, support: Support, own: Vec<usize>) -> Self {
        Self { subject, rules, color: None, support, own, attached: Vec::new(), kept: Vec::new() }
    }

    /// Our own grey and black suit every theme, so they stand for the setter's.
    fn in_color(self, color: Color) -> Self {
        let is_ours =
            matches!(color.nearest_ink(), Ink::Grey | Ink::Black) && cues::is_colorless(self.rules.first());
        Self { color: (!is_ours).then_some(color), ..self }
    }

    fn shown_by_its_drawings(self) -> Self {
        Self { color: Some(Color::TRANSPARENT), ..self }
    }

    pub fn kind(&self) -> &Kind {
        &self.rules[0].kind
    }

    fn cell_count(&self) -> usize {
        self.rules.iter().map(|rule| rule.cells.len()).sum()
    }

    /// The drawings that its rules take the place of.
    pub(crate) fn replaced(&self) -> impl Iterator<Item = usize> {
        self.own.iter().chain(&self.attached).copied().filter(|_| self.color != Some(Color::TRANSPARENT))
    }
}

/// What there is to go by.
#[derive(Clone, Copy)]
pub(crate) struct Evidence<'a> {
    pub cosmetics: &'a [Cosmetic],
    pub prose: &'a Prose,
    pub geometry: &'a Geometry,
    /// Those that are known already.
    pub rules: &'a [Rule],
    /// With 0 where it is not checked.
    pub solution: Option<&'a [u8]>,
}

pub(crate) struct Recognition {
    pub readings: Vec<Reading>,
    pub accounts_for_every_drawing: bool,
}

impl Evidence<'_> {
    /// Whether there is a whole solution to try readings on.
    pub fn is_solved(&self) -> bool {
        self.solution.is_some_and(|solution| !solution.contains(&0))
    }

    /// The likeliest reading of each group of drawings.
    pub fn recognise(self) -> Recognition {
        let is_likely = |reading: &Reading| match reading.support {
            Support::Stated(_) => true,
            Support::Usual => {
                self.prose.is_empty() || (self.is_solved() && reading.cell_count() >= FEWEST_CELLS_UNSTATED)
            }
            Support::Possible => false,
        };
        let (mut scene, mut readings) = (Scene::new(self), Vec::new());
        for finder in FINDERS {
            for mut reading in scene.candidates(finder) {
                if is_likely(&reading) && scene.allows(&reading) {
                    if !scene.has_free_drawings_for(&reading) {
                        reading = reading.shown_by_its_drawings();
                    }
                    scene.take(&reading);
                    readings.push(reading);
                }
            }
        }
        Recognition { readings, accounts_for_every_drawing: scene.is_used_up() }
    }

    /// All that a person may want to try, the likeliest first.
    pub fn suggestions(self) -> Vec<Reading> {
        let (mut scene, mut all) = (Scene::new(self), Vec::new());
        for finder in FINDERS {
            let mut found = scene.candidates(finder);
            found.retain(|it| it.support > Support::Possible && scene.allows(it));
            found.iter().for_each(|reading| scene.take(reading));
            all.extend(found.into_iter().filter(|it| !it.rules.iter().all(|rule| self.rules.contains(rule))));
        }
        all.sort_by_key(|reading| Reverse(reading.support));
        all
    }
}

impl Scene<'_> {
    fn candidates(&self, finder: fn(&Scene) -> Vec<Reading>) -> Vec<Reading> {
        let mut all = finder(self);
        all.retain(|reading| !reading.rules.is_empty());
        all.sort_by_key(|reading| Reverse(reading.support));
        all
    }

    fn allows(&self, reading: &Reading) -> bool {
        // A negative rule goes by the marks that have been read so far.
        let with_marks = reading.kind().heeds_others.then(|| {
            let rules = self.rules.iter().chain(&self.found).chain(&reading.rules).cloned();
            rules.collect::<VariantRules>().geometry(&self.geometry.shape)
        });
        let geometry = with_marks.as_ref().unwrap_or(self.geometry);
        let holds = |rule: &Rule| {
            rule.fault(geometry).is_none()
                && self.solution.is_none_or(|values| rule.holds_in(values, geometry))
        };
        (self.has_free_drawings_for(reading) || self.may_add_meaning(reading))
            && reading.rules.iter().all(holds)
    }

    /// A line or a clue may be two things at once, if the prose says so and a solution can confirm it.
    fn may_add_meaning(&self, reading: &Reading) -> bool {
        // The solution obeys a weaker form of a rule in any case.
        let is_alike = |own: &Kind, other: &Kind| {
            own == other
                || (own.rise.is_some() && other.rise.is_some())
                || [own, other]
                    .iter()
                    .all(|kind| [&CAGE, &SUM, &EXTRA_REGION, &RENBAN, &NABNER].contains(kind))
        };
        let is_known = |rule: &Rule| {
            self.found.iter().any(|own| {
                is_alike(&own.kind, &rule.kind) && own.cells.iter().any(|it| rule.cells.contains(it))
            })
        };
        self.is_solved()
            && matches!(reading.support, Support::Stated(_))
            && self.prose.says(cues::TWO_MEANINGS)
            && reading.kind().cells != Cells::Domino
            && reading.cell_count() >= FEWEST_CELLS_UNSTATED
            && !reading.rules.iter().any(is_known)
    }

    fn has_free_drawings_for(&self, reading: &Reading) -> bool {
        reading.own.iter().all(|&index| self.is_free(index))
    }
}

impl Puzzle {
    /// The likely ways to read its drawings and prose as more rules, the likeliest first.
    pub fn readings(&self) -> Vec<Reading> {
        let solution = self.solution_check().map(|check| check.values(self.shape().digits()));
        if solution == Some(None) || self.packing().is_some() {
            return Vec::new();
        }
        let evidence = Evidence {
            cosmetics: &self.presentation().cosmetics,
            prose: &Prose::new(self.prose()),
            geometry: &self.rules().geometry,
            rules: &self.rules().variant_rules,
            solution: solution.as_ref().and_then(Option::as_deref),
        };
        evidence.suggestions()
    }
}
