//! What a setter's tools do on a board: each draws, toggles or removes something by its words and its picks.

use model::Budget;
use model::rules::kinds::REGIONS;
use model::rules::{Cells, Figure, Rule, Spot};
use serde::Deserialize;
use syntax::{
    Cosmetic, Description, Fog, LIGHT_KEY, Puzzle, TRIGGER_KEY, drawn_cosmetics, drawn_rules, sketched_rule,
};

use super::add_rule::is_same_either_way;
use super::edits::{because, names};
use crate::actions::change::{Change, Refusal};
use crate::actions::context::Context;
use crate::board::tools::is_area;

pub(crate) const PAINT_KEY: &str = "paint-region";

#[derive(Default, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "DrawnRule"))]
#[serde(rename_all = "camelCase")]
pub struct Drawn {
    /// A key and its numbers, such as `cage 12`, or a word for the whole grid.
    pub text: String,
    /// In the order in which they were picked.
    #[serde(default)]
    pub cells: Vec<usize>,
    /// For a drawing, in place of the middles of the cells.
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub spots: Option<Vec<Spot>>,
    /// How many of the cells are the first of two areas.
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub split: Option<usize>,
    /// What becomes of the rules of its kind on its cells. Without it, only one on just those cells is replaced.
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub overlap: Option<Overlap>,
}

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Overlap {
    /// They go.
    Replace,
    /// If they have all its cells already, they lose them, and nothing is drawn.
    Toggle,
}

impl Drawn {
    fn key_and_rest(&self) -> (&str, &str) {
        self.text.trim().split_once(' ').unwrap_or((self.text.trim(), ""))
    }

    /// The one after its key, if any.
    fn number(&self) -> Result<Option<usize>, Refusal> {
        match self.key_and_rest() {
            (_, "") => Ok(None),
            (key, rest) => {
                rest.trim().parse().map(Some).or(because(format!("only a number can follow '{key}'")))
            }
        }
    }

    fn cosmetics(&self, puzzle: &Puzzle) -> Option<Result<Vec<Cosmetic>, Refusal>> {
        let centres = || self.cells.iter().map(|&cell| puzzle.rules().geometry.centre(cell)).collect();
        let spots: Vec<_> = self.spots.clone().unwrap_or_else(centres);
        Some(drawn_cosmetics(&self.text, &spots)?.map_err(Refusal::Because))
    }

    fn rules(&self, puzzle: &Puzzle) -> Result<Vec<Rule>, Refusal> {
        let (own, geometry) = (puzzle.own_kinds(), &puzzle.rules().geometry);
        drawn_rules(&self.text, &self.cells, self.split, own, geometry).map_err(Refusal::Because)
    }

    fn fits(&self, puzzle: &Puzzle) -> bool {
        self.cells.iter().all(|&cell| cell < puzzle.spans.len())
    }

    /// How it would look. Nothing if it is not yet whole.
    fn figures(&self, puzzle: &Puzzle) -> Vec<Figure> {
        let rules = puzzle.rules();
        match self.cosmetics(puzzle) {
            Some(cosmetics) => cosmetics.iter().flatten().flat_map(Cosmetic::figures).collect(),
            None => {
                let rule =
                    sketched_rule(&self.text, &self.cells, self.split, puzzle.own_kinds(), &rules.geometry);
                rules.sketch(rule.iter()).figures
            }
        }
    }
}

/// Those of its kind that share a cell with it.
fn overlapped<'a>(new: &'a Rule, puzzle: &'a Puzzle) -> impl Iterator<Item = &'a Rule> {
    let all = puzzle.rules().variant_rules.iter();
    all.filter(move |old| old.kind == new.kind && old.cells.iter().any(|cell| new.cells.contains(cell)))
}

