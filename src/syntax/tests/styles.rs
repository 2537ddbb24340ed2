//! Grids written as other people write them.

use model::Grid;
use proptest::prelude::*;
use syntax::Layout;
use testing::solvable_grids;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Alphabet {
    Native,
    SmallLetters,
    Letters,
    Hexadecimal,
    Decimal,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Style {
    Packed,
    Grouped,
    Spaced,
    RightAligned,
    LeftAligned,
    Framed,
    Unicode,
    SpaceBlanks,
    Labelled,
    Csv,
    EmptyFields(char),
    Quoted,
    Markdown,
    Nested,
    Braces,
    OneCellALine,
    Flat,
    Strings,
    Line,
    Record,
    Xml,
}

#[derive(Clone, Debug)]
pub struct Written {
    pub grid: Grid,
    pub style: Style,
    pub text: String,
}

impl Style {
    fn is_packed(self) -> bool {
        matches!(self, Self::Packed | Self::Grouped | Self::Strings | Self::Line | Self::Record | Self::Xml)
    }

    /// Whether each row has a line to itself.
    pub fn has_rows(self) -> bool {
        !matches!(self, Self::OneCellALine | Self::Flat | Self::Line | Self::Record | Self::Xml)
    }
}

pub fn written(grid: &Grid, style: Style, alphabet: Alphabet, blank: &str) -> String {
    let (size, height, width) =
        (grid.grid_shape().digit_count(), grid.shape().box_height(), grid.shape().box_width());
    let blank = match style {
        Style::SpaceBlanks | Style::Markdown => " ",
        Style::EmptyFields(_) => "",
        Style::Braces => "null",
        _ => blank,
    };
    let symbol = |value: u8| match alphabet {
        _ if value == 0 => blank.to_owned(),
        Alphabet::Hexadecimal if size == 16 && blank != "0" => format!("{:X}", value - 1),
        Alphabet::Decimal if !style.is_packed() => value.to_string(),
        Alphabet::Letters => char::from(b'A' + value - 1).to_string(),
        Alphabet::SmallLetters => grid.grid_shape().digits().symbol_of(value).to_lowercase().to_string(),
        _ => grid.grid_shape().digits().symbol_of(value).to_string(),
    };
    let cells: Vec<String> = grid.cells().iter().map(|&value| symbol(value)).collect();
    let room = cells.iter().map(String::len).max().unwrap();
    let padded: Vec<String> = cells.iter().map(|cell| format!("{cell:>room$}")).collect();
    let rows = |cells: &[String], row: &dyn Fn(usize, &[String]) -> String| -> Vec<String> {
        cells.chunks(size).enumerate().map(|(index, cells)| row(index, cells) + "\n").collect()
    };
    let plain = |cells: &[String], between: &str| rows(cells, &|_, row| row.join(between)).concat();
    let boxed = |row: &[String], inside: &str, between: &str| {
        row.chunks(width).map(|run| run.join(inside)).collect::<Vec<_>>().join(between)
    };
    let bands = |rows: Vec<String>, rule: &str| {
        rows.chunks(height).map(<[String]>::concat).collect::<Vec<_>>().join(rule)
    };
    let framed = || {
        let rule = format!("+{}", "-".repeat((room + 1) * width + 1)).repeat(size / width) + "+\n";
        format!(
            "{rule}{}{rule}",
            bands(rows(&padded, &|_, row| format!("| {} |", boxed(row, " ", " | "))), &rule)
        )
    };
    let quoted: Vec<String> = cells.iter().map(|cell| format!("\"{cell}\"")).collect();
    let text = match style {
        Style::Packed => plain(&cells, ""),
        Style::Grouped => bands(rows(&cells, &|_, row| boxed(row, "", " ")), "\n"),
        Style::Spaced => plain(&cells, " "),
        Style::RightAligned => plain(&cells.iter().map(|cell| format!("{cell:>2}")).collect::<Vec<_>>(), " "),
        Style::LeftAligned => rows(&cells, &|_, row| {
            row.iter().map(|cell| format!("{cell:<3}")).collect::<String>().trim_end().into()
        })
        .concat(),
        Style::Framed | Style::SpaceBlanks => framed(),
        Style::Unicode => {
            framed().replace("--", "──").replace("─-", "──").replace('+', "┼").replace('|', "│")
        }
        Style::Labelled => {
            let labels: String = (1..=size).map(|column| format!("{column:>3}")).collect();
            let row = |index: usize, row: &[String]| format!("r{:<2} | {}", index + 1, row.join(" "));
            format!("    {labels}\n{}", rows(&padded, &row).concat())
        }
        Style::Csv => plain(&cells, ","),
        Style::EmptyFields(separator) => plain(&cells, &separator.to_string()),
        Style::Quoted => plain(&quoted, ";"),
        Style::Markdown => {
            let mut rows = rows(&padded, &|_, row| format!("| {} |", row.join(" | ")));
            rows.insert(1, format!("|{}", "-".repeat(room + 2)).repeat(size) + "|\n");
            rows.concat()
        }
        Style::Nested => {
            format!("grid = [\n{}]\n", rows(&cells, &|_, row| format!("    [{}],", row.join(", "))).concat())
        }
        Style::Braces => rows(&cells, &|_, row| format!("{{{}}},", row.join(","))).concat(),
        Style::OneCellALine => {
            let rows = rows(&quoted, &|_, row| format!("  [\n    {}\n  ]", row.join(",\n    ")));
            format!("{{\n\"rows\": [\n{}]\n}}\n", rows.join(",").replace("\n,", ",\n"))
        }
        Style::Flat => format!("{{\"id\":7,\"board\":[{}]}}\n", cells.join(",")),
        Style::Strings => {
            format!("[\n{}]\n", rows(&cells, &|_, row| format!("  \"{}\",", row.concat())).concat())
        }
        Style::Line => cells.concat() + "\n",
        Style::Record => format!("a41f,{},3.4,by someone\n", cells.concat()),
        Style::Xml => format!("<game data=\"{}\"/>\n", cells.concat()),
    };
    if grid.grid_shape().has_usual_boxes() { text } else { format!("# box: {}\n{text}", grid.shape()) }
}

pub fn styles() -> Vec<Style> {
    use Style::*;
    vec![
        Packed,
        Grouped,
        Spaced,
        RightAligned,
        LeftAligned,
        Framed,
        Unicode,
        SpaceBlanks,
        Labelled,
        Csv,
        EmptyFields(','),
        EmptyFields(';'),
        EmptyFields('\t'),
        Quoted,
        Markdown,
        Nested,
        Braces,
        OneCellALine,
        Flat,
        Strings,
        Line,
        Record,
        Xml,
    ]
}

/// Puzzles with enough clues and blanks to tell their symbols from one another.
pub fn written_grids() -> impl Strategy<Value = Written> {
    use Alphabet::*;
    let alphabets = vec![Native, Native, SmallLetters, Letters, Hexadecimal, Decimal, Decimal];
    let grids = prop_oneof![solvable_grids(9, 0.4..0.7), solvable_grids(25, 0.4..0.7)];
    let is_telling = |grid: &Grid| grid.clue_count() >= 5 && grid.blanks().count() >= 5;
    let choose = prop::sample::select;
    let blanks = choose(vec![".", ".", "0", "0", "_", "-", "*", "?", "x"]);
    let newlines = choose(vec!["\n", "\n", "\r\n", "\r"]);
    (
        grids.prop_filter("too few clues or blanks", is_telling),
        prop::sample::select(styles()),
        prop::sample::select(alphabets),
        blanks,
        newlines,
    )
        .prop_map(|(grid, style, alphabet, blank, newline)| {
            let blank = if blank == "x" && grid.grid_shape().digit_count() > 23 { "." } else { blank };
            Written { text: written(&grid, style, alphabet, blank).replace('\n', newline), grid, style }
        })
}

pub fn layouts() -> impl Strategy<Value = Layout> {
    prop::sample::select(Layout::ALL.to_vec())
}
