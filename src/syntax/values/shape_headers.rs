//! The headers that give a grid another shape or other digits: `size`, `holes`, `grids` and `digits`.

use model::grid_shape::{HOLES, OTHER_DIGITS, OVERLAPPING, RECTANGULAR};
use model::phrases::quoted;
use model::{DigitRange, Footprint, GridShape, GridShapeError, LONGEST_SIDE, Place, Shape};

use crate::lex::header::Header;
use crate::lex::rule::{RuleToken, folded, rule_tokens, without_remark};
use crate::variant::{NO_RUN, words_in};
use crate::{Line, Problem, Span};

const SIZE: &str = "size";
const GRIDS: &str = "grids";
const DIGITS: &str = "digits";
/// The side of overlapping grids, unless a `box` or a `digits` header gives another.
const USUAL_SIDE: usize = 9;

/// A header's value, and its place.
type Value = (String, Span);

#[derive(Default)]
pub(crate) struct ShapeHeaders {
    /// Those of the `variant` header that are about the shape, in small letters.
    words: Vec<Value>,
    size: Option<Value>,
    digits: Option<Value>,
    grids: Vec<Value>,
    holes: Vec<Value>,
}

pub(crate) fn is_shape_word(word: &str) -> bool {
    [OVERLAPPING, RECTANGULAR, HOLES, OTHER_DIGITS].contains(&word) || Footprint::named(word).is_some()
}

/// From text such as `0-8` or `1 to 9`.
fn ends_of_run(text: &str) -> Option<[usize; 2]> {
    let text = folded(text);
    let (low, high) =
        text.split_once('-').or_else(|| text.split_once("to")).or_else(|| text.split_once(".."))?;
    let end = |end: &str| {
        end.trim()
            .parse()
            .ok()
            .or_else(|| usize::from_str_radix(end.trim(), 36).ok().filter(|_| end.trim().len() == 1))
    };
    Some([end(low)?, end(high)?])
}

pub fn digits_named(text: &str) -> Result<DigitRange, String> {
    let [low, high] =
        ends_of_run(text).ok_or_else(|| format!("{} is no run of digits, such as 0-8", quoted(text)))?;
    DigitRange::new(low, high)
}

/// The rows and the columns, from text such as `6x9`, or `9` for a square.
pub fn sides_named(text: &str) -> Result<[usize; 2], String> {
    let folded = folded(text);
    let (rows, columns) = folded.split_once(['x', '×']).unwrap_or((&folded, &folded));
    let sides = rows.trim().parse().ok().zip(columns.trim().parse().ok());
    sides
        .map(Into::into)
        .ok_or_else(|| format!("{} is no size; give the rows by the columns, such as 6x9", quoted(text)))
}

impl Header<'_> {
    /// Whether it lists the corners of grids, or holes.
    pub fn is_footprint(&self) -> bool {
        (self.is(GRIDS) || self.is(HOLES))
            && rule_tokens(self.value).any(|(_, token)| matches!(token, RuleToken::Run(..)))
    }

    pub fn is_digits(&self) -> bool {
        self.is(DIGITS) && ends_of_run(without_remark(self.value)).is_some()
    }
}

fn places_in((value, span): &Value) -> Result<Vec<Place>, Problem> {
    let mut places = Vec::new();
    for (bytes, token) in rule_tokens(value).filter(|(_, token)| *token != RuleToken::Sign(';')) {
        let own = Span::new(span.line, span.start + bytes.start..span.start + bytes.end);
        let refusal = |cause: &str| format!("{} {cause}", quoted(&value[bytes.clone()]));
        let RuleToken::Run(from, to) = token else { return Err(Problem::syntax(own, refusal(NO_RUN))) };
        if from.iter().chain(&to).any(|&number| !(1..=LONGEST_SIDE as i32).contains(&number)) {
            return Err(Problem::limit(
                own,
                refusal(&format!("is past the limit of {LONGEST_SIDE} rows and {LONGEST_SIDE} columns")),
            ));
        }
        let way = [0, 1].map(|axis| to[axis] - from[axis]);
        if !way.contains(&0) && way[0].abs() != way[1].abs() {
            return Err(Problem::syntax(own, refusal("is bent; a run is straight or diagonal")));
        }
        let steps = 0..=way[0].abs().max(way[1].abs());
        places.extend(
            steps.map(|step| [0, 1].map(|axis| (from[axis] - 1 + step * way[axis].signum()) as usize)),
        );
    }
    Ok(places)
}

