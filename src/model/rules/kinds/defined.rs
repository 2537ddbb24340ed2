//! The kind that a definition makes.

use std::sync::Arc;

use super::prelude::*;
use crate::language::{Definition, Expansion, Motif, explanations};

impl Kind {
    pub fn defined(definition: Arc<Definition>) -> Self {
        let numbers = Vec::from_iter(definition.parameters.iter().filter(|parameter| !parameter.is_list));
        let (motif, list_count) =
            (definition.look.map(|it| it.motif), definition.parameters.len() - numbers.len());
        let is_line = matches!(motif, Some(Motif::Line | Motif::Thermo | Motif::Arrow | Motif::Between));
        let has_lists = list_count > 1 || definition.parameters.iter().any(|it| it.is_list && it.has_star);
        let cells = match motif {
            _ if definition.parameters.is_empty() => Cells::Everywhere,
            Some(Motif::Outside) => Cells::Outside,
            Some(Motif::Corner) => Cells::Square,
            Some(Motif::Dot) => Cells::Domino,
            _ if has_lists => Cells::Parted('>'),
            Some(Motif::Diagonal) => Cells::Path(1),
            None if numbers.is_empty() => Cells::Path(1),
            _ if is_line => Cells::Path(2),
            _ => Cells::Set,
        };
        let numbers = match *numbers {
            [] => Numbers::None,
            [only] if !only.has_star => Numbers::One("number"),
            _ => Numbers::Several,
        };
        Self {
            numbers,
            cells,
            letter: definition.key.chars().next().map(|c| c.to_ascii_uppercase()).filter(|_| is_line),
            is_in_library: !definition.is_own,
            definition: Some(definition),
            fault,
            groups: |rule, geometry| {
                let groups = rule.expansion(geometry).map(|it| it.groups.clone()).unwrap_or_default();
                groups.into_iter().map(|cells| (format!("this {}", rule.kind.noun()), cells)).collect()
            },
            reach: |_, _| Vec::new(),
            draw: super::motifs::draw,
            ..Self::BASE
        }
    }
}

impl Rule {
    /// `None` unless its kind is defined, and it has the arguments that the definition takes.
    pub fn expansion(&self, geometry: &Geometry) -> Option<Arc<Expansion>> {
        let definition = self.kind.definition.as_ref().filter(|it| self.fits(it))?;
        Some(Expansion::of(definition, self, geometry))
    }

    pub(in crate::rules) fn fits(&self, definition: &Definition) -> bool {
        let (given, taken) = (self.numbers.len() + self.lists().count(), definition.parameters.len());
        if definition.parameters.iter().any(|it| it.has_star) { given >= taken } else { given == taken }
    }

    /// Reports some parts of its expansion, which the filled cells break.
    pub(in crate::rules) fn report_parts(
        &self,
        expansion: &Expansion,
        parts: &[usize],
        inspection: &mut Inspection,
    ) {
        let Some(definition) = &self.kind.definition else { return };
        let (values, geometry) = (inspection.values(), inspection.geometry);
        let opening = format!("this {} is broken", self.kind.noun());
        let mut worded = explanations(definition, self, geometry, values);
        worded.retain(|(part, _)| parts.contains(part));
        if worded.is_empty() {
            worded.push((parts[0], self.description(geometry.digits)));
        }
        for (part, explanation) in worded {
            let mut cells = expansion.blamed(part, values);
            if cells.is_empty() {
                cells = self.cells_at_fault(geometry);
            }
            inspection.report(&cells, |_| format!("{opening}: {explanation}"));
        }
    }

    /// Those that are blamed for a part which no digits could obey.
    pub(in crate::rules) fn cells_at_fault(&self, geometry: &Geometry) -> Vec<usize> {
        if self.cells.is_empty() { geometry.shape.rows().swap_remove(0) } else { self.cells.clone() }
    }
}

fn fault(rule: &Rule, geometry: &Geometry) -> Fault {
    let (definition, expansion) = rule.kind.definition.as_ref().zip(rule.expansion(geometry))?;
    match &expansion.error {
        Some(error) => Some((Blame::Whole, error.message.clone())),
        // A setter's own rule may be false on purpose, or for the moment.
        None if !definition.is_own && expansion.is_hopeless() => Some((
            Blame::Whole,
            format!("no digits can obey this {}. {}", definition.noun, rule.description(geometry.digits)),
        )),
        None => None,
    }
}
