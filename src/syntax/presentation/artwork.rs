//! A puzzle's rules and drawings together, as figures and in words.

use model::rules::{Artwork, Color, Figure, Ink, Rule, Rules};

use super::cosmetic::Cosmetic;
use super::{Fog, Presentation};
use crate::PALETTE;
use crate::recognition::Prose;

impl Presentation {
    /// All but the givens under fog, which show as digits.
    pub fn drawn_rules<'a>(&'a self, rules: &'a Rules) -> impl Iterator<Item = &'a Rule> {
        rules.in_order().filter(|rule| !self.is_hidden_given(rule))
    }

    fn is_hidden_given(&self, rule: &Rule) -> bool {
        self.fog.is_some() && Fog::is_a_given(rule)
    }

    /// Of the rules that are `drawn`, in that order. The cosmetics are below the rules in one layer, and above them in
    /// the other. Their figures are numbered on from those of the rules.
    pub fn artwork(&self, rules: &Rules, drawn: &[&Rule], prose: &[String]) -> Artwork {
        let prose = Prose::new(prose);
        let mut artwork =
            rules.sketch_with_badges_on(drawn.iter().copied(), |rule| !prose.explains(&rule.kind));
        artwork.recolor(&Vec::from_iter(drawn.iter().map(|&rule| self.rule_colors.get(rule).copied())));
        let numbered = |(index, cosmetic): (usize, &Cosmetic)| {
            cosmetic.figures().into_iter().map(move |figure| Figure { rule: Some(index), ..figure })
        };
        let (over, under): (Vec<_>, Vec<_>) =
            (drawn.len()..).zip(&self.cosmetics).flat_map(numbered).partition(|figure| figure.is_raised);
        artwork.figures = [under, artwork.figures, over].concat();
        artwork
    }

    /// Our words for the rules that the setter's prose leaves out.
    pub fn legend(&self, rules: &Rules, prose: &[String]) -> Vec<String> {
        let (prose, description) = (Prose::new(prose), rules.exact_descriptions());
        rules.legend(|rule| {
            let description = description(rule);
            match self.rule_colors.get(rule) {
                _ if prose.explains(&rule.kind) || self.is_hidden_given(rule) => None,
                Some(&Color::TRANSPARENT) => None,
                Some(color) => Some(in_ink(description, color.nearest_ink())),
                None => Some(description),
            }
        })
    }
}

/// With the ink's name in place of the colour that the sentence has.
fn in_ink(sentence: String, ink: Ink) -> String {
    let article = |name: &str| if name == "orange" { "n" } else { "" };
    let Some(name) = PALETTE.into_iter().map(Ink::name).find(|name| sentence.contains(&format!(" {name} ")))
    else {
        return sentence;
    };
    let (old, new) = (format!("{} {name} ", article(name)), ink.name());
    let has_article = [" a", "A"].iter().any(|start| sentence.contains(&format!("{start}{old}")));
    sentence.replacen(&old, &format!("{} {new} ", if has_article { article(new) } else { "" }), 1)
}
