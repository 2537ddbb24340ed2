//! What follows from a shape and its rules, as tables for searches and checks.

use std::collections::HashSet;
use std::ops::Range;
use std::sync::{Arc, OnceLock};

use super::badges::Badges;
use super::geometry::Geometry;
use super::group::{Group, House, HouseKind};
use super::houses::{HouseGrid, house_grids, houses_and_groups};
use super::inspection::{Breach, Inspection};
use super::kind::Cells;
use super::kinds::{self, FALLING, RISING, is_frame, is_outlined};
use super::rule::Rule;
use super::sketch::{Artwork, Sketch};
use super::variant_rules::VariantRules;
use crate::language::Expansion;
use crate::{GridShape, Shape};

/// The solver keeps a bit for each house of a standard grid. Any more stay plain groups, which is slower but as right.
const MOST_HOUSES: usize = u128::BITS as usize - 1;

/// One plain check: the index of a rule, and what of it is checked.
type RuleTest = (usize, Tested);

#[derive(Clone, Copy)]
enum Tested {
    Pair([usize; 2]),
    /// Of its expansion.
    Part(usize),
    Rest,
}

/// Elsewhere a house goes by its index in [`Self::houses`].
pub struct Topology {
    pub shape: GridShape,
    pub variant_rules: VariantRules,
    pub geometry: Geometry,
    /// In the order of their kinds.
    pub houses: Vec<House>,
    /// The groups that are no houses.
    pub groups: Vec<Group>,
    /// None if some row or column is no house.
    pub house_grids: Vec<HouseGrid>,
    /// For each rule whose kind is defined.
    pub(crate) expansions: Vec<Option<Arc<Expansion>>>,
    houses_by_cell: Vec<Vec<usize>>,
    /// Solving a classic grid needs none, and on a large one they take longer than the search.
    peers: OnceLock<Vec<Vec<usize>>>,
    tests: Vec<RuleTest>,
    tests_by_cell: Vec<Vec<RuleTest>>,
    badges: Badges,
}

impl Topology {
    pub(super) fn new(shape: GridShape, variant_rules: VariantRules) -> Self {
        let geometry = variant_rules.geometry(&shape);
        let (mut houses, mut groups) = houses_and_groups(&geometry);
        let most_houses = MOST_HOUSES * shape.subgrids().len();
        let (classic_count, mut tests) = (houses.len(), Vec::new());
        let mut tests_by_cell = vec![Vec::new(); shape.cell_count()];
        let expansions = Vec::from_iter(variant_rules.iter().map(|rule| rule.expansion(&geometry)));
        for (index, rule) in variant_rules.iter().enumerate() {
            for (name, cells) in rule.groups(&geometry) {
                let group = Group { name, cells: sorted(cells).into(), rule: Some(index) };
                if group.cells.len() == shape.digit_count() && houses.len() < most_houses {
                    houses.push(House {
                        kind: HouseKind::Extra,
                        number: houses.len() - classic_count + 1,
                        group,
                    });
                } else {
                    groups.push(group);
                }
            }
            let pairs = rule.pairs(&geometry).into_iter().map(|pair| (Tested::Pair(pair), pair.into()));
            let scopes = expansions[index].iter().flat_map(|expansion| expansion.scopes());
            let scopes = scopes
                .map(|cells| if cells.is_empty() { rule.cells_at_fault(&geometry) } else { cells.to_vec() });
            let rest = (Tested::Rest, sorted((rule.kind.reach)(rule, &geometry)).into_vec());
            for (tested, cells) in pairs.chain((0..).map(Tested::Part).zip(scopes)).chain([rest]) {
                let test = (index, tested);
                cells.iter().for_each(|&cell| tests_by_cell[cell].push(test));
                tests.push(test);
            }
        }
        let houses_by_cell = groups_by_cell(houses.iter().map(|house| &house.group), &shape);
        let house_grids = house_grids(&geometry, &houses, &houses_by_cell);
        let badges = Badges::new(&variant_rules, shape.digits());
        Self {
            shape,
            variant_rules,
            geometry,
            houses,
            groups,
            house_grids,
            expansions,
            houses_by_cell,
            peers: OnceLock::new(),
            tests,
            tests_by_cell,
            badges,
        }
    }

