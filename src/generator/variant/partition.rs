//! Cuts a grid into connected pieces: a jigsaw's regions, and a killer's cages.

use model::Grid;
use model::rules::kinds::{CAGE, REGIONS};
use model::rules::{Geometry, Rule};
use rand::Rng;
use rand::seq::{IndexedRandom, SliceRandom};

/// For each cell. Far more would leave most layouts without a solution.
const TRIES_TO_TRADE: usize = 12;
/// The sizes that a first cut aims for, as often as they are listed.
const CAGE_SIZES: [usize; 8] = [2, 2, 2, 2, 2, 3, 3, 3];
pub(crate) const LARGEST_CAGE: usize = 5;

pub(crate) fn touch(geometry: &Geometry, ours: &[usize], theirs: &[usize]) -> bool {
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
pub(crate) fn cage(solution: &Grid, cells: Vec<usize>) -> Option<Rule> {
    let digits: model::Digits = cells.iter().map(|&cell| solution.cells()[cell]).collect();
    // One that holds every digit says nothing.
    let is_fit = digits.len() == cells.len()
        && cells.len() <= LARGEST_CAGE.min(solution.grid_shape().digit_count() - 1);
    is_fit.then(|| {
        Rule::new(&CAGE, vec![solution.grid_shape().digits().digit_sum(digits.sum(), cells.len())], cells, 0)
    })
}

/// Small cages over the cells. A cell that fits in none is left out.
pub(crate) fn cages(solution: &Grid, mut free: Vec<usize>, rng: &mut impl Rng) -> Vec<Rule> {
    let (geometry, mut all) = (&solution.rules().geometry, Vec::<Rule>::new());
    let room =
        |free: &[usize], cell: usize| geometry.beside(cell).filter(|other| free.contains(other)).count();
    let grown = |cells: &[usize], cell: usize| {
        touch(geometry, &[cell], cells).then(|| cage(solution, [cells, &[cell]].concat())).flatten()
    };
    free.shuffle(rng);
    // The cell with the least room goes first, so that few are cut off.
    while let Some(at) = (0..free.len()).min_by_key(|&at| room(&free, free[at])) {
        let mut cells = vec![free.remove(at)];
        for _ in 1..*CAGE_SIZES.choose(rng).unwrap_or(&2) {
            let fitting = (0..free.len()).filter(|&at| grown(&cells, free[at]).is_some());
            cells.extend(fitting.min_by_key(|&at| room(&free, free[at]).min(2)).map(|at| free.remove(at)));
        }
        if let [alone] = *cells {
            let hosts = all.iter_mut().filter_map(|host| Some((grown(&host.cells, alone)?, host)));
            hosts
                .min_by_key(|(larger, _)| larger.cells.len())
                .into_iter()
                .for_each(|(larger, host)| *host = larger);
        } else {
            all.extend(cage(solution, cells));
        }
    }
    all
}
