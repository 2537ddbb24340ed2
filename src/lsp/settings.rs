//! The settings in the section `sudoku`.

use std::time::Duration;

use serde_json::Value;

use crate::generator::Symmetry;
use crate::grid::Shape;

pub(super) const SECTION: &str = "sudoku";

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Settings {
    pub shape: Shape,
    pub symmetry: Symmetry,
    pub diagnostics_timeout: Duration,
    pub actions_timeout: Duration,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            shape: Shape::CLASSIC,
            symmetry: Symmetry::default(),
            diagnostics_timeout: Duration::from_secs(2),
            actions_timeout: Duration::from_secs(60),
        }
    }
}

impl Settings {
    /// Reads the section, or an object that holds it. A bad value keeps its default and gets a complaint.
    pub fn read(json: &Value) -> (Self, Vec<String>) {
        let mut reader = Reader { section: json.get(SECTION).unwrap_or(json), complaints: Vec::new() };
        let default = Self::default();
        let settings = Self {
            shape: reader.get("generate.size", shape).unwrap_or(default.shape),
            symmetry: reader.get("generate.symmetry", symmetry).unwrap_or(default.symmetry),
            diagnostics_timeout: reader
                .get("diagnostics.timeout", seconds)
                .unwrap_or(default.diagnostics_timeout),
            actions_timeout: reader.get("actions.timeout", seconds).unwrap_or(default.actions_timeout),
        };
        (settings, reader.complaints)
    }
}

struct Reader<'a> {
    section: &'a Value,
    complaints: Vec<String>,
}

impl Reader<'_> {
    fn get<T>(&mut self, key: &str, parse: fn(&Value) -> Result<T, String>) -> Option<T> {
        let nested = key.split('.').try_fold(self.section, |object, part| object.get(part));
        let value = nested.or(self.section.get(key)).filter(|value| !value.is_null())?;
        parse(value)
            .map_err(|cause| {
                self.complaints.push(format!("The setting {SECTION}.{key} is ignored: {cause}."))
            })
            .ok()
    }
}

fn shape(value: &Value) -> Result<Shape, String> {
    let size =
        value.as_u64().and_then(|size| size.try_into().ok()).ok_or("it must be a whole number, such as 9")?;
    Shape::of_size(size).map_err(|error| error.to_string())
}

fn symmetry(value: &Value) -> Result<Symmetry, String> {
    Symmetry::named(value.as_str().unwrap_or_default())
}

fn seconds(value: &Value) -> Result<Duration, String> {
    let duration = value.as_f64().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    duration.ok_or_else(|| "it must be a number of seconds".to_owned())
}
