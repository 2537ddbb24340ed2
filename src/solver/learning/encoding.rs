//! States the cells, houses and groups of a grid as choices.

use model::Digits;
use model::rules::{House, HouseKind, Topology};

use super::choices::Choices;
use super::trail::Literal;
use crate::bands::{Band, bands};
use crate::bits::bits;

pub(super) struct Encoding {
    /// The first are the cells, with an option for each digit.
    pub choices: Choices,
    pub variable_count: usize,
    size: usize,
    /// The options of the choice that is being stated.
    options: Vec<Literal>,
}

impl Encoding {
    /// The singles must have been taken. The `groups` have no repeats, like those of the rules.
    pub fn new(rules: &Topology, candidates: &[Digits], groups: &[Vec<usize>]) -> Self {
        let size = rules.shape.digit_count();
        let mut encoding = Self { choices: Choices::default(), variable_count: 1, size, options: Vec::new() };
        candidates.iter().for_each(|&digits| encoding.add_cell(digits));
        let bands = bands(rules);
        bands.iter().for_each(|band| encoding.add_band(band));
        let is_in_band = |house: &House| {
            let is_inside = |places: &[Option<_>]| house.cells.iter().all(|&cell| places[cell].is_some());
            !bands.is_empty()
                && house.kind != HouseKind::Extra
                && rules.house_grids.iter().any(|grid| is_inside(&grid.places))
        };
        for house in rules.houses.iter().filter(|house| !is_in_band(house)) {
            encoding.add_group(&house.cells, true);
        }
        for cells in rules.groups.iter().map(|group| &group.cells).chain(groups) {
            encoding.add_group(cells, false);
        }
        encoding
    }

    fn new_variable(&mut self) -> Literal {
        self.variable_count += 1;
        Literal::of(self.variable_count - 1)
    }

    fn add_cell(&mut self, digits: Digits) {
        self.options.resize(digits.highest().map_or(0, usize::from), Literal::FALSE);
        for value in digits.iter() {
            self.options[usize::from(value) - 1] =
                if digits.has_several() { self.new_variable() } else { Literal::TRUE };
        }
        self.choices.add(&self.options, true);
        self.options.clear();
    }

    fn gather_places(&mut self, cells: &[usize], digit: usize) {
        let places = cells.iter().filter(|&&cell| self.choices.open()[cell] >> digit & 1 == 1);
        self.options.extend(places.map(|&cell| self.choices.option(cell, digit)));
    }

    /// Of the options that have been gathered. Without any, its digit has been placed.
    fn add_choice(&mut self, is_forced: bool) {
        if self.options.len() > 1 || (is_forced && self.options.iter().any(|&only| only != Literal::TRUE)) {
            self.choices.add(&self.options, is_forced);
        }
        self.options.clear();
    }

    fn add_group(&mut self, cells: &[usize], is_house: bool) {
        if cells.len() > self.size {
            return self.choices.add(&[], true);
        }
        for digit in 0..self.size {
            self.gather_places(cells, digit);
            self.add_choice(is_house);
        }
    }

    /// A line and a box each choose among their crossings, and a crossing among its cells. Locked candidates then
    /// follow by themselves, and clauses can speak of a whole crossing, which makes proofs much shorter.
    fn add_band(&mut self, &Band { ref cells, lines, run }: &Band) {
        let undecided =
            |&cell: &usize| Some(self.choices.open()[cell]).filter(|open| !open.is_power_of_two());
        let union = |cells: &[usize]| cells.iter().fold(0, |all, cell| all | undecided(cell).unwrap_or(0));
        let unions = Vec::from_iter(cells.chunks(run).map(union));
        let mut crossings = Vec::new();
        for digit in bits(unions.iter().fold(0, |all, own| all | own)) {
            crossings.clear();
            for (cells, digits) in cells.chunks(run).zip(&unions) {
                crossings.push(if digits >> digit & 1 == 1 {
                    self.crossing(cells, digit)
                } else {
                    Literal::FALSE
                });
            }
            for (first, step) in (0..lines).flat_map(|at| [(at * lines, 1), (at, lines)]) {
                let own = (0..lines).map(|at| crossings[first + at * step]);
                self.options.extend(own.filter(|&crossing| crossing != Literal::FALSE));
                self.add_choice(true);
            }
        }
    }

    /// That one of the cells has the digit.
    fn crossing(&mut self, cells: &[usize], digit: usize) -> Literal {
        self.gather_places(cells, digit);
        if let [only] = *self.options {
            self.options.clear();
            return only;
        }
        let crossing = self.new_variable();
        self.options.push(!crossing);
        self.add_choice(true);
        crossing
    }
}
