//! What the user has chosen.

use std::time::Duration;

use generator::Symmetry;
use logic::Difficulty;
use model::Shape;
use syntax::PageAddress;

#[derive(Clone, Debug, PartialEq)]
pub struct Preferences {
    pub shape: Shape,
    pub symmetry: Symmetry,
    pub difficulty: Difficulty,
    pub uses_uniqueness: bool,
    pub marks_mistakes: bool,
    pub dims_redundant_clues: bool,
    pub overtypes: bool,
    pub removes_marks: bool,
    pub diagnostics_timeout: Duration,
    pub actions_timeout: Duration,
    pub page_address: Option<PageAddress>,
}

impl Default for Preferences {
    fn default() -> Self {
        Self {
            shape: Shape::CLASSIC,
            symmetry: Symmetry::default(),
            difficulty: Difficulty::Medium,
            uses_uniqueness: true,
            marks_mistakes: false,
            dims_redundant_clues: false,
            overtypes: true,
            removes_marks: true,
            diagnostics_timeout: Duration::from_secs(2),
            actions_timeout: Duration::from_secs(60),
            page_address: None,
        }
    }
}
