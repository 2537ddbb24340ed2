//! The sentences for a line that rises, such as a thermometer.

use model::Digits;
use model::phrases::counted;

use super::Wording;
use crate::step::Step;
use crate::step::rule_evidence::{Deduction, Origin};

const ORDINALS: [&str; 9] =
    ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth"];

impl Wording<'_> {
    /// Why the first cell that loses low values does, and the last that loses high ones.
    pub(super) fn thermometer_sentences(self, deduction: &Deduction, step: &Step) -> Vec<String> {
        let [Origin::Rule { rule, cells, .. }] = &*deduction.premises.origins else { return Vec::new() };
        let kind = &self.rules.variant_rules[*rule].kind;
        let Some(rise) = kind.rise else { return Vec::new() };
        let mut sentences = Vec::new();
        for is_upwards in [true, false] {
            let line: Vec<_> = if is_upwards { cells.clone() } else { cells.iter().rev().copied().collect() };
            let bound = |values: Option<Digits>| {
                values.and_then(if is_upwards { Digits::lowest } else { Digits::highest })
            };
            let (held, left) =
                (|cell| bound(deduction.premises.held_by(cell)), |cell| bound(deduction.left_to(cell)));
            let is_told = |&cell: &usize| {
                let before = bound(step.candidates.get(cell).copied()).or(held(cell));
                let is_tighter = if is_upwards { before < left(cell) } else { before > left(cell) };
                is_tighter && step.conclusions.iter().any(|it| it.candidate.cell == cell)
            };
            let Some(place) = line.iter().position(is_told) else { continue };
            let Some(limit) = left(line[place]) else { continue };
            let anchor = (0..place).rev().find(|&at| held(line[at]) == left(line[at])).unwrap_or(0);
            let (start, noun) = (held(line[anchor]).unwrap_or(limit), kind.noun());
            let is_plain = usize::from(start.abs_diff(limit)) == usize::from(rise) * (place - anchor);
            let is_by_place = anchor == 0 && Some(start) == bound(Some(self.rules.shape.all_values()));
            let (side, steps) = (if is_upwards { "above" } else { "below" }, counted(place - anchor, "cell"));
            let position = match (is_by_place && rise > 0, is_upwards, ORDINALS.get(place)) {
                (true, true, Some(ordinal)) => format!("is {ordinal} on its {noun}"),
                (true, false, _) => format!("has {steps} above it on its {noun}"),
                _ => format!("is {steps} {side} {} on its {noun}", self.cell(line[anchor])),
            };
            let position = position + if is_plain { ", so" } else { ", so with those candidates" };
            let (word, way) = if is_upwards { ("least", "up") } else { ("most", "down") };
            let more = if line[place + 1..].iter().any(is_told) {
                format!(", and so on {way}")
            } else {
                String::new()
            };
            sentences.push(format!(
                "{} {position} it is at {word} {}{more}",
                self.cell(line[place]),
                self.value(limit)
            ));
        }
        sentences
    }
}
