//! Finds the standard rules that a puzzle's drawings and prose stand for. It makes no search: whether the rules are all
//! of them is for the solver to say.

mod arrows;
mod cells;
mod cues;
mod edges;
mod lines;
mod outside;
mod paths;
mod prose;
mod scene;
mod whole_grid;

use std::cmp::Reverse;

use model::rules::{Color, Geometry, Ink, Kind, Rule, VariantRules};

pub(crate) use self::prose::{Prose, Support};
use self::scene::Scene;
use crate::{Cosmetic, Puzzle};

/// A solution obeys a few small rules by chance, so more cells are needed if the prose does not speak of them.
const FEWEST_CELLS_UNSTATED: usize = 8;

/// Each reads what the earlier ones have left.
const FINDERS: [fn(&Scene) -> Vec<Reading>; 13] = [
    whole_grid::diagonals,
    outside::little_killers,
    arrows::arrows,
    lines::thermometers,
    lines::lines_between_ends,
    edges::quads,
    edges::dots,
    edges::letters_and_signs,
    lines::plain_lines,
    outside::clues,
    cells::cages,
    cells::marks_and_shades,
    whole_grid::rules_in_prose,
];

/// One way to read all the drawings that look alike. They are read together or not at all, since picking those that
/// the solution obeys would give away which ones lie.
#[derive(Clone, Debug)]
pub struct Reading {
    /// Such as `the grey lines`.
    pub subject: String,
    /// Of one kind, and never empty.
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
    /// The likeliest reading of each group of drawings.
    pub fn recognise(self) -> Recognition {
        let is_whole = self.solution.is_some_and(|solution| !solution.contains(&0));
        let is_likely = |reading: &Reading| {
            let cell_count = reading.rules.iter().map(|rule| rule.cells.len()).sum::<usize>();
            match reading.support {
                Support::Stated(_) => true,
                Support::Usual => self.prose.is_empty() || (is_whole && cell_count >= FEWEST_CELLS_UNSTATED),
                Support::Possible => false,
            }
        };
        let (mut scene, mut readings) = (Scene::new(self), Vec::new());
        for finder in FINDERS {
            for reading in scene.candidates(finder) {
                if is_likely(&reading) && scene.allows(&reading) {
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
            rules.collect::<VariantRules>().geometry(self.geometry.shape)
        });
        let geometry = with_marks.as_ref().unwrap_or(self.geometry);
        let holds = |rule: &Rule| {
            rule.fault(geometry).is_none()
                && self.solution.is_none_or(|values| rule.holds_in(values, geometry))
        };
        reading.own.iter().all(|&index| self.is_free(index)) && reading.rules.iter().all(holds)
    }
}

impl Puzzle {
    /// The likely ways to read its drawings and prose as more rules, the likeliest first.
    pub fn readings(&self) -> Vec<Reading> {
        let solution = self.solution_check().map(|check| check.values(self.shape().size()));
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