    /// The houses, and then the other groups.
    pub fn all_groups(&self) -> impl Iterator<Item = &Group> {
        self.houses.iter().map(|house| &house.group).chain(&self.groups)
    }

    pub fn houses_of_kind(&self, kind: HouseKind) -> Range<usize> {
        self.houses.partition_point(|house| house.kind < kind)
            ..self.houses.partition_point(|house| house.kind <= kind)
    }

    /// In the order of their kinds.
    pub fn houses_of(&self, cell: usize) -> &[usize] {
        &self.houses_by_cell[cell]
    }

    /// Only for a single grid whose rows and columns are houses.
    pub fn row_and_column_of(&self, cell: usize) -> [usize; 2] {
        [self.houses_by_cell[cell][0], self.houses_by_cell[cell][1]]
    }

    pub fn box_of(&self, cell: usize) -> Option<usize> {
        self.houses_of(cell).iter().copied().find(|&house| self.houses[house].kind == HouseKind::Box)
    }

    /// The rows that are houses, and then the columns, as a list for each grid.
    pub fn parallel_lines(&self) -> Vec<Vec<usize>> {
        if self.shape.is_overlapping() {
            return self.house_grids.iter().flat_map(|grid| grid.lines.clone()).collect();
        }
        [HouseKind::Row, HouseKind::Column].map(|kind| self.houses_of_kind(kind).collect()).into()
    }

    /// Whether each cell is in a row that holds every digit.
    pub fn has_full_rows(&self) -> bool {
        let is_in_one =
            |own: &Vec<usize>| own.first().is_some_and(|&house| self.houses[house].kind == HouseKind::Row);
        !self.house_grids.is_empty() || self.houses_by_cell.iter().all(is_in_one)
    }

    /// The boxes, if each is a house in a grid of houses.
    pub fn full_boxes(&self) -> Option<Shape> {
        self.shape
            .box_shape()
            .filter(|boxes| boxes.size() == self.shape.digit_count() && !self.house_grids.is_empty())
    }

    /// The other cells that may not have its value, in reading order.
    pub fn peers(&self, cell: usize) -> &[usize] {
        &self.peers.get_or_init(|| peers(&Vec::from_iter(self.all_groups()), &self.shape))[cell]
    }

    /// The rule that makes two cells peers, if no house does.
    pub fn rule_between(&self, [a, b]: [usize; 2]) -> Option<usize> {
        let has_both = |group: &&Group| group.cells.contains(&a) && group.cells.contains(&b);
        let is_apart = self.houses_of(a).iter().all(|house| !self.houses_of(b).contains(house));
        self.groups.iter().filter(|_| is_apart).find(has_both)?.rule
    }

    /// Whether the rules only forbid repeats.
    pub fn has_only_groups(&self) -> bool {
        self.variant_rules.iter().all(|rule| rule.only_forbids_repeats())
    }

    /// Whether the rules say no more than that some houses hold every value.
    pub fn has_only_houses(&self) -> bool {
        self.groups.is_empty() && self.has_only_groups()
    }

