//! What a player's pen leaves on the grid.

use std::collections::{BTreeMap, BTreeSet};

use model::GridShape;
use model::rules::{CELL, Geometry, Spot};

use super::Notes;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum PenMark {
    /// Between the middles of two cells that touch, or between two corners of a cell. The lesser end comes first.
    Step(Spot, Spot),
    Circle(Spot),
    Cross(Spot),
}

/// Whether it is a middle, a side or a corner of the grid or of the ring of cells around it.
fn is_within_reach(spot: Spot, shape: &GridShape) -> bool {
    let sides = [shape.column_count(), shape.row_count()];
    spot.iter()
        .zip(sides)
        .all(|(at, side)| (-CELL..=(side as i32 + 1) * CELL).contains(at) && at % (CELL / 2) == 0)
}

impl PenMark {
    fn step(from: Spot, to: Spot) -> Self {
        Self::Step(from.min(to), from.max(to))
    }

    /// `form` is `Self::Circle` or `Self::Cross`. `Err` is what to say after the place.
    pub(super) fn on(form: fn(Spot) -> Self, spot: Spot, shape: &GridShape) -> Result<Self, &'static str> {
        if is_within_reach(spot, shape) {
            Ok(form(spot))
        } else {
            Err("is no middle, side or corner of a cell")
        }
    }

    /// Those of a straight or diagonal stroke.
    pub(super) fn steps(from: Spot, to: Spot, shape: &GridShape) -> Result<Vec<Self>, &'static str> {
        for end in [from, to] {
            Self::on(Self::Cross, end, shape)?;
        }
        let [right, down] = [0, 1].map(|axis| to[axis] - from[axis]);
        if (from[0] - from[1]) % CELL != 0 || right % CELL != 0 || down % CELL != 0 {
            return Err("is off its line, which joins either the middles of cells or their corners");
        } else if right != 0 && down != 0 && right.abs() != down.abs() {
            return Err("is not reached by a straight or diagonal stroke");
        }
        let spot =
            |step: i32| [from[0] + step * CELL * right.signum(), from[1] + step * CELL * down.signum()];
        Ok((0..right.abs().max(down.abs()) / CELL)
            .map(|step| Self::step(spot(step), spot(step + 1)))
            .collect())
    }

    pub(super) fn moved(self, image: &dyn Fn(Spot) -> Spot) -> Self {
        match self {
            Self::Step(from, to) => Self::step(image(from), image(to)),
            Self::Circle(at) => Self::Circle(image(at)),
            Self::Cross(at) => Self::Cross(image(at)),
        }
    }

    /// Whether it lies on the cell with that middle, or on its border.
    fn touches(self, centre: Spot) -> bool {
        let middle = match self {
            Self::Step(from, to) => [0, 1].map(|axis| from[axis].midpoint(to[axis])),
            Self::Circle(at) | Self::Cross(at) => at,
        };
        (0..2).all(|axis| (middle[axis] - centre[axis]).abs() <= CELL / 2)
    }
}

impl Notes {
    /// One point is a tap, which turns a circle into a cross, and rubs a cross out. A side starts with the cross. More
    /// points are a stroke, which rubs out if it begins along a line that is there.
    pub fn use_pen(&mut self, points: &[Spot], color: u8, shape: &GridShape) -> Result<(), &'static str> {
        if let &[at] = points {
            let (circle, cross) = (PenMark::on(PenMark::Circle, at, shape)?, PenMark::Cross(at));
            let is_on_side = (at[0] - at[1]) % CELL != 0;
            if self.pen.remove(&cross).is_none() {
                let has_circle = self.pen.remove(&circle).is_some();
                self.pen.insert(if has_circle || is_on_side { cross } else { circle }, color);
            }
            return Ok(());
        }
        let steps = points.windows(2).map(|ends| PenMark::steps(ends[0], ends[1], shape));
        let steps = steps.collect::<Result<Vec<_>, _>>()?.concat();
        let rubs_out = steps.first().is_some_and(|first| self.pen.contains_key(first));
        for step in steps {
            if rubs_out {
                self.pen.remove(&step);
            } else {
                self.pen.insert(step, color);
            }
        }
        Ok(())
    }

    pub fn rub_out(&mut self, cells: &[usize], geometry: &Geometry) {
        self.pen.retain(|mark, _| !cells.iter().any(|&cell| mark.touches(geometry.centre(cell))));
    }

    /// The steps in one colour, joined into as few lines as a walk along them finds.
    pub fn pen_lines(&self, color: u8) -> Vec<Vec<Spot>> {
        let mut onward = BTreeMap::<Spot, BTreeSet<Spot>>::new();
        for (mark, _) in self.pen.iter().filter(|&(_, &own)| own == color) {
            if let PenMark::Step(from, to) = *mark {
                onward.entry(from).or_default().insert(to);
                onward.entry(to).or_default().insert(from);
            }
        }
        // Loose ends come first, so that no line starts in the middle of another.
        let mut starts = Vec::from_iter(onward.keys().copied());
        starts.sort_by_key(|start| onward[start].len().is_multiple_of(2));
        let mut lines = Vec::new();
        for start in starts {
            while !onward[&start].is_empty() {
                let (mut line, mut at) = (vec![start], start);
                while let Some(next) = onward.entry(at).or_default().pop_first() {
                    onward.entry(next).or_default().remove(&at);
                    line.push(next);
                    at = next;
                }
                lines.push(line);
            }
        }
        lines
    }
}