fn all_places(values: &[Value]) -> Result<Vec<Place>, Problem> {
    Ok(values.iter().map(places_in).collect::<Result<Vec<_>, _>>()?.concat())
}

impl ShapeHeaders {
    pub fn read(&mut self, line: &Line) {
        let Some(header) = line.header() else { return };
        let placed = |bytes: std::ops::Range<usize>| {
            Span::new(line.number, header.value_start + bytes.start..header.value_start + bytes.end)
        };
        let value =
            || (without_remark(header.value).to_owned(), placed(0..without_remark(header.value).len()));
        if header.is("variant") {
            let words = words_in(header.value)
                .into_iter()
                .map(|word| (folded(&header.value[word.clone()]).into_owned(), placed(word)));
            self.words.extend(words.filter(|(word, _)| is_shape_word(word)));
        } else if header.is(SIZE) {
            self.size = Some(value());
        } else if header.is(DIGITS) {
            self.digits = Some(value());
        } else if header.is_footprint() {
            if header.is(GRIDS) { &mut self.grids } else { &mut self.holes }.push(value());
        }
    }

    fn word(&self, wanted: &str) -> Option<Span> {
        self.words.iter().find(|(word, _)| word == wanted).map(|&(_, span)| span)
    }

    fn is_announced(&self) -> bool {
        !self.words.is_empty() || !self.grids.is_empty() || !self.holes.is_empty()
    }

    /// Whether a grid's side may be another than its boxes or its symbols suggest.
    pub fn frees_the_size(&self) -> bool {
        self.is_announced()
            || self.digits.as_ref().is_some_and(|(text, _)| ends_of_run(text) == Some([1, USUAL_SIDE]))
    }

    /// The digits, if the `variant` header allows for them.
    pub fn digits(&self) -> Result<Option<DigitRange>, Problem> {
        match (&self.digits, self.word(OTHER_DIGITS)) {
            (Some((text, span)), _) if self.is_announced() => digits_named(text).map(Some).map_err(|cause| {
                if ends_of_run(text).is_some() {
                    Problem::limit(*span, cause)
                } else {
                    Problem::syntax(*span, cause)
                }
            }),
            (None, Some(word)) => Err(Problem::syntax(
                word,
                format!("'{OTHER_DIGITS}' needs its digits; add a header such as '# {DIGITS}: 0-8'"),
            )),
            _ => Ok(None),
        }
    }

    /// Those that can be meant in no other way on a square with that side. `0-9` may only say that 0 is a blank.
    pub fn unannounced_digits(&self, side: usize) -> Option<DigitRange> {
        let digits = digits_named(&self.digits.as_ref()?.0).ok()?;
        let is_plain = digits.count() == side || (digits.lowest() == 1 && digits.count() > side);
        Some(digits).filter(|_| is_plain && digits.highest() <= 9)
    }

    /// `None` if the grid is a square, whose size its cells show.
    pub fn footprint(&self, boxes: Option<Shape>) -> Option<Result<Footprint, Problem>> {
        let named = self.words.iter().find_map(|(word, span)| Some((Footprint::named(word)?, *span)));
        let overlap =
            self.word(OVERLAPPING).or(named.as_ref().map(|it| it.1)).or(self.grids.first().map(|it| it.1));
        let outline = self.word(RECTANGULAR).or(self.word(HOLES)).or(self.holes.first().map(|it| it.1));
        let (span, footprint) = match (overlap, outline, &self.size) {
            (Some(_), Some(span), _) => {
                return Some(Err(Problem::syntax(span, "overlapping grids are squares, and have no holes")));
            }
            (Some(span), ..) => (span, self.overlapping(named.map(|it| it.0), boxes, span)),
            (_, Some(span), None) => {
                return Some(Err(Problem::syntax(
                    span,
                    format!("this grid needs its rows and columns; add a header such as '# {SIZE}: 6x9'"),
                )));
            }
            (.., Some(size)) if self.is_announced() => (size.1, self.rectangle(size)),
            _ => return None,
        };
        Some(footprint.and_then(|it| it.places().map(|_| it).map_err(|cause| Problem::limit(span, cause))))
    }

