//! A puzzle part of the way through, with its candidates by cell and by value.

pub(crate) mod cell_set;
mod unusable_places;

use std::cell::{Cell, OnceCell};
use std::hint::select_unpredictable;
use std::ops::{Range, RangeInclusive};
use std::rc::Rc;

use model::rules::{HouseKind, Topology};
use model::{Digits, Grid, MAX_SIZE};

use self::cell_set::CellSet;
use self::unusable_places::unusable;
use crate::step::{Candidate, Fact, Set, Step};
use crate::variant::relations::RuleRelations;

/// Where a search for steps begins.
#[derive(Clone, Copy)]
pub struct Start<'a> {
    pub givens: &'a Grid,
    /// Givens and entries.
    pub grid: &'a Grid,
    /// For each cell, or for none. A blank without marks has every value that it does not see.
    pub marks: &'a [Digits],
}

impl<'a> Start<'a> {
    pub fn of(givens: &'a Grid) -> Self {
        Self { givens, grid: givens, marks: &[] }
    }

    /// Of each cell. What a rule forbids beyond repeats is still there, since a step has to say why it goes.
    pub fn candidates(self) -> Vec<Digits> {
        let mut all = self.grid.unseen_values();
        for (own, &marks) in all.iter_mut().zip(self.marks).filter(|(_, marks)| !marks.is_empty()) {
            *own = *own & marks;
        }
        all
    }

    /// The grid with the digits that the steps place, and the candidates that they leave in each blank.
    pub fn after(self, steps: &[Step]) -> (Grid, Vec<Digits>) {
        let mut grid = self.grid.clone();
        steps.iter().flat_map(Step::placed).for_each(|placed| grid.set(placed.cell, placed.value));
        let mut candidates = Start { grid: &grid, ..self }.candidates();
        for gone in steps.iter().flat_map(Step::eliminated) {
            candidates[gone.cell] = candidates[gone.cell] - Digits::only(gone.value);
        }
        (grid, candidates)
    }
}

/// The rules' tables, as sets of cells.
struct Tables<const W: usize> {
    houses: Vec<CellSet<W>>,
    peers: Vec<CellSet<W>>,
    /// None unless each cell is in a row that is a house.
    rows: Range<usize>,
    boxes: Range<usize>,
    rule_relations: OnceCell<RuleRelations>,
    /// For each value, the places that were last asked about, and those of them that are unusable. Most steps change few
    /// values.
    unusable: Vec<Cell<[CellSet<W>; 2]>>,
}

impl<const W: usize> Tables<W> {
    fn of(rules: &Topology) -> Self {
        Self {
            houses: rules.houses.iter().map(|house| house.cells.iter().copied().collect()).collect(),
            peers: peer_sets(rules),
            rows: if rules.has_full_rows() { rules.houses_of_kind(HouseKind::Row) } else { 0..0 },
            boxes: rules.houses_of_kind(HouseKind::Box),
            rule_relations: OnceCell::new(),
            unusable: vec![Cell::new([CellSet::NONE; 2]); rules.shape.digit_count() + 1],
        }
    }
}

/// The peers of each cell.
pub(crate) fn peer_sets<const W: usize>(rules: &Topology) -> Vec<CellSet<W>> {
    let mut peers = vec![CellSet::NONE; rules.shape.cell_count()];
    for group in rules.all_groups() {
        let set: CellSet<W> = group.cells.iter().copied().collect();
        for &cell in &group.cells {
            peers[cell] |= set - CellSet::only(cell);
        }
    }
    peers
}

#[derive(Clone)]
pub(crate) struct Position<const W: usize> {
    pub grid: Grid,
    /// How many values there are.
    pub size: usize,
    pub givens: CellSet<W>,
    pub open: CellSet<W>,
    /// None in a filled cell.
    pub candidates: Vec<Digits>,
    places: [CellSet<W>; MAX_SIZE + 1],
    tables: Rc<Tables<W>>,
}

impl<const W: usize> Position<W> {
    pub fn new(start: Start) -> Self {
        let shape = start.grid.grid_shape();
        let all: CellSet<W> = (0..shape.cell_count()).collect();
        let mut position = Self {
            grid: start.grid.clone(),
            size: shape.digit_count(),
            givens: all - start.givens.blanks().collect(),
            open: start.grid.blanks().collect(),
            candidates: start.candidates(),
            places: [CellSet::NONE; MAX_SIZE + 1],
            tables: Rc::new(Tables::of(start.grid.rules())),
        };
        for (cell, candidates) in position.candidates.iter().enumerate() {
            candidates.iter().for_each(|value| position.places[usize::from(value)] |= CellSet::only(cell));
        }
        position
    }

    pub fn apply(&mut self, Fact { candidate: Candidate { cell, value }, is_true }: Fact) {
        if !is_true {
            return self.remove(cell, value);
        }
        self.candidates[cell].iter().for_each(|other| self.remove(cell, other));
        (self.places(value) & self.peers(cell)).iter().for_each(|peer| self.remove(peer, value));
        self.open = self.open - CellSet::only(cell);
        self.grid.set(cell, value);
    }

