//! Something that a tally can add or take away, and the least and the most that it comes to.

use std::rc::Rc;

use model::Digits;
use model::rules::Topology;

use crate::step::argument::{Measure, TermSource};
use crate::variant::propagator::Propagator;
use crate::variant::relation::Relation;
use crate::variant::sum::{bounds, extremes};
use crate::variant::view::RuleView;
use crate::variant::ways_table::WaysTable;

#[derive(Clone)]
pub(in crate::variant) struct Quantity<'a> {
    pub factors: Vec<(usize, i32)>,
    pub kind: QuantityKind<'a>,
}

#[derive(Clone)]
pub(in crate::variant) enum QuantityKind<'a> {
    House {
        house: usize,
        values: Digits,
    },
    Equation {
        rule: usize,
        total: i32,
    },
    /// Cells that see each other.
    Cells,
    /// All the cells of a choice among sets of digits.
    Sets(&'a Relation),
    /// Some cells of a relation, which have these places in its table.
    Ways {
        relation: &'a Relation,
        table: Rc<WaysTable>,
        places: Vec<usize>,
    },
}

fn span(mut each: impl Iterator<Item = i32>) -> Option<[i32; 2]> {
    let first = each.next()?;
    Some(each.fold([first; 2], |[least, most], own| [least.min(own), most.max(own)]))
}

impl<'a> Quantity<'a> {
    pub fn plain(cells: impl IntoIterator<Item = usize>, kind: QuantityKind<'a>) -> Self {
        Self { factors: cells.into_iter().map(|cell| (cell, 1)).collect(), kind }
    }

    pub fn cells(&self) -> impl Iterator<Item = usize> + Clone {
        self.factors.iter().map(|&(cell, _)| cell)
    }

    pub fn relation(&self) -> Option<&'a Relation> {
        match self.kind {
            QuantityKind::Sets(relation) | QuantityKind::Ways { relation, .. } => Some(relation),
            _ => None,
        }
    }

    /// The cells whose candidates its range goes by.
    pub fn reach(&self) -> Vec<usize> {
        match self.kind {
            QuantityKind::Cells => self.cells().collect(),
            _ => self.relation().map(|relation| relation.cells.clone()).unwrap_or_default(),
        }
    }

    /// `None` if its cells cannot be filled.
    pub fn range(&self, measure: Measure, values: &[Digits]) -> Option<[i32; 2]> {
        let total = |set: Digits| set.iter().map(|value| measure.of(value)).sum::<i32>();
        match &self.kind {
            QuantityKind::House { values, .. } => Some([total(*values); 2]),
            QuantityKind::Equation { total, .. } => Some([*total; 2]),
            QuantityKind::Cells => range_of_different(measure, self.cells().map(|cell| values[cell])),
            QuantityKind::Sets(relation) => span(relation.propagators[0].fitting_sets(values)?.map(total)),
            QuantityKind::Ways { table, places, .. } => {
                let terms = || places.iter().zip(&self.factors);
                let total =
                    |way: &[u8]| terms().map(|(&place, &(_, factor))| factor * measure.of(way[place])).sum();
                span(table.ways_in(values).map(total))
            }
        }
    }

    /// Whether [`Self::range`] holds for these values.
    pub fn suits(&self, values: &[Digits]) -> bool {
        !matches!(&self.kind, QuantityKind::Ways { table, .. } if !table.covers(values))
    }

    pub fn source(&self, measure: Measure, values: &[Digits], is_least: bool) -> TermSource {
        match self.kind {
            QuantityKind::House { house, .. } => TermSource::House(house),
            QuantityKind::Equation { rule, .. } => TermSource::Equation(rule),
            QuantityKind::Cells
                if measure == Measure::Sum
                    && matches!(*self.factors, [(cell, _)] if !values[cell].has_several()) =>
            {
                TermSource::Known
            }
            QuantityKind::Cells => {
                let each = extremes(self.cells().map(|cell| values[cell])).flatten();
                TermSource::Cells(each.map(|both| both[usize::from(!is_least)]).collect())
            }
            QuantityKind::Sets(relation) | QuantityKind::Ways { relation, .. } => {
                TermSource::Rules(relation.origins.clone())
            }
        }
    }
}

/// Of different values, one from each set.
pub(super) fn range_of_different(
    measure: Measure,
    sets: impl Iterator<Item = Digits> + Clone,
) -> Option<[i32; 2]> {
    let Measure::Count(class) = measure else { return bounds(sets) };
    let all = sets.clone().fold(Digits::NONE, |all, own| all | own);
    let most_of = |part: Digits| sets.clone().filter(|own| own.meets(part)).count().min(part.len()) as i32;
    let range = [sets.clone().count() as i32 - most_of(all - class.values), most_of(all & class.values)];
    (range[0] <= range[1]).then_some(range)
}

pub(super) fn houses<'a>(rules: &Topology) -> impl Iterator<Item = Quantity<'a>> {
    let values = rules.shape.all_values();
    let quantity = move |(house, own): (usize, &model::rules::House)| {
        Quantity::plain(own.cells.iter().copied(), QuantityKind::House { house, values })
    };
    rules.houses.iter().enumerate().map(quantity)
}

/// Of each rule: all its cells, those in one house, and the difference of two that it ties.
pub(super) fn of_rules<'a>(view: &'a RuleView) -> Vec<Quantity<'a>> {
    let mut all = Vec::new();
    for relation in view.rule_relations.parts.iter().chain(view.rule_relations.triples()) {
        if view.blanks_of(relation).count() < 2 {
            continue;
        }
        let (cells, count) = (&relation.cells, relation.cells.len());
        let is_sets = matches!(*relation.propagators, [Propagator::Sets { .. }]) && count > 2;
        let mut subsets: Vec<Vec<(usize, i32)>> = Vec::new();
        if is_sets {
            all.push(Quantity::plain(cells.iter().copied(), QuantityKind::Sets(relation)));
        } else {
            subsets.push((0..count).map(|place| (place, 1)).collect());
        }
        for &house in cells.iter().flat_map(|&cell| view.rules.houses_of(cell)) {
            let inside = (0..count).filter(|&place| view.rules.houses_of(cells[place]).contains(&house));
            let subset: Vec<_> = inside.map(|place| (place, 1)).collect();
            if (2..count).contains(&subset.len()) && !subsets.contains(&subset) && relation.origins.len() == 1
            {
                subsets.push(subset);
            }
        }
        if count == 2 || view.is_rising(relation) {
            subsets.extend((0..count).flat_map(|b| (0..b).map(move |a| vec![(b, 1), (a, -1)])));
        }
        let Some(table) = view.table_of(relation).filter(|_| !subsets.is_empty()) else { continue };
        let table = if count == 2 { table } else { table.narrowed(&view.values).into() };
        for subset in subsets {
            let places = subset.iter().map(|&(place, _)| place).collect();
            all.push(Quantity {
                factors: subset.iter().map(|&(place, factor)| (cells[place], factor)).collect(),
                kind: QuantityKind::Ways { relation, table: table.clone(), places },
            });
        }
    }
    all
}