    fn overlapping(
        &self,
        named: Option<Footprint>,
        boxes: Option<Shape>,
        span: Span,
    ) -> Result<Footprint, Problem> {
        let Some((_, first)) = self.grids.first() else {
            let advice = format!(
                "'{OVERLAPPING}' needs the top left cell of each grid; add a header such as '# {GRIDS}: r1c1 r7c7'"
            );
            return named.ok_or_else(|| Problem::syntax(span, advice));
        };
        let side = boxes.map(Shape::size).or(self.digits().ok().flatten().map(DigitRange::count));
        let footprint = Footprint::overlapping(side.unwrap_or(USUAL_SIDE), all_places(&self.grids)?);
        let reaches = |axis: usize| footprint.subgrids().iter().any(|grid| grid.corner[axis] == 0);
        if !reaches(0) || !reaches(1) {
            return Err(Problem::syntax(
                *first,
                "some grid has to start in row 1, and some grid in column 1",
            ));
        }
        Ok(footprint)
    }

    fn rectangle(&self, (text, span): &Value) -> Result<Footprint, Problem> {
        let sides @ [rows, columns] = sides_named(text).map_err(|cause| Problem::syntax(*span, cause))?;
        if let Some(word) = self.word(HOLES).filter(|_| self.holes.is_empty()) {
            return Err(Problem::syntax(
                word,
                format!("'{HOLES}' needs its places; add a header such as '# {HOLES}: r1c1 r5c4-6'"),
            ));
        }
        for value in &self.holes {
            if let Some([row, column]) =
                places_in(value)?.into_iter().find(|&[row, column]| row >= rows || column >= columns)
            {
                return Err(Problem::syntax(
                    value.1,
                    format!("the hole r{}c{} is off the {rows}x{columns} grid", row + 1, column + 1),
                ));
            }
        }
        Ok(Footprint::with_holes(sides, all_places(&self.holes)?))
    }

    /// Where to report a shape whose parts do not go together.
    pub fn span(&self) -> Option<Span> {
        self.digits.iter().chain(&self.grids).chain(&self.size).chain(&self.words).map(|it| it.1).next()
    }
}

impl Problem {
    pub(crate) fn of_grid_shape(span: Span, error: GridShapeError) -> Self {
        match error {
            GridShapeError::PastLimit(cause) => Self::limit(span, cause),
            GridShapeError::Misfit(cause) => Self::syntax(span, cause),
        }
    }
}

/// Those that a shape needs beside its words in the `variant` header, without their `#`.
pub(crate) fn shape_headers(shape: &GridShape) -> Vec<String> {
    if shape.is_standard() {
        return Vec::new();
    }
    let (footprint, mut headers) = (shape.footprint(), Vec::new());
    let side = footprint.subgrids()[0].sides[0];
    match &footprint {
        Footprint::Rectangle { holes, .. } => {
            let is_shown_by_the_cells =
                shape.is_square() && shape.has_full_lines() && !shape.has_usual_digits();
            headers.extend((!is_shown_by_the_cells).then(|| format!("{SIZE}: {}", shape.size_name())));
            headers.extend(
                (!holes.is_empty()).then(|| format!("{HOLES}: {}", model::rules::runs_of_places(holes))),
            );
        }
        Footprint::Overlapping { corners, .. } if footprint.name().is_none() => {
            let names = corners.iter().map(|corner| model::rules::runs_of_places(&[*corner]));
            headers.push(format!("{GRIDS}: {}", Vec::from_iter(names).join(" ")));
        }
        Footprint::Overlapping { .. } => {}
    }
    // The boxes or the digits of overlapping grids give their side.
    let needs_side = shape.is_overlapping() && (side != USUAL_SIDE || shape.digit_count() != side);
    let boxes = shape.box_shape().filter(|_| needs_side || !shape.has_usual_boxes());
    headers.extend(boxes.map(|boxes| format!("box: {boxes}")));
    if !shape.has_usual_digits() || (needs_side && boxes.is_none()) {
        headers.push(format!("{DIGITS}: {}-{}", shape.digits().lowest(), shape.digits().highest()));
    }
    headers
}
