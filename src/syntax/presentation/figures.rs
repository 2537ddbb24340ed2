//! Cosmetics as the figures that boards and pages paint, and figures as cosmetics.

use model::rules::{Bounds, CELL, Color, Figure, Ink, Outline, Spot, arrowhead, outline_loops};

use super::cosmetic::{Cosmetic, CosmeticForm, Style};

/// Of a dashed outline. A solid one runs along the borders.
const INSET: i32 = 8;
const LABEL_SIZE: i32 = 22;
const STEPS_IN_A_QUARTER_TURN: i32 = 8;

impl Cosmetic {
    pub fn figures(&self) -> Vec<Figure> {
        let (style, label) = (self.style, self.label.replace(char::is_control, " "));
        let line = |points| Outline::Line { points };
        match style.form {
            CosmeticForm::Line if style.fill.opacity() > 0 => {
                vec![style.figure(Outline::Polygon { points: self.points.clone() })]
            }
            CosmeticForm::Line => vec![style.figure(line(self.points.clone()))],
            CosmeticForm::Pointer => {
                let head = self.points.last_chunk().map(|&[tail, tip]| arrowhead(tip, tail, style.size[0]));
                [line(self.points.clone())].into_iter().chain(head).map(|it| style.figure(it)).collect()
            }
            CosmeticForm::Shade | CosmeticForm::Circle | CosmeticForm::Rectangle => {
                vec![style.figure(self.shape())]
            }
            CosmeticForm::Text => vec![text(self.centre(), style.size[0], label, style.angle, style.color)],
            CosmeticForm::Outline => {
                let loops = outline_loops(&self.points, if style.is_dashed { INSET } else { 0 });
                let loops = loops.into_iter().map(|points| style.figure(Outline::Polygon { points }));
                loops.chain(self.corner_label(label)).collect()
            }
        }
    }

    /// The stroke lies inside the size.
    fn shape(&self) -> Outline {
        let (Style { form, size, angle, .. }, at) = (self.style, self.centre());
        let stroke = if self.style.has_stroke() { self.style.width } else { 0 };
        let half = size.map(|length| f64::from((length - stroke).max(1)) / 2.0);
        if form == CosmeticForm::Circle && size[0] == size[1] {
            return Outline::Circle { at, radius: half[0].round() as i32 };
        }
        let is_round = form == CosmeticForm::Circle;
        let (radius, steps) =
            if is_round { (half[0].min(half[1]), STEPS_IN_A_QUARTER_TURN) } else { (0.0, 0) };
        let (sine, cosine) = f64::from(angle).to_radians().sin_cos();
        let mut points = Vec::new();
        for (quarter, [right, down]) in (0..).zip([[1.0, 1.0], [-1.0, 1.0], [-1.0, -1.0], [1.0, -1.0]]) {
            for step in 0..=steps {
                let turn =
                    f64::from(90 * quarter) + f64::from(90 * step) / f64::from(STEPS_IN_A_QUARTER_TURN);
                let x = right * (half[0] - radius) + radius * turn.to_radians().cos();
                let y = down * (half[1] - radius) + radius * turn.to_radians().sin();
                let offset = [x * cosine - y * sine, x * sine + y * cosine];
                points.push([0, 1].map(|axis| at[axis] + offset[axis].round() as i32));
            }
        }
        Outline::Polygon { points }
    }

    /// The cell whose corner has an outline's label.
    pub fn first_cell(&self) -> Spot {
        self.points.iter().copied().min_by_key(|&[x, y]| [y, x]).unwrap_or_default()
    }

    fn corner_label(&self, label: String) -> Vec<Figure> {
        if label.is_empty() {
            return Vec::new();
        }
        let is_faint = !self.style.has_stroke() || self.style.color.nearest_ink() == Ink::White;
        let color = if is_faint { Color::BLACK } else { self.style.color };
        let half = Bounds::of(&[text([0, 0], LABEL_SIZE, label.clone(), 0, color)]).half();
        let corner = self.first_cell().map(|at| at - CELL / 2 + 4);
        let at = [corner[0] + half[0], corner[1] + LABEL_SIZE / 2];
        let patch = Figure::filled(Bounds::around(at, [half[0], LABEL_SIZE / 2]).outline(), Ink::Paper);
        vec![patch.raised(), text(at, LABEL_SIZE, label, 0, color)]
    }

    pub(crate) fn of_figure(figure: &Figure) -> Self {
        let [fill, color] = figure.colors_on_paper().map(|color| color.unwrap_or(Color::TRANSPARENT));
        let styled = |form| Style {
            color,
            fill,
            width: if figure.stroke.is_some() { figure.width } else { Style::usual(form).width },
            is_over: figure.is_raised,
            is_dashed: figure.is_dashed,
            ..Style::usual(form)
        };
        match &figure.outline {
            Outline::Line { points } => Self::new(styled(CosmeticForm::Line), points.clone()),
            Outline::Polygon { points } if is_upright_box(points) && !figure.is_dashed => {
                let bounds = Bounds::of(std::slice::from_ref(figure));
                let size = bounds.half().map(|half| 2 * half);
                Self::new(Style { size, ..styled(CosmeticForm::Rectangle) }, vec![bounds.centre()])
            }
            Outline::Polygon { points } => {
                Self::new(styled(CosmeticForm::Line), points.iter().chain(points.first()).copied().collect())
            }
            &Outline::Circle { at, radius } => {
                let size = [2 * radius + figure.width; 2];
                Self::new(Style { size, ..styled(CosmeticForm::Circle) }, vec![at])
            }
            Outline::Text { at, size, text, angle } => {
                let mut text = Self::text(text, *at, *size, fill);
                text.style.angle = *angle;
                text
            }
        }
    }
}

fn is_upright_box(points: &[Spot]) -> bool {
    points.len() == 4 && points.windows(2).all(|side| side[0][0] == side[1][0] || side[0][1] == side[1][1])
}

fn text(at: Spot, size: i32, text: String, angle: i32, color: Color) -> Figure {
    let figure = Figure::filled(Outline::Text { at, size, text, angle }, color.nearest_ink());
    Figure { fill_color: Some(color), ..figure.raised() }
}

impl Style {
    fn figure(self, outline: Outline) -> Figure {
        let is_closed = !matches!(outline, Outline::Line { .. });
        let fill_color = Some(self.fill).filter(|fill| is_closed && fill.opacity() > 0);
        let stroke_color = Some(self.color).filter(|_| self.has_stroke());
        Figure {
            fill: fill_color.map(Color::nearest_ink),
            stroke: stroke_color.map(Color::nearest_ink),
            fill_color,
            stroke_color,
            width: stroke_color.map_or(0, |_| self.width),
            is_dashed: self.is_dashed,
            is_raised: self.is_over,
            ..Figure::filled(outline, Ink::Plain)
        }
    }
}
