//! Cuts a grid into connected pieces: a jigsaw's regions, and a killer's cages.

use model::Grid;
use model::rules::kinds::{CAGE, REGIONS};
use model::rules::{Geometry, Rule};
use rand::Rng;
use rand::seq::{IndexedRandom, SliceRandom};

use super::RuleGroup;
use crate::symmetry::Symmetry;

/// For each cell. Far more would leave most layouts without a solution.
const TRIES_TO_TRADE: usize = 12;
/// The sizes that a first cut aims for, as often as they are listed.
const CAGE_SIZES: [usize; 8] = [2, 2, 2, 2, 2, 3, 3, 3];
const LARGEST_CAGE: usize = 5;

fn touch(geometry: &Geometry, ours: &[usize], theirs: &[usize]) -> bool {
    ours.iter().flat_map(|&cell| geometry.beside(cell)).any(|cell| theirs.contains(&cell))
}

/// The boxes of a standard grid, or else its rows, after neighbours have traded cells. They look the same after a
/// half turn. `None` if one is still a rectangle.
pub(crate) fn regions(geometry: &Geometry, rng: &mut impl Rng) -> Option<Vec<Rule>> {
    let (size, count) = (geometry.digits.count(), geometry.shape.cell_count());
    let [height, width] = geometry.shape.box_shape().map_or([1, size], model::Shape::sides);
    let mut labels: Vec<_> =
        (0..count).map(|cell| cell / size / height * (size / width) + cell % size / width).collect();
    let region =
        |labels: &[usize], label| (0..count).filter(|&cell| labels[cell] == label).collect::<Vec<_>>();
    for _ in 0..TRIES_TO_TRADE * count {
        let own = rng.random_range(0..count);
        let theirs = labels[*geometry.beside(own).collect::<Vec<_>>().choose(rng)?];
        if theirs == labels[own] {
            continue;
        }
        let mut traded = labels.clone();
        let other = *region(&labels, theirs).choose(rng)?;
        traded.swap(own, other);
        traded.swap(count - 1 - own, count - 1 - other);
        let is_whole = |label| geometry.is_connected(&region(&traded, label));
        let is_symmetric = (0..count).all(|cell| traded[cell] + traded[count - 1 - cell] == size - 1);
        if is_symmetric && is_whole(theirs) && is_whole(labels[own]) {
            labels = traded;
        }
    }
    let is_rectangle = |cells: &[usize]| {
        let span = |of: &dyn Fn(usize) -> usize| {
            let each = || cells.iter().map(|&cell| of(cell));
            each().max().zip(each().min()).map_or(0, |(high, low)| high - low + 1)
        };
        span(&|cell| cell / size) * span(&|cell| cell % size) == size
    };
    let all: Vec<_> =
        (0..size).map(|label| Rule::new(&REGIONS, Vec::new(), region(&labels, label), 0)).collect();
    // The middle one is its own image, and may have no other shape.
    (all.iter().filter(|rule| is_rectangle(&rule.cells)).count() <= 1).then_some(all)
}

/// `None` if a digit would repeat, or it would be too large.
fn cage(solution: &Grid, cells: Vec<usize>) -> Option<Rule> {
    let digits: model::Digits = cells.iter().map(|&cell| solution.cells()[cell]).collect();
    // One that holds every digit says nothing.
    let is_fit = digits.len() == cells.len()
        && cells.len() <= LARGEST_CAGE.min(solution.grid_shape().digit_count() - 1);
    is_fit.then(|| {
        Rule::new(&CAGE, vec![solution.grid_shape().digits().digit_sum(digits.sum(), cells.len())], cells, 0)
    })
}

/// A cage on the cells and one on each of their images. Images that overlap become one cage, as in the middle of the
/// grid. `None` if any of them cannot be a cage.
pub(crate) fn cage_group(solution: &Grid, symmetry: Symmetry, cells: &[usize]) -> Option<RuleGroup> {
    let images = symmetry.images(solution.grid_shape(), cells);
    let Some(overlapping) = images[1..].iter().find(|image| image.iter().any(|cell| cells.contains(cell)))
    else {
        return images.into_iter().map(|image| cage(solution, image)).collect();
    };
    let further = overlapping.iter().filter(|cell| !cells.contains(cell));
    cage_group(solution, symmetry, &Vec::from_iter(cells.iter().chain(further).copied()))
}

/// The smallest cages that come of joining the cells to a cage of the group that they touch.
pub(crate) fn joined(
    solution: &Grid,
    symmetry: Symmetry,
    cells: &[usize],
    group: &[Rule],
) -> Option<RuleGroup> {
    let is_neighbour =
        |cage: &&Rule| cage.cells != cells && touch(&solution.rules().geometry, cells, &cage.cells);
    let join = |cage: &Rule| cage_group(solution, symmetry, &[cells, &cage.cells].concat());
    group.iter().filter(is_neighbour).filter_map(join).min_by_key(|group| cage_size(group))
}

/// Of each cage of the group.
pub(crate) fn cage_size(group: &[Rule]) -> usize {
    group[0].cells.len()
}

/// Small cages over all the cells, which must have the symmetry. A cell that fits in no other has a cage to itself.
pub(crate) fn cages(
    solution: &Grid,
    symmetry: Symmetry,
    mut free: Vec<usize>,
    rng: &mut impl Rng,
) -> Vec<RuleGroup> {
    let (geometry, mut groups) = (&solution.rules().geometry, Vec::<RuleGroup>::new());
    let mut is_free: Vec<_> = (0..solution.cells().len()).map(|cell| free.contains(&cell)).collect();
    let room = |is_free: &[bool], cell: usize| geometry.beside(cell).filter(|&other| is_free[other]).count();
    // A cell that is its own image has the fewest ways to grow. Then comes the one with the least room, so that few
    // are cut off.
    let urgency =
        |is_free: &[bool], cell: usize| (symmetry.image(&geometry.shape, cell) != cell, room(is_free, cell));
    free.shuffle(rng);
    while let Some(&first) = free.iter().min_by_key(|&&cell| urgency(&is_free, cell)) {
        let mut group = cage_group(solution, symmetry, &[first]).expect("one cell is always a cage");
        let wanted_size = *CAGE_SIZES.choose(rng).unwrap_or(&2);
        loop {
            group.iter().flat_map(|cage| &cage.cells).for_each(|&cell| is_free[cell] = false);
            free.retain(|&cell| is_free[cell]);
            if cage_size(&group) >= wanted_size {
                break;
            }
            let grown = |&cell: &usize| Some((cell, joined(solution, symmetry, &[cell], &group[..1])?));
            let best = free.iter().filter_map(grown).min_by_key(|&(cell, _)| room(&is_free, cell).min(2));
            let Some((_, larger)) = best else { break };
            group = larger;
        }
        let hosts = groups.iter_mut().filter(|_| cage_size(&group) == 1);
        let hosts = hosts.filter_map(|host| Some((joined(solution, symmetry, &[first], host)?, host)));
        match hosts.min_by_key(|(larger, _)| cage_size(larger)) {
            Some((larger, host)) => *host = larger,
            None => groups.push(group),
        }
    }
    groups
}