    pub fn take(&mut self, facts: &[Fact]) {
        facts.iter().for_each(|&fact| self.apply(fact));
    }

    /// The candidates of each blank, and the value of each filled cell.
    pub fn values_by_cell(&self) -> Vec<Digits> {
        self.candidates
            .iter()
            .zip(self.grid.cells())
            .map(|(&own, &value)| own | Digits::only(value))
            .collect()
    }

    pub fn has(&self, Candidate { cell, value }: Candidate) -> bool {
        self.candidates[cell].contains(value)
    }

    fn remove(&mut self, cell: usize, value: u8) {
        self.candidates[cell] = self.candidates[cell] - Digits::only(value);
        self.places[usize::from(value)] = self.places(value) - CellSet::only(cell);
    }

    /// The values that still have a place.
    pub fn values(&self) -> impl Iterator<Item = u8> + Clone {
        let all: RangeInclusive<u8> = 1..=self.size as u8;
        all.filter(|&value| !self.places(value).is_empty())
    }

    /// Those that reasoning on one value may take a place from.
    pub fn values_with_unusable_places(&self) -> impl Iterator<Item = u8> {
        self.values().filter(|&value| !self.unusable_places(value).is_empty())
    }

    pub fn unusable_places(&self, value: u8) -> CellSet<W> {
        let Tables { houses, peers, rows, unusable: known, .. } = &*self.tables;
        let (known, places) = (&known[usize::from(value)], self.places(value));
        if known.get()[0] != places {
            known.set([places, unusable(places, houses, peers, &houses[rows.clone()])]);
        }
        known.get()[1]
    }

    pub fn places(&self, value: u8) -> CellSet<W> {
        self.places[usize::from(value)]
    }

    pub fn places_in(&self, house: usize, value: u8) -> CellSet<W> {
        self.places(value) & self.house(house)
    }

    pub fn house(&self, house: usize) -> CellSet<W> {
        self.tables.houses[house]
    }

    pub fn rules(&self) -> &Topology {
        self.grid.rules()
    }

    pub fn rule_relations(&self) -> &RuleRelations {
        self.tables.rule_relations.get_or_init(|| RuleRelations::new(self.grid.rules()))
    }

    pub fn kind_of(&self, house: usize) -> HouseKind {
        self.rules().houses[house].kind
    }

    pub fn is_box(&self, house: usize) -> bool {
        self.tables.boxes.contains(&house)
    }

    pub fn boxes(&self) -> Range<usize> {
        self.tables.boxes.clone()
    }

    /// The houses that are no boxes.
    pub fn lines(&self) -> impl Iterator<Item = usize> + Clone + use<W> {
        (0..self.tables.boxes.start).chain(self.tables.boxes.end..self.tables.houses.len())
    }

    /// Boxes first, which is where people look first.
    pub fn all_houses(&self) -> impl Iterator<Item = usize> + Clone + use<W> {
        self.boxes().chain(self.lines())
    }

    /// The houses that hold all of the cells.
    pub fn houses_holding(&self, cells: CellSet<W>) -> impl Iterator<Item = usize> {
        let around = cells.first().into_iter().flat_map(|cell| self.rules().houses_of(cell).iter().copied());
        around.filter(move |&house| cells.is_within(self.house(house)))
    }

    pub fn peers(&self, cell: usize) -> CellSet<W> {
        self.tables.peers[cell]
    }

    /// The cells that see every one of these.
    pub fn seeing_all(&self, cells: CellSet<W>) -> CellSet<W> {
        cells.iter().fold(CellSet::ALL, |seeing, cell| seeing & self.peers(cell))
    }

    /// More than see them all, but known without a loop.
    pub fn seeing_first_two(&self, cells: CellSet<W>) -> CellSet<W> {
        cells.iter().take(2).fold(CellSet::ALL, |seeing, cell| seeing & self.peers(cell))
    }

    /// The values that have a place in a house, and those that have more than one.
    pub fn tally_of(&self, house: usize) -> [Digits; 2] {
        let candidates = self.rules().houses[house].cells.iter().map(|&cell| self.candidates[cell]);
        candidates.fold([Digits::NONE; 2], |[once, twice], own| [once | own, twice | (once & own)])
    }

    pub fn cells_with(&self, counts: RangeInclusive<usize>) -> CellSet<W> {
        let fits = |cell: usize| counts.contains(&self.candidates[cell].len());
        self.open
            .iter()
            .fold(CellSet::NONE, |all, cell| select_unpredictable(fits(cell), all | CellSet::only(cell), all))
    }

    pub fn candidates_of(&self, cells: CellSet<W>) -> Digits {
        cells.iter().fold(Digits::NONE, |all, cell| all | self.candidates[cell])
    }

    pub fn set_of(&self, cells: CellSet<W>) -> Set {
        Set { cells: cells.to_vec(), values: self.candidates_of(cells) }
    }

    /// That none of the values is in any of the cells, as far as that is news.
    pub fn without(&self, cells: CellSet<W>, values: Digits) -> Vec<Fact> {
        let mut facts = Vec::new();
        for value in values.iter() {
            (cells & self.places(value)).iter().for_each(|cell| facts.push(Fact::is_not(cell, value)));
        }
        facts
    }
}
