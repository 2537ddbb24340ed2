//! Shapes around the middles of cells. Those on one cell lie one inside another.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap, HashSet};

use super::bounds::{ORIGIN, moved, scaled};
use super::lines::Line;
use super::overlaps::lanes;
use crate::rules::figure::{Figure, Ink, Outline, Spot};

pub const BULB: i32 = 38;
const PILL_RADII: [i32; 4] = [BULB, 31, 24, 17];
/// Between a shape and the next inside it.
const GAP: i32 = 9;
/// Of the paper around a solid shape that would else melt into what is below it.
const RIM: i32 = 3;

#[derive(Default)]
pub(super) struct CenteredShapes {
    /// Hollow bulbs of several cells. Their widths are those of their rims.
    pub pills: Vec<Line>,
    /// By the middles of their cells, and each drawn around the origin.
    pub shapes: BTreeMap<Spot, Vec<Figure>>,
}

#[derive(Default)]
pub(super) struct CenteredShape {
    pub pills: Vec<Figure>,
    pub shapes: Vec<Figure>,
    /// Of the shape that a rule has on a cell.
    pub radii: HashMap<(Option<usize>, Spot), i32>,
}

impl CenteredShapes {
    pub fn nested(self, lines: &[Line]) -> CenteredShape {
        let mut nested = CenteredShape::default();
        let rooms = nested.add_pills(&self.pills);
        let crossed: HashSet<_> =
            lines.iter().flat_map(|line| line.cells().into_iter().map(|cell| (cell, line.ink))).collect();
        let with_lines: HashSet<_> = lines.iter().map(|line| line.rule).collect();
        // A bulb belongs to its line, and stays joined to it.
        let is_loose = |shape: &Figure| shape.stroke.is_none() && !with_lines.contains(&shape.rule);
        for (centre, mut shapes) in self.shapes {
            shapes.sort_by_key(|shape| (is_loose(shape), Reverse(radii(&shape.outline)[0])));
            let is_on_its_ink = |shape: &Figure| {
                is_loose(shape) && shape.fill.is_some_and(|ink| crossed.contains(&(centre, ink)))
            };
            nested.add_nest(centre, shapes, rooms.get(&centre).copied(), is_on_its_ink);
        }
        nested
    }
}

impl CenteredShape {
    /// Gives the radius that they leave free in each of their cells.
    fn add_pills(&mut self, pills: &[Line]) -> HashMap<Spot, i32> {
        let lanes = lanes(pills, PILL_RADII.len(), Line::cells, |a, b| a.points == b.points);
        let mut pills: Vec<_> = pills.iter().zip(lanes).collect();
        pills.sort_by_key(|&(_, lane)| lane);
        let mut rooms = HashMap::new();
        for (pill, lane) in pills {
            let radius = PILL_RADII[lane];
            for (ink, width) in [(pill.ink, 2 * radius + pill.width), (Ink::Paper, 2 * radius - pill.width)] {
                let outline = Outline::Line { points: pill.points.clone() };
                self.pills.push(Figure { rule: pill.rule, ..Figure::stroked(outline, ink, width) });
            }
            for cell in pill.cells() {
                rooms.insert(cell, radius);
                self.radii.insert((pill.rule, cell), radius);
            }
        }
        rooms
    }

    /// The first goes outside. Equal shapes, such as the bulbs of two thermometers, stay one.
    fn add_nest(
        &mut self,
        centre: Spot,
        shapes: Vec<Figure>,
        mut room: Option<i32>,
        is_on_its_ink: impl Fn(&Figure) -> bool,
    ) {
        let mut layers = Vec::<(Figure, Vec<Figure>)>::new();
        for shape in shapes {
            let look = Figure { rule: None, ..shape.clone() };
            match layers.iter_mut().find(|(other, _)| *other == look) {
                Some((_, equals)) => equals.push(shape),
                None => layers.push((look, vec![shape])),
            }
        }
        for (look, equals) in layers {
            let [inner, outer] = radii(&look.outline);
            let percent = room.map_or(100, |room| (100 * (room - GAP).max(room * 3 / 4) / outer).min(100));
            if look.stroke.is_none() && (room.is_some() || is_on_its_ink(&equals[0])) {
                let rim = Figure { fill: None, stroke: Some(Ink::Paper), ..equals[0].clone() };
                self.shapes.push(Figure { width: 2 * RIM, ..moved(&rim, ORIGIN, centre, percent) });
            }
            for shape in equals {
                self.radii.insert((shape.rule, centre), scaled(inner, percent));
                self.shapes.push(moved(&shape, ORIGIN, centre, percent));
            }
            room = Some(scaled(inner - look.width / 4, percent));
        }
    }
}

/// Of the circles inside and around a shape whose sides are all as far from the origin.
fn radii(outline: &Outline) -> [i32; 2] {
    let distance = |[x, y]: Spot| (x * x + y * y).isqrt();
    match outline {
        Outline::Polygon { points } => {
            [distance([0, 1].map(|axis| (points[0][axis] + points[1][axis]) / 2)), distance(points[0])]
        }
        Outline::Circle { radius, .. } => [*radius; 2],
        Outline::Line { .. } | Outline::Text { .. } => [BULB; 2],
    }
}
