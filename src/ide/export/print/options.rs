//! What a user can choose about printing.

pub const PUZZLES_PER_PAGE: [usize; 4] = [1, 2, 4, 6];

#[derive(Clone)]
pub struct PrintOptions {
    pub format: PrintFormat,
    /// For the whole booklet.
    pub title: Option<String>,
    pub paper: Paper,
    /// One of [`PUZZLES_PER_PAGE`].
    pub per_page: usize,
    pub has_solutions: bool,
    /// With the player's entries and pencil marks.
    pub has_entries: bool,
    pub has_grades: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum PrintFormat {
    Pdf,
    Svg,
    Png,
}

impl PrintFormat {
    pub fn of_file(name: &str) -> Result<Self, &'static str> {
        match name.rsplit_once('.').map(|(_, ending)| ending.to_ascii_lowercase()).as_deref() {
            Some("pdf") => Ok(Self::Pdf),
            Some("svg") => Ok(Self::Svg),
            Some("png") => Ok(Self::Png),
            _ => Err("the name must end in .pdf, .svg or .png"),
        }
    }
}

#[derive(Clone, Copy)]
pub struct Paper {
    pub name: &'static str,
    /// In points.
    pub(super) size: [f32; 2],
}

impl Paper {
    /// The first is the default.
    pub const ALL: [Self; 3] = [
        Self { name: "a4", size: [595.28, 841.89] },
        Self { name: "letter", size: [612.0, 792.0] },
        Self { name: "legal", size: [612.0, 1008.0] },
    ];

    pub fn named(name: &str) -> Result<Self, String> {
        let found = Self::ALL.into_iter().find(|paper| paper.name == name);
        found.ok_or_else(|| format!("the papers are {}", Self::ALL.map(|paper| paper.name).join(", ")))
    }
}
