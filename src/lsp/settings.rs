//! The settings in the section `sudoku`, defined once. Tests hold the extension's schema and the manual to this.

use std::time::Duration;

use generator::Symmetry;
use ide::Preferences;
use logic::Difficulty;
use model::Shape;
use serde_json::{Value, json};
use syntax::PageAddress;

pub(crate) const SECTION: &str = "sudoku";

struct Setting {
    key: &'static str,
    #[cfg_attr(not(test), expect(dead_code, reason = "for the schema"))]
    description: &'static str,
    field: fn(&mut Preferences) -> &mut dyn SettingValue,
}

const SETTINGS: [Setting; 11] = [
    Setting {
        key: "generate.size",
        description: "The number of rows in a new puzzle.",
        field: |all| &mut all.shape,
    },
    Setting {
        key: "generate.difficulty",
        description: "The difficulty of a new puzzle.",
        field: |all| &mut all.difficulty,
    },
    Setting {
        key: "generate.symmetry",
        description: "The symmetry of a new puzzle's clues.",
        field: |all| &mut all.symmetry,
    },
    Setting {
        key: "overtype",
        description: "In a complete grid, typing replaces a cell, deleting blanks it, and no key breaks the grid.",
        field: |all| &mut all.overtypes,
    },
    Setting {
        key: "marks.autoRemove",
        description: "Placing a digit removes the pencil marks that it rules out.",
        field: |all| &mut all.removes_marks,
    },
    Setting {
        key: "hints.uniqueness",
        description: "Hints may rely on the puzzle having one solution.",
        field: |all| &mut all.uses_uniqueness,
    },
    Setting {
        key: "diagnostics.mistakes",
        description: "Mark wrong entries and pencil marks as they are made.",
        field: |all| &mut all.marks_mistakes,
    },
    Setting {
        key: "diagnostics.redundantClues",
        description: "Dim the clues and rules that an unlocked puzzle can spare.",
        field: |all| &mut all.dims_redundant_clues,
    },
    Setting {
        key: "diagnostics.timeout",
        description: "Seconds to search each puzzle for its verdict, and for its rating.",
        field: |all| &mut all.diagnostics_timeout,
    },
    Setting {
        key: "actions.timeout",
        description: "Seconds that an action may take.",
        field: |all| &mut all.actions_timeout,
    },
    Setting {
        key: "page.address",
        description: "The address of the web page, for links that open a puzzle in a browser.",
        field: |all| &mut all.page_address,
    },
];

/// Each setting comes from the first source that has it. A source is the section, or an object that holds it.
/// A bad value keeps its default and gets a complaint.
pub(crate) fn read(sources: [&Value; 2]) -> (Preferences, Vec<String>) {
    let mut preferences = Preferences::default();
    let complaint = |Setting { key, field, .. }: &Setting| {
        let value = sources.iter().find_map(|json| {
            let section = json.get(SECTION).unwrap_or(json);
            let nested = key.split('.').try_fold(section, |object, part| object.get(part));
            nested.or(section.get(key)).filter(|value| !value.is_null())
        });
        let cause = field(&mut preferences).read(value?).err()?;
        Some(format!("The setting {SECTION}.{key} is ignored: {cause}."))
    };
    let complaints = SETTINGS.iter().filter_map(complaint).collect();
    (preferences, complaints)
}

trait SettingValue {
    fn read(&mut self, value: &Value) -> Result<(), String>;

    /// With the present value as its default.
    #[cfg_attr(not(test), expect(dead_code, reason = "for the schema"))]
    fn schema(&self) -> Value;
}

impl SettingValue for bool {
    fn read(&mut self, value: &Value) -> Result<(), String> {
        value.as_bool().map(|value| *self = value).ok_or_else(|| "it must be true or false".to_owned())
    }

    fn schema(&self) -> Value {
        json!({"type": "boolean", "default": self})
    }
}

impl SettingValue for Duration {
    fn read(&mut self, value: &Value) -> Result<(), String> {
        let duration = value.as_f64().and_then(|seconds| Self::try_from_secs_f64(seconds).ok());
        duration.map(|duration| *self = duration).ok_or_else(|| "it must be a number of seconds".to_owned())
    }

    fn schema(&self) -> Value {
        json!({"type": "number", "minimum": 0, "default": self.as_secs()})
    }
}

impl SettingValue for Shape {
    fn read(&mut self, value: &Value) -> Result<(), String> {
        let size = value
            .as_u64()
            .and_then(|size| size.try_into().ok())
            .ok_or("it must be a whole number, such as 9")?;
        Self::of_size(size).map(|shape| *self = shape).map_err(|error| error.to_string())
    }

    fn schema(&self) -> Value {
        json!({"type": "integer", "enum": Self::usual().map(Self::size).collect::<Vec<_>>(), "default": self.size()})
    }
}

impl SettingValue for Symmetry {
    fn read(&mut self, value: &Value) -> Result<(), String> {
        Self::named(value.as_str().unwrap_or_default()).map(|symmetry| *self = symmetry)
    }

    fn schema(&self) -> Value {
        let own = Self::NAMED.iter().find(|(_, symmetry)| symmetry == self).map(|(name, _)| name);
        json!({"type": "string", "enum": Self::NAMED.map(|(name, _)| name), "default": own})
    }
}

impl SettingValue for Difficulty {
    fn read(&mut self, value: &Value) -> Result<(), String> {
        Self::named(value.as_str().unwrap_or_default()).map(|difficulty| *self = difficulty)
    }

    fn schema(&self) -> Value {
        json!({"type": "string", "enum": Self::ALL.map(Self::name), "default": self.name()})
    }
}

impl SettingValue for Option<PageAddress> {
    fn read(&mut self, value: &Value) -> Result<(), String> {
        *self = match value.as_str().map(str::trim) {
            Some("") => None,
            text => Some(text.unwrap_or_default().parse()?),
        };
        Ok(())
    }

    fn schema(&self) -> Value {
        json!({"type": "string", "default": self.as_ref().map_or("", PageAddress::as_str)})
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn file(path: &str) -> String {
        std::fs::read_to_string(std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(path))
            .unwrap()
    }

    #[test]
    fn the_extension_and_the_manual_have_just_these_settings() {
        let manifest: Value = serde_json::from_str(&file("editors/vscode/package.json")).unwrap();
        let (properties, manual) =
            (&manifest["contributes"]["configuration"]["properties"], file("docs/editors.md"));
        for Setting { key, description, field } in SETTINGS {
            let mut schema = field(&mut Preferences::default()).schema();
            let row = format!("| `{SECTION}.{key}` | `{}` | {description} |", schema["default"]);
            assert!(manual.contains(&row), "{row}");
            schema["description"] = json!(description);
            assert_eq!(properties[format!("{SECTION}.{key}")], schema);
        }
        // The extension has one more, for finding the server.
        assert_eq!(
            [properties.as_object().unwrap().len(), manual.matches("\n| `sudoku.").count()],
            [SETTINGS.len() + 1; 2]
        );
    }
}
