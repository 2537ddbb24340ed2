//! A puzzle as a board draws it.

use serde_json::{Value, json};

use super::revealed::{Revealed, Stage, Topic};
use crate::logic::{Candidate, Step};
use crate::syntax::Section;

/// Cells count from 0 in reading order, and values from 1. `Err` says why there is nothing to draw.
pub(crate) fn board(section: &Section, revealed: &Revealed) -> Result<Value, String> {
    let problem = || {
        section.problems.first().map_or("there is no puzzle here".to_owned(), |problem| {
            format!("line {}: {}", problem.span.line + 1, problem.message)
        })
    };
    let puzzle = section.readable_puzzle().ok_or_else(problem)?;
    let (shape, revealed) =
        (puzzle.shape(), Some(revealed).filter(|revealed| revealed.place == section.place()));
    let clashing: Vec<usize> = puzzle.conflicts().flat_map(|conflict| conflict.cells).collect();
    let cell = |cell: usize| {
        json!({
            "value": puzzle.grid.cells()[cell],
            "isGiven": puzzle.is_locked_given(cell) || (puzzle.lock.is_none() && puzzle.grid.cells()[cell] != 0),
            "marks": puzzle.marks[cell].iter().collect::<Vec<_>>(),
            "hasConflict": clashing.contains(&cell) || puzzle.is_changed_given(cell),
            "role": revealed.and_then(|revealed| revealed.highlights.iter().find(|highlight| highlight.cell == cell)).map(|highlight| highlight.role),
        })
    };
    let steps: &[Step] = match revealed.map(|revealed| &revealed.topic) {
        Some(Topic::Hint { steps, stage: Stage::Reason }) => steps,
        _ => &[],
    };
    let pair = |Candidate { cell, value }| json!({"cell": cell, "value": value});
    let links = steps.iter().flat_map(Step::links).map(|(from, to, is_strong)| {
        let [from, to] = [from, to].map(|node| json!({"cells": node.cells, "value": node.value}));
        json!({"from": from, "to": to, "isStrong": is_strong})
    });
    Ok(json!({
        "title": section.title(),
        "isLocked": puzzle.lock.is_some(),
        "box": [shape.box_height(), shape.box_width()],
        "symbols": (1..=shape.size() as u8).map(|value| puzzle.symbols.spell(value)).collect::<Vec<_>>(),
        "cells": (0..shape.cell_count()).map(cell).collect::<Vec<_>>(),
        "message": revealed.map(|revealed| &revealed.message),
        "placements": steps.iter().flat_map(Step::placed).map(pair).collect::<Vec<_>>(),
        "eliminations": steps.iter().flat_map(Step::eliminated).map(pair).collect::<Vec<_>>(),
        "links": links.collect::<Vec<_>>(),
    }))
}
