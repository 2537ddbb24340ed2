//! A drawing as a setter asks for it: a few words, such as `line red`, and the spots that are picked.

use model::phrases::quoted;
use model::rules::{CELL, Color, Spot};

use super::cosmetic::{Cosmetic, CosmeticForm};
use super::reading::{cosmetics_in, tokens};
use super::writing::{color_name, places};
use crate::{Line, PALETTE};

/// Of a shape on a side or a corner.
const SMALL: &str = "size=0.3";

/// `None` unless the first word is the key of a drawing. A colour of the palette may follow it, then attributes and a
/// label as in a header.
pub fn drawn_cosmetics(text: &str, spots: &[Spot]) -> Option<Result<Vec<Cosmetic>, String>> {
    let text = text.replace(char::is_control, " ");
    let mut words: Vec<_> = tokens(&text).into_iter().map(|word| text[word].to_owned()).collect();
    let form =
        CosmeticForm::ALL.into_iter().find(|form| words.first().is_some_and(|key| key == form.key()))?;
    words.remove(0);
    if let Some(ink) = PALETTE.into_iter().find(|ink| words.first().is_some_and(|word| word == ink.name())) {
        // Digits have to show on a broad drawing, and a thin one has to show at all.
        words[0] = match form {
            CosmeticForm::Shade | CosmeticForm::Circle | CosmeticForm::Rectangle => {
                format!("fill={}", color_name(Color::from(ink)))
            }
            CosmeticForm::Line => format!("color={}", color_name(Color::from(ink))),
            CosmeticForm::Pointer | CosmeticForm::Text | CosmeticForm::Outline => {
                format!("color={}", ink.name())
            }
        };
    }
    let is_shape = matches!(form, CosmeticForm::Circle | CosmeticForm::Rectangle);
    if is_shape && spots.iter().flatten().any(|at| at % CELL == 0) {
        words.splice(..0, [SMALL, "layer=over"].map(str::to_owned));
    }
    let header = format!("# {}: {}", form.key(), [words, places(spots)].concat().join(" "));
    Some(match cosmetics_in(&Line::new(0, header)) {
        Ok(_) if spots.is_empty() => Err(format!("pick the places of the {} first", form.key())),
        Ok(none) if none.is_empty() => Err(format!("{} is no drawing, such as 'line red'", quoted(&text))),
        read => read.map_err(|problem| problem.message),
    })
}
