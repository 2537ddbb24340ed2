//! The bivalue universal grave (BUG): two candidates in every blank, and two places for each in every house.

use super::{Deadly, Use};
use crate::prelude::*;

pub(crate) fn find<const W: usize>(position: &Position<W>, found: &mut Collector) -> Searched {
    let mut escapes = Vec::new();
    for cell in position.open.iter().filter(|&cell| position.candidates[cell].len() != 2) {
        let is_extra = |&value: &u8| {
            position.rules().houses_of(cell).iter().all(|&house| position.places_in(house, value).len() > 2)
        };
        let extra: Digits = position.candidates[cell].iter().filter(is_extra).collect();
        if (position.candidates[cell] - extra).len() != 2 {
            return Ok(());
        }
        escapes.push((cell, extra));
    }
    let is_paired = |value: u8| {
        let escaping: CellSet<W> =
            escapes.iter().filter(|(_, extra)| extra.contains(value)).map(|&(cell, _)| cell).collect();
        let count = |house| {
            (position.places_in(house, value).is_empty(), (position.places_in(house, value) - escaping).len())
        };
        position.all_houses().all(|house| matches!(count(house), (true, _) | (_, 2)))
    };
    if position.values().all(is_paired) {
        Deadly { position, pattern: position.open, values: Digits::NONE, escapes }.offer_uses(
            found,
            |used| match used {
                Use::OneCell => (Technique::Bug, Technique::Bug.rating()),
                Use::Subset { naked, .. } => (Technique::Bug, Technique::Bug.rating() + naked as u8),
                _ => (Technique::Bug, Technique::Bug.rating() + 1),
            },
        );
    }
    Ok(())
}