    fn inspect(&self, tests: &[RuleTest], values: &[u8], focus: Option<usize>) -> Vec<Breach> {
        let mut inspection = Inspection::new(&self.geometry, values, focus);
        for of_rule in tests.chunk_by(|a, b| a.0 == b.0) {
            let (index, mut broken) = (of_rule[0].0, Vec::new());
            let (rule, expansion) = (&self.variant_rules[index], self.expansions[index].as_deref());
            inspection.rule = index;
            for &(_, tested) in of_rule {
                match tested {
                    Tested::Pair(pair) => rule.check_pair(pair, &mut inspection),
                    Tested::Part(part) => {
                        broken.extend(expansion.filter(|it| it.is_broken(part, values)).map(|_| part))
                    }
                    Tested::Rest => (rule.kind.check)(rule, &mut inspection),
                }
            }
            match (expansion.filter(|_| !broken.is_empty()), focus) {
                (None, _) => {}
                (_, Some(cell)) => inspection.report(&[cell], |_| String::new()),
                (Some(expansion), None) => rule.report_parts(expansion, &broken, &mut inspection),
            }
        }
        inspection.breaches
    }

    /// What the values break, other than by a repeat in a group. 0 is a blank.
    pub fn breaches(&self, values: &[u8]) -> Vec<Breach> {
        self.inspect(&self.tests, values, None)
    }

    /// Whether there are any [breaches](Self::breaches), without the cost of wording those of defined rules.
    pub fn has_breach(&self, values: &[u8]) -> bool {
        let is_broken =
            |index: usize, part| self.expansions[index].as_ref().is_some_and(|it| it.is_broken(part, values));
        self.tests.iter().any(|&test| match test {
            (index, Tested::Part(part)) => is_broken(index, part),
            _ => !self.inspect(&[test], values, None).is_empty(),
        })
    }

    /// Whether any rule could blame the cell for more than a repeat.
    pub fn has_tests_on(&self, cell: usize) -> bool {
        !self.tests_by_cell[cell].is_empty()
    }

    pub fn is_in_breach(&self, values: &[u8], cell: usize) -> bool {
        !self.inspect(&self.tests_by_cell[cell], values, Some(cell)).is_empty()
    }

    /// The cells that a rule is about, unless those are all.
    pub fn cells_of(&self, rule: &Rule) -> Vec<usize> {
        let grouped = || {
            let expansion = rule.expansion(&self.geometry);
            let tested = expansion.iter().flat_map(|expansion| expansion.scopes()).flatten().copied();
            sorted(
                rule.groups(&self.geometry).into_iter().flat_map(|(_, cells)| cells).chain(tested).collect(),
            )
        };
        let cells =
            if rule.kind.cells == Cells::Everywhere { grouped().into() } else { rule.distinct_cells() };
        if cells.len() == self.shape.cell_count() { Vec::new() } else { cells }
    }

    /// The rule once each cell has moved to its image, unless it would then mean something else.
    pub fn moved(&self, rule: &Rule, image: &dyn Fn(usize) -> usize) -> Option<Rule> {
        let falling = self.geometry.cells_apart(&[[1, 1]]).first().copied();
        let swaps_diagonals =
            falling.is_some_and(|[a, b]| self.geometry.offset(image(a), image(b)).iter().sum::<isize>() == 0);
        let moved = match &rule.kind {
            kind if swaps_diagonals && **kind == RISING => Rule::everywhere(&FALLING),
            kind if swaps_diagonals && **kind == FALLING => Rule::everywhere(&RISING),
            _ => rule.with_images(image),
        };
        let Some(original) = rule.expansion(&self.geometry) else {
            return Some(moved).filter(|moved| (moved.kind.survives)(moved, &self.geometry, image));
        };
        let frame = self.variant_rules.iter().filter(|rule| is_frame(&rule.kind));
        let geometry =
            frame.map(|rule| rule.with_images(image)).collect::<VariantRules>().geometry(&self.shape);
        moved.expansion(&geometry)?.is_image_of(&original, image).then_some(moved)
    }

