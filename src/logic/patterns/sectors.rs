//! Multi-sector locked sets: cells that need as many digits as the houses through them can give, and the SK-loop.

use std::sync::LazyLock;

use crate::patterns::corners::rectangles_by_rows;
use crate::prelude::*;

/// The sides of a block of cells. A block with a shorter one is a simpler pattern.
const SIDES: std::ops::RangeInclusive<u32> = 3..=5;
/// A larger grid has too many blocks.
const LARGEST_GRID: usize = 9;
/// With fewer blanks among its sixteen cells, a loop falls apart into simpler patterns.
const FEWEST_IN_LOOP: usize = 14;

/// Houses, each with the values that it can give to the cells.
type Sectors = Vec<(usize, Digits)>;

fn offer<const W: usize>(
    position: &Position<W>,
    found: &mut Collector,
    technique: Technique,
    cells: CellSet<W>,
    mut sectors: Sectors,
) {
    sectors.retain(|(_, values)| !values.is_empty());
    let ruled_out =
        |&(house, values): &(usize, Digits)| position.without(position.house(house) - cells, values);
    let conclusions = sectors.iter().flat_map(ruled_out).collect();
    let cost = Cost { rating: technique.rating(), size: cells.len() };
    found.offer(technique, cost, conclusions, || Evidence::Sectors { cells: cells.to_vec(), sectors });
}

/// For each set of columns, as bits, the rows in which those have one of the cells; or the other way round.
fn crossings<const W: usize>(position: &Position<W>, cells: CellSet<W>, by_rows: bool) -> Vec<u32> {
    let (size, mut of_one) = (position.size, [0; LARGEST_GRID]);
    for (row, column) in cells.iter().map(|cell| (cell / size, cell % size)) {
        let (own, other) = if by_rows { (row, column) } else { (column, row) };
        of_one[own] |= 1 << other;
    }
    (0..1 << size).map(|lines| indices(lines).fold(0, |all, line| all | of_one[line])).collect()
}

/// The blanks where some rows cross some columns. Each value counts by its rows there or its columns, whichever are fewer.
pub(crate) fn blocks<const W: usize>(position: &Position<W>, found: &mut Collector) -> Searched {
    let size = position.size;
    if size > LARGEST_GRID {
        return Ok(());
    }
    let tables =
        |value| (value, [false, true].map(|by_rows| crossings(position, position.places(value), by_rows)));
    let tables: Vec<_> = position.values().map(tables).collect();
    let blanks = crossings(position, position.open, true);
    let sides: Vec<u32> = (0..1 << size).filter(|lines: &u32| SIDES.contains(&lines.count_ones())).collect();
    let firsts = [HouseKind::Row, HouseKind::Column].map(|kind| position.rules().houses_of_kind(kind).start);
    for &rows in &sides {
        found.tick()?;
        for &columns in &sides {
            let count: u32 = indices(rows).map(|row| (blanks[1 << row] & columns).count_ones()).sum();
            let lines = |[of_columns, of_rows]: &[Vec<u32>; 2]| {
                [of_columns[columns as usize] & rows, of_rows[rows as usize] & columns]
            };
            let fewest = |(_, table): &(u8, _)| lines(table).map(u32::count_ones).into_iter().min();
            if tables.iter().filter_map(fewest).sum::<u32>() != count {
                continue;
            }
            let block = indices(rows).flat_map(|row| indices(columns).map(move |column| row * size + column));
            let cells = position.open & block.collect();
            let mut sectors: Sectors =
                (0..position.rules().houses.len()).map(|house| (house, Digits::NONE)).collect();
            for (value, table) in &tables {
                let ways =
                    [0, 1].map(|side| indices(lines(table)[side]).map(|line| firsts[side] + line).collect());
                cheapest(position, cells, *value, ways.into_iter())
                    .into_iter()
                    .for_each(|house| sectors[house].1 |= Digits::only(*value));
            }
            offer(position, found, Technique::MultiSectorSet, cells, sectors);
        }
    }
    Ok(())
}

/// Of the ways to cover a value's places in the cells, the one with the fewest houses and then the most eliminations.
fn cheapest<const W: usize>(
    position: &Position<W>,
    cells: CellSet<W>,
    value: u8,
    ways: impl Iterator<Item = Vec<usize>>,
) -> Vec<usize> {
    let spared = |houses: &[usize]| {
        houses.iter().fold(position.places(value) - cells, |left, &house| left - position.house(house)).len()
    };
    ways.min_by_key(|houses| (houses.len(), spared(houses))).unwrap_or_default()
}

/// The sets of houses of a ring that reach some of the eight stretches between them. Both are bits.
fn covers(stretches: u8) -> impl Iterator<Item = u8> {
    (0..=u8::MAX).filter(move |houses| stretches & !(houses | houses.rotate_right(1)) == 0)
}

/// The size of the smallest cover of each set of stretches.
static FEWEST_HOUSES: LazyLock<Vec<u32>> = LazyLock::new(|| {
    (0..=u8::MAX).filter_map(|stretches| covers(stretches).map(u8::count_ones).min()).collect()
});

/// Four filled cells at the corners of a rectangle, each in a box of its own. The loop is the rest of their rows and
/// columns within those boxes.
pub(crate) fn sk_loops<const W: usize>(position: &Position<W>, found: &mut Collector) -> Searched {
    let rules = position.rules();
    for rectangles in rectangles_by_rows(position.size) {
        found.tick()?;
        for corners in rectangles {
            let boxes = corners.map(|corner| rules.box_of(corner).unwrap_or_default());
            if corners.iter().any(|&corner| position.open.contains(corner))
                || boxes[0] == boxes[1]
                || boxes[0] == boxes[3]
            {
                continue;
            }
            let ring: [usize; 8] = std::array::from_fn(|at| match at % 2 {
                0 => boxes[at / 2],
                _ => rules.row_and_column_of(corners[at / 2])[at / 2 % 2],
            });
            let stretches: [CellSet<W>; 8] = std::array::from_fn(|at| {
                position.house(ring[at]) & position.house(ring[(at + 1) % 8]) & position.open
            });
            let cells = stretches.iter().fold(CellSet::NONE, |all, &stretch| all | stretch);
            let having = |value| {
                (0..8).fold(0, |all, at| all | u8::from(stretches[at].meets(position.places(value))) << at)
            };
            let supply: u32 = position.values().map(|value| FEWEST_HOUSES[usize::from(having(value))]).sum();
            if cells.len() < FEWEST_IN_LOOP || supply as usize != cells.len() {
                continue;
            }
            let mut sectors: Sectors = ring.map(|house| (house, Digits::NONE)).into();
            for value in position.values() {
                let ways =
                    covers(having(value)).map(|houses| indices(houses.into()).map(|at| ring[at]).collect());
                let houses = cheapest(position, cells, value, ways);
                let chosen = sectors.iter_mut().filter(|(house, _)| houses.contains(house));
                chosen.for_each(|(_, values)| *values |= Digits::only(value));
            }
            if sectors.iter().all(|(_, values)| !values.is_empty()) {
                offer(position, found, Technique::SkLoop, cells, sectors);
            }
        }
    }
    Ok(())
}
