//! Writes a puzzle as a link to another site. It always reads back as the same puzzle.

use model::rules::Rule;
use model::{Digits, Grid};

use super::packing::packed;
use super::supplement::Supplement;
use super::unpacking::{LARGEST_UNPACKED, too_large_to_pack};
use crate::variant::UNKNOWN;
use crate::{Cosmetic, Fog, Notes, Presentation, SolutionCheck};

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Site {
    FPuzzles,
    SudokuPad,
    SudokuMaker,
}

/// What a link is asked to hold.
pub struct Link<'a> {
    pub givens: &'a Grid,
    /// Givens and entries.
    pub grid: &'a Grid,
    /// For each cell, or for none.
    pub marks: &'a [Digits],
    pub notes: Notes,
    pub title: Option<String>,
    pub author: Option<String>,
    pub prose: Vec<String>,
    pub presentation: &'a Presentation,
    /// All that state its rules and drawings, without their `#`.
    pub headers: Vec<String>,
    /// Those among them that name rules which are not known.
    pub unread_headers: Vec<String>,
    pub solution_check: Option<&'a SolutionCheck>,
    /// The only one, if a search has found that.
    pub solution: Option<Grid>,
    /// The parts that were not read, if the puzzle came from a link that has any.
    pub losses: Option<String>,
}

/// All that a player on the site can be told of them.
pub(super) fn unread_in_words(headers: &[String]) -> Vec<String> {
    let telling = headers.iter().filter(|header| header.strip_prefix("variant: ") != Some(UNKNOWN));
    telling.map(|header| format!("Also: {header}")).collect()
}

impl Link<'_> {
    /// `Err` says why the link would not read back as the same puzzle.
    pub fn address(&self, site: Site) -> Result<String, String> {
        self.refuse_losses()?;
        let shape = self.givens.grid_shape();
        let (start, json) = match site {
            Site::FPuzzles if !self.is_standard() => {
                return Err("f-puzzles holds only a square grid with its usual digits, rows and columns; SudokuPad can hold this one".to_owned());
            }
            Site::SudokuMaker if !shape.is_rectangle() => {
                return Err(
                    "Sudoku Maker holds no holes and no overlapping grids; SudokuPad can hold this puzzle"
                        .to_owned(),
                );
            }
            Site::FPuzzles => ("https://www.f-puzzles.com/?load=", self.fpuzzles_json(site)),
            Site::SudokuPad if self.has_only_native_rules() => {
                ("https://sudokupad.app/fpuzzles", self.fpuzzles_json(site))
            }
            Site::SudokuPad => ("https://sudokupad.app/scl", self.sudokupad_json()),
            Site::SudokuMaker => ("https://sudokumaker.app/?puzzle=", self.maker_json()),
        };
        let json = json.to_string();
        if json.encode_utf16().count() > LARGEST_UNPACKED {
            return Err(too_large_to_pack());
        }
        let data = packed(&json);
        Ok(start.to_owned()
            + &if site == Site::SudokuMaker { data.replace('/', "-").replace('=', "") } else { data })
    }

    pub(crate) fn refuse_losses(&self) -> Result<(), String> {
        let refusal = |losses| Err(format!("another link would lack {losses}; use this one as it is"));
        self.losses.as_ref().map_or(Ok(()), refusal)
    }

    fn is_standard(&self) -> bool {
        self.givens.grid_shape().is_standard() && self.givens.rules().geometry.has_lines
    }

    /// Whether it has no drawings, and no rules that the format of f-puzzles could only draw.
    pub(super) fn has_only_native_rules(&self) -> bool {
        let is_native = |rule: &Rule| rule.kind.definition.is_none() && !rule.kind.is_in_library;
        self.is_standard()
            && self.presentation.is_empty()
            && self.givens.rules().variant_rules.iter().all(is_native)
    }

    fn has_work(&self) -> bool {
        self.grid != self.givens
            || self.marks.iter().any(|marks| !marks.is_empty())
            || !self.notes.corner_marks.is_empty()
    }

    /// SudokuPad drops entries and takes marks for given ones, and a full grid passes for the solution.
    pub(super) fn shows_work_on(&self, site: Site) -> bool {
        site == Site::FPuzzles && self.grid.blanks().next().is_some()
    }

    /// What the user should know of it.
    pub fn note(&self, site: Site) -> Option<&'static str> {
        if site == Site::FPuzzles && self.presentation.fog.is_some() {
            return Some("f-puzzles shows no fog, so it gives every clue away; SudokuPad keeps them covered");
        }
        let note =
            "the site starts from the givens; the link keeps the entries and pencil marks for this program";
        (self.has_work() && !self.shows_work_on(site)).then_some(note)
    }

    /// Ours for what the prose leaves out, and then the prose. Ours would name the kinds of rule that fog hides.
    pub(super) fn rules_in_words(&self) -> String {
        let rules = self.givens.rules();
        let has_own_opening =
            self.prose.iter().any(|line| ["sudoku", "row"].iter().any(|it| line.to_lowercase().contains(it)));
        let mut lines = Vec::from_iter((!has_own_opening).then(|| rules.opening()));
        if self.presentation.fog.is_none() || self.prose.is_empty() {
            lines.extend(self.presentation.legend(rules, &self.prose));
        }
        [lines, self.prose.clone(), unread_in_words(&self.unread_headers)].concat().join("\n")
    }

    pub(super) fn solution_for_the_site(&self) -> Option<SolutionCheck> {
        self.solution.as_ref().map(SolutionCheck::of).or_else(|| self.solution_check.cloned())
    }

    /// The sites can cover a given.
    pub(super) fn hidden_givens(&self) -> impl Iterator<Item = (usize, u8)> {
        Fog::hidden_givens(self.givens.rules()).filter(|_| self.presentation.fog.is_some())
    }

    /// The drawings, and the look of the rules that a site `lacks`, as plain lines, shapes and texts.
    pub(super) fn cosmetics_for(&self, lacks: impl Fn(&Rule) -> bool) -> Vec<Cosmetic> {
        let rules = self.givens.rules();
        let drawn: Vec<_> = self.presentation.drawn_rules(rules).filter(|rule| lacks(rule)).collect();
        self.presentation
            .artwork(rules, &drawn, &self.prose)
            .figures
            .iter()
            .map(Cosmetic::of_figure)
            .collect()
    }

    /// For a site that shows the entries and marks if `shows_work`.
    pub(super) fn supplement(&self, mut headers: Vec<String>, shows_work: bool) -> Supplement {
        headers.extend(self.solution_check.map(SolutionCheck::header));
        let mut supplement = Supplement {
            headers,
            notes: self.notes.headers(self.givens.grid_shape()),
            prose_lines: Some(self.prose.len()),
            ..Supplement::default()
        };
        for cell in self.givens.blanks().filter(|_| !shows_work) {
            match (self.grid.cells()[cell], self.marks.get(cell).filter(|marks| !marks.is_empty())) {
                (0, marks) => supplement.marks.extend(marks.map(|marks| (cell, marks.iter().collect()))),
                (value, _) => supplement.entries.push((cell, value)),
            }
        }
        supplement
    }

    pub(super) fn whole_supplement(&self) -> Supplement {
        Supplement { is_whole: true, ..self.supplement(self.headers.clone(), false) }
    }
}
