//! Rings and lines on the marks of a drawing, and numbers for its rows and columns.

use model::rules::{Bounds, CELL, Figure, Ink, Outline, Spot};

use crate::puzzle::{Drawing, Label, LabelStyle};

const ROOM_FOR_NUMBERS: i32 = 40;
const NUMBER_SIZE: i32 = 24;
const LINE_WIDTH: i32 = 2;

/// What comes later covers what came before. A mark that the drawing lacks gets nothing.
pub struct Annotations {
    drawing: Drawing,
    /// These go on top of all rings.
    orders: Vec<Figure>,
}

fn disc(at: Spot, radius: i32, ink: Ink) -> Figure {
    Figure::filled(Outline::Circle { at, radius }, ink).raised()
}

fn line(points: Vec<Spot>, ink: Ink) -> Figure {
    Figure::stroked(Outline::Line { points }, ink, LINE_WIDTH).raised()
}

impl Annotations {
    pub fn on(drawing: Drawing) -> Self {
        Self { drawing, orders: Vec::new() }
    }

    fn mark(&self, cell: usize, value: u8) -> Option<(Spot, i32)> {
        let is_it =
            |label: &&Label| (label.cell, label.value, label.style) == (cell, value, LabelStyle::Mark);
        self.drawing.labels.iter().find(is_it).map(|label| (label.at, label.size))
    }

    pub fn ring(&mut self, cell: usize, value: u8, ink: Ink, order: Option<usize>) {
        let Some((at @ [x, y], size)) = self.mark(cell, value) else { return };
        self.drawing.figures.push(disc(at, size * 3 / 5, ink));
        if let Some(order) = order {
            // A tag, so that it cannot pass for a candidate.
            let (corner, text) = ([x + size * 3 / 4, y - size / 2], format!("#{order}"));
            let tag = Bounds::around(corner, [size * text.len() as i32 / 5, size * 3 / 10]).outline();
            self.orders.extend([
                Figure::filled(tag, Ink::Black).raised(),
                Figure::text(corner, size / 2, text, Ink::White),
            ]);
        }
    }

    pub fn strike(&mut self, cell: usize, value: u8) {
        self.ring(cell, value, Ink::Red, None);
        let Some(([x, y], size)) = self.mark(cell, value) else { return };
        let points = vec![[x - size / 2, y + size / 2], [x + size / 2, y - size / 2]];
        self.drawing.figures.push(line(points, Ink::Black));
    }

    /// Each end is the middle of a value's marks in some cells. A weak link is dashed.
    pub fn link(&mut self, from: (&[usize], u8), to: (&[usize], u8), is_strong: bool) {
        let middle = |(cells, value): (&[usize], u8)| {
            let spots = cells.iter().filter_map(|&cell| self.mark(cell, value));
            spots
                .fold([0, 0], |[x, y], ([across, down], _)| [x + across, y + down])
                .map(|sum| sum / cells.len() as i32)
        };
        let line = line(vec![middle(from), middle(to)], Ink::Pencil);
        self.drawing.figures.push(Figure { is_dashed: !is_strong, ..line });
    }

    pub fn finished(self) -> Drawing {
        let Self { mut drawing, orders } = self;
        let outside = -drawing.margin - ROOM_FOR_NUMBERS / 2;
        for (axis, line) in
            [1, 0].into_iter().flat_map(|axis| (0..drawing.sides[axis]).map(move |line| (axis, line)))
        {
            let along = line as i32 * CELL + CELL / 2;
            let at = if axis == 0 { [outside, along] } else { [along, outside] };
            drawing.figures.push(Figure::text(at, NUMBER_SIZE, (line + 1).to_string(), Ink::Pencil));
        }
        drawing.figures.extend(orders);
        Drawing { margin: drawing.margin + ROOM_FOR_NUMBERS, ..drawing }
    }
}
