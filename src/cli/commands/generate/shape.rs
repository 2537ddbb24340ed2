//! The shape that the options of `generate` ask for.

use generator::DrawnVariant;
use model::rules::VariantRules;
use model::{DigitRange, Footprint, GridShape, NAMED_OVERLAPS, Shape};
use syntax::{sides_named, variant_named};

/// What `--variant` lists.
#[derive(Clone, Default)]
pub(super) struct Variants {
    pub drawn: Vec<DrawnVariant>,
    pub rules: VariantRules,
    pub overlap: Option<Footprint>,
}

pub(super) fn variants_in(list: &str) -> Result<Variants, String> {
    let (drawn, other_words) = DrawnVariant::in_list(list);
    let (overlaps, words): (Vec<_>, Vec<_>) =
        other_words.split(' ').partition(|word| Footprint::named(word).is_some());
    let names =
        DrawnVariant::NAMED.map(|(name, _)| name).into_iter().chain(NAMED_OVERLAPS.map(|(name, _)| name));
    let rules = variant_named(&words.join(" "))
        .map_err(|choices| format!("{choices}, {}", Vec::from_iter(names).join(", ")))?;
    match *overlaps {
        [first, second, ..] => Err(format!("a puzzle cannot be both a {first} and a {second}")),
        _ => Ok(Variants { drawn, rules, overlap: overlaps.first().and_then(|name| Footprint::named(name)) }),
    }
}

pub(super) fn sides_in(text: &str) -> Result<[usize; 2], String> {
    match sides_named(text)? {
        [rows, columns] if rows == columns => {
            GridShape::square(rows).map(|it| it.sides()).map_err(|it| it.to_string())
        }
        sides => Footprint::rectangle(sides).places().map(|_| sides),
    }
}

/// `None` if no option is about the shape. A size that has no boxes gets none.
pub(super) fn asked_for(
    overlap: Option<Footprint>,
    sides: Option<[usize; 2]>,
    boxes: Option<Shape>,
    digits: Option<DigitRange>,
) -> Result<Option<GridShape>, String> {
    let footprint = match (overlap, sides.or(boxes.map(|boxes| [boxes.size(); 2]))) {
        (Some(_), Some(sides)) if sides != [9; 2] => {
            return Err("overlapping grids with a name are each 9x9".to_owned());
        }
        (Some(overlap), _) => overlap,
        (None, None) if digits.is_none() => return Ok(None),
        (None, sides) => Footprint::rectangle(sides.unwrap_or([digits.map_or(9, DigitRange::count); 2])),
    };
    let boxes = boxes.or(footprint.usual_boxes());
    GridShape::new(footprint, boxes, digits).map(Some).map_err(|error| error.to_string())
}