impl Context<'_> {
    pub fn sketch(&self, drawn: &Drawn) -> Vec<Figure> {
        self.section
            .drawable_puzzle()
            .filter(|puzzle| drawn.fits(puzzle))
            .map(|puzzle| drawn.figures(puzzle))
            .unwrap_or_default()
    }

    pub fn draw(&self, drawn: &Drawn, budget: &Budget) -> Result<Change, Refusal> {
        let puzzle = self.puzzle_to_paint()?;
        if !drawn.fits(puzzle) {
            return because(format!("a picked cell is off the {} grid", puzzle.shape().size_name()));
        }
        let change = match (drawn.key_and_rest().0, drawn.cosmetics(puzzle)) {
            (_, Some(cosmetics)) => self.toggle_cosmetics(puzzle, cosmetics?),
            (PAINT_KEY, _) => self.paint_region(puzzle, drawn),
            (LIGHT_KEY | TRIGGER_KEY, _) => self.draw_fog(puzzle, drawn),
            _ => self.draw_rules(self.puzzle_to_rule()?, drawn),
        };
        self.verified(change?, budget)
    }

    /// The names of the areas of its own kind that it would lie over, and that would stay.
    pub fn overlapped_by(&self, drawn: &Drawn) -> Vec<String> {
        let Some(puzzle) = self.section.readable_puzzle().filter(|_| drawn.overlap.is_none()) else {
            return Vec::new();
        };
        let areas = drawn.rules(puzzle).unwrap_or_default().into_iter().filter(is_area);
        let stays = |new: &Rule| {
            let others = overlapped(new, puzzle).filter(|old| old.distinct_cells() != new.distinct_cells());
            Vec::from_iter(others.map(|old| old.name(puzzle.shape())))
        };
        areas.flat_map(|new| stays(&new)).collect()
    }

    fn draw_rules(&self, puzzle: &Puzzle, drawn: &Drawn) -> Result<Change, Refusal> {
        let rules = drawn.rules(puzzle)?;
        let (Some(overlap), [new]) = (drawn.overlap, &rules[..]) else { return self.with_rules(rules) };
        let is_present = puzzle.rules().variant_rules.contains(new);
        let reversed = Rule { cells: new.cells.iter().rev().copied().collect(), ..new.clone() };
        let is_reversed = puzzle.rules().variant_rules.contains(&reversed)
            && is_same_either_way(new, &reversed, puzzle.rules());
        let old: Vec<_> = overlapped(new, puzzle).filter(|&old| old != new).cloned().collect();
        let is_covered = |cell: &usize| old.iter().any(|old| old.cells.contains(cell));
        match overlap {
            Overlap::Replace if !old.is_empty() => {
                let change = self.revised(&old, if is_present { &[] } else { &rules })?;
                Ok(Change { notice: Some(format!("replaced {}", names(&old, puzzle))), ..change })
            }
            Overlap::Toggle if is_present => self.revised(&rules, &[]),
            Overlap::Toggle if is_reversed => self.revised(&[reversed], &[]),
            Overlap::Toggle if new.kind.cells == Cells::Set && new.cells.iter().all(is_covered) => {
                let rest = |old: &Rule| {
                    let cells =
                        Vec::from_iter(old.cells.iter().copied().filter(|cell| !new.cells.contains(cell)));
                    (!cells.is_empty()).then(|| Rule::new(&old.kind, old.numbers.clone(), cells, 0))
                };
                self.revised(&old, &Vec::from_iter(old.iter().filter_map(rest)))
            }
            _ => self.with_rules(rules),
        }
    }

    fn toggle_cosmetics(&self, puzzle: &Puzzle, cosmetics: Vec<Cosmetic>) -> Result<Change, Refusal> {
        let (present, new): (Vec<_>, Vec<_>) =
            cosmetics.into_iter().partition(|cosmetic| puzzle.presentation().cosmetics.contains(cosmetic));
        if new.is_empty() {
            self.edit_headers(|section| section.removal_of_cosmetics(|cosmetic| present.contains(cosmetic)))
        } else {
            self.edit_headers(|section| section.addition_of_cosmetics(&new))
        }
    }

    /// The cells join the region with that number, or else that of the first, or else a new one.
    fn paint_region(&self, puzzle: &Puzzle, drawn: &Drawn) -> Result<Change, Refusal> {
        let (mut map, Some(&first)) = (self.section.region_map(puzzle), drawn.cells.first()) else {
            return because("pick the cells of the region first");
        };
        let unused = || (0..map.region_count()).find(|&region| map.cells_of(region).is_empty());
        let region = match drawn.number()? {
            Some(number) if (1..=map.region_count()).contains(&number) => number - 1,
            Some(_) => return because(format!("the regions are numbered from 1 to {}", map.region_count())),
            None => match map.region_of[first].or_else(unused) {
                Some(region) => region,
                None => return because("start in the region that these cells are to join"),
            },
        };
        if drawn.cells.iter().all(|&cell| map.region_of[cell] == Some(region)) {
            return Ok(Change::default());
        }
        drawn.cells.iter().for_each(|&cell| map.region_of[cell] = Some(region));
        self.edit_headers(|section| section.edits_to_region_map(&map))
    }

    fn draw_fog(&self, puzzle: &Puzzle, drawn: &Drawn) -> Result<Change, Refusal> {
        let mut fog: Fog = puzzle.presentation().fog.clone().unwrap_or_default();
        if drawn.key_and_rest().0 == LIGHT_KEY {
            fog.toggle_light(&drawn.cells);
        } else {
            let parts = drawn.cells.split_at_checked(drawn.split.or(drawn.number()?).unwrap_or(1));
            let Some((cells, uncovers)) =
                parts.filter(|(first, second)| !first.is_empty() && !second.is_empty())
            else {
                return because(
                    "pick the cells whose digits clear the fog, and then the cells that they uncover",
                );
            };
            fog.add_trigger(cells, uncovers);
        }
        self.edit_headers(|section| section.edits_to_fog(Some(&fog)))
    }

    /// By its name on the board, or a rule by any words that would draw it. `regions` brings the boxes back.
    pub fn erase(&self, name: &str, budget: &Budget) -> Result<Change, Refusal> {
        let puzzle = self.puzzle_to_paint()?;
        let (shape, presentation) = (puzzle.shape(), puzzle.presentation());
        let mut map = self.section.region_map(puzzle);
        let region = map.rules().into_iter().find(|region| region.name(shape) == name);
        let change = if presentation.cosmetics.iter().any(|cosmetic| cosmetic.name() == name) {
            self.edit_headers(|section| section.removal_of_cosmetics(|cosmetic| cosmetic.name() == name))
        } else if let Some(rest) = presentation.fog.as_ref().and_then(|fog| fog.without(name, shape)) {
            self.edit_headers(|section| section.edits_to_fog(rest.as_ref()))
        } else if self.section.has_region_map() && (region.is_some() || name == REGIONS.key()) {
            let is_freed = |cell: &usize| region.as_ref().is_none_or(|region| region.cells.contains(cell));
            (0..shape.cell_count()).filter(is_freed).for_each(|cell| map.region_of[cell] = None);
            self.edit_headers(|section| section.edits_to_region_map(&map))
        } else {
            self.erase_rule(name)
        };
        self.verified(change?, budget)
    }

    fn erase_rule(&self, name: &str) -> Result<Change, Refusal> {
        let puzzle = self.puzzle_to_rule()?;
        let rules = puzzle.rules();
        let drawn = drawn_rules(name, &[], None, puzzle.own_kinds(), &rules.geometry).unwrap_or_default();
        let is_meant = |rule: &&Rule| drawn.contains(rule) || rule.name(&rules.shape) == name;
        let meant: Vec<_> = rules.variant_rules.iter().filter(is_meant).cloned().collect();
        if meant.is_empty() {
            return because(format!("this puzzle has no rule '{:.60}'", name.replace(char::is_control, " ")));
        }
        self.revised(&meant, &[])
    }

    pub fn describe(&self, description: &Description, budget: &Budget) -> Result<Change, Refusal> {
        self.puzzle_to_paint()?;
        let change = self.edit_headers(|section| section.edits_to_description(description))?;
        self.verified(Change { corrects_words: true, ..change }, budget)
    }
}