    /// Of the given rules, which its figures and signs name by their places in that order.
    pub fn sketch<'a>(&self, rules: impl Iterator<Item = &'a Rule>) -> Artwork {
        self.sketch_with_badges_on(rules, |_| true)
    }

    /// Only a legend explains a badge, so a rule that is not in one should have none.
    pub fn sketch_with_badges_on<'a>(
        &self,
        rules: impl Iterator<Item = &'a Rule>,
        has_badge: impl Fn(&Rule) -> bool,
    ) -> Artwork {
        let mut sketch = Sketch::new(&self.geometry);
        for rule in rules {
            sketch.begin_rule(if has_badge(rule) { self.badges.of(rule) } else { String::new() });
            (rule.kind.draw)(rule, &mut sketch);
        }
        sketch.finished()
    }

    /// The description of each of its rules, without the cases that this puzzle lacks.
    pub fn exact_descriptions(&self) -> impl Fn(&Rule) -> String {
        let kinds = self.variant_rules.chunk_by(|a, b| a.kind == b.kind);
        let phrases: Vec<_> =
            kinds.filter_map(|all| Some((&all[0].kind, (all[0].kind.exact_phrase)(all, self)?))).collect();
        move |rule| {
            let general = rule.description(self.shape.digits());
            match phrases.iter().find(|(kind, _)| **kind == rule.kind) {
                Some((_, (phrase, exact))) => general.replacen(phrase, exact, 1),
                None => general,
            }
        }
    }

    /// A sentence for each kind of rule, and for each number that changes what it says. Then the cells of each
    /// cage or region that its outline does not show whole. A rule without a `description` is left out.
    pub fn legend(&self, description: impl Fn(&Rule) -> Option<String>) -> Vec<String> {
        let sentence = |rule: &Rule| {
            let (badge, description) = (self.badges.of(rule), description(rule)?);
            Some(if badge.is_empty() { description } else { format!("{badge}: {description}") })
        };
        let mut said = HashSet::new();
        let scattered = self.in_order().filter(|rule| {
            is_outlined(&rule.kind) && description(rule).is_some() && !self.geometry.is_connected(&rule.cells)
        });
        let cells = |rule: &Rule| {
            let names: Vec<_> = rule.cells.iter().map(|&cell| self.shape.cell_name(cell)).collect();
            format!("These cells are one {}: {}.", rule.kind.noun(), names.join(", "))
        };
        self.in_order()
            .filter_map(sentence)
            .chain(scattered.map(cells))
            .filter(|sentence| said.insert(sentence.clone()))
            .collect()
    }

    /// The rules in the order of their kinds, which is also that of painting.
    pub fn in_order(&self) -> impl Iterator<Item = &Rule> {
        let own = self.variant_rules.iter().filter(|rule| rule.kind.own_definition().is_some());
        let standard = kinds::in_order(self.variant_rules.iter().map(|rule| &*rule.kind));
        standard.flat_map(|kind| self.variant_rules.iter().filter(move |rule| rule.kind == kind)).chain(own)
    }
}

fn sorted(mut indices: Vec<usize>) -> Box<[usize]> {
    indices.sort_unstable();
    indices.dedup();
    indices.into()
}

fn groups_by_cell<'a>(groups: impl Iterator<Item = &'a Group>, shape: &GridShape) -> Vec<Vec<usize>> {
    let mut all = vec![Vec::new(); shape.cell_count()];
    for (index, group) in groups.enumerate() {
        group.cells.iter().for_each(|&cell| all[cell].push(index));
    }
    all
}

/// Each cell joins the lists of its peers in turn, so that those need no sorting.
fn peers(groups: &[&Group], shape: &GridShape) -> Vec<Vec<usize>> {
    let mut all =
        Vec::from_iter((0..shape.cell_count()).map(|_| Vec::with_capacity(3 * shape.digit_count())));
    for (cell, own) in groups_by_cell(groups.iter().copied(), shape).into_iter().enumerate() {
        for &peer in own.into_iter().flat_map(|group| &groups[group].cells) {
            if peer != cell && all[peer].last() != Some(&cell) {
                all[peer].push(cell);
            }
        }
    }
    all
}
