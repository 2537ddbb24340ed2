//! Covers what fog hides. A figure that is partly hidden goes below the fog, so that no board has to cut it.

use model::rules::{Artwork, Bounds, CELL, Figure, Geometry, Ink, Sign, Spot};

/// A figure may reach so far into a cell, as a wide stroke on its border does, without being in it.
const LEEWAY: i32 = 4;

/// For each cell that the box reaches into, whether it is covered. The margin never is.
fn covers<'a>(
    bounds: Bounds,
    geometry: &'a Geometry,
    uncovered: &'a [bool],
) -> impl Iterator<Item = bool> + 'a {
    let within = |at: i32| at.div_euclid(CELL).clamp(-1, model::LONGEST_SIDE as i32);
    let [columns, rows] = [0, 1].map(|axis| {
        let middle = bounds.centre()[axis];
        within((bounds.low[axis] + LEEWAY).min(middle - 1))..=within((bounds.high[axis] - LEEWAY).max(middle))
    });
    let spots = rows.flat_map(move |row| columns.clone().map(move |column| [column * CELL, row * CELL]));
    spots.map(|spot| geometry.cell_at(spot).is_some_and(|cell| !uncovered[cell]))
}

fn is_sign_hidden(sign: &Sign, geometry: &Geometry, uncovered: &[bool]) -> bool {
    let [x, y] = sign.at;
    // A sum stands on the top of its own cell.
    let reach = i32::from(x.rem_euclid(CELL / 2) == 0);
    let around: [Spot; 4] = [[x - reach, y - reach], [x, y - reach], [x - reach, y], [x, y]];
    let mut cells = around.into_iter().filter_map(|spot| geometry.cell_at(spot)).peekable();
    cells.peek().is_some() && cells.all(|cell| !uncovered[cell])
}

pub(crate) fn cover(artwork: &mut Artwork, geometry: &Geometry, uncovered: &[bool]) {
    let (mut below, mut above) = (Vec::new(), Vec::new());
    for figure in std::mem::take(&mut artwork.figures) {
        let hidden = || covers(Bounds::of(std::slice::from_ref(&figure)), geometry, uncovered);
        let (is_hidden, is_touched) =
            (hidden().all(|is_covered| is_covered), hidden().any(|is_covered| is_covered));
        match (is_hidden, figure.is_raised) {
            (true, _) => {}
            (false, true) => above.push(Figure { is_raised: !is_touched, ..figure }),
            (false, false) => below.push(figure),
        }
    }
    artwork.signs.retain(|sign| !is_sign_hidden(sign, geometry, uncovered));
    let covered =
        Vec::from_iter((0..uncovered.len()).filter(|&cell| !uncovered[cell]).map(|it| geometry.centre(it)));
    // The rim shows the cells in the fog, and hides any hair of what is below between two squares.
    let square = |&centre: &Spot| {
        Figure::stroked(Bounds::around(centre, [CELL / 2; 2]).outline(), Ink::Pencil, 1).on(Ink::Fog)
    };
    artwork.figures = [below, above, covered.iter().map(square).collect()].concat();
    artwork.signs.extend(covered.into_iter().map(|at| Sign {
        at,
        text: "▒▒".to_owned(),
        ink: Ink::Fog,
        rule: None,
    }));
}
