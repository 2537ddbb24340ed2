//! Holds the source to the order of modules in `docs/architecture.md`, and keeps its files out of circles.

mod imports;

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::path::Path;

use imports::{Crate, Graph};

fn source() -> Crate {
    Crate::load(&|name| {
        std::fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(name)).ok()
    })
}

/// The first column of the page's first table.
fn documented_order() -> Vec<&'static str> {
    let lines = include_str!("../../docs/architecture.md").lines();
    let table = lines.skip_while(|line| !line.starts_with('|')).take_while(|line| line.starts_with('|'));
    table.filter_map(|row| row.strip_prefix("| `")?.split('`').next()).collect()
}

fn top(module: &str) -> &str {
    module.split("::").next().unwrap()
}

fn imports_against(order: &[&str], source: &Crate) -> Vec<String> {
    let rank = |module: &str| order.iter().position(|own| *own == top(module)).unwrap_or(order.len());
    let mut found = Vec::new();
    for (from, all) in source.graph(true) {
        found.extend(all.iter().filter(|to| rank(to) > rank(&from)).map(|to| format!("{from} imports {to}")));
    }
    found
}

/// The modules of the shortest way from one back to itself.
fn circle_through<'a>(start: &'a str, graph: &'a Graph) -> Option<BTreeSet<&'a str>> {
    let (mut came_from, mut waiting) = (BTreeMap::new(), VecDeque::from([start]));
    while let Some(from) = waiting.pop_front() {
        if graph[from].contains(start) {
            return Some(
                std::iter::successors(Some(from), |module| came_from.get(module).copied()).collect(),
            );
        }
        for to in &graph[from] {
            came_from.entry(to.as_str()).or_insert_with(|| {
                waiting.push_back(to);
                from
            });
        }
    }
    None
}

fn circles(source: &Crate) -> Vec<String> {
    let graph = source.graph(false);
    let all: BTreeSet<_> = graph.keys().filter_map(|start| circle_through(start, &graph)).collect();
    all.into_iter().map(|circle| Vec::from_iter(circle).join(", ")).collect()
}

#[test]
fn the_page_lists_every_module_and_no_import_runs_against_its_order() {
    let (order, source) = (documented_order(), source());
    let graph = source.graph(true);
    let modules: BTreeSet<_> =
        graph.keys().map(|module| top(module)).filter(|name| !name.is_empty()).collect();
    assert_eq!(modules, order.iter().copied().collect());
    assert_eq!(imports_against(&order, &source), [""; 0]);
}

#[test]
fn no_files_form_a_circle() {
    let found = circles(&source());
    assert!(found.is_empty(), "these depend on each other:\n{}", found.join("\n"));
}

#[test]
fn every_way_to_name_an_item_is_seen() {
    let ways = [
        "use crate::high::Thing;",
        "use super::high::{self as other}; fn f() { other::make(); }",
        "use crate::high::*; fn f(_: Thing) {}",
        "fn f() { println!(\"{}\", crate::high::inner::make()); }",
        "fn f(_: &crate::Thing) {}",
    ];
    let with = |low: &'static str| {
        let files = BTreeMap::from([
            ("lib.rs", "mod low; mod high; pub use high::Thing;"),
            ("low.rs", low),
            ("high/mod.rs", "mod inner; pub use inner::{Thing, make};"),
            ("high/inner.rs", "pub struct Thing(crate::low::Part); pub fn make() {}"),
        ]);
        Crate::load(&|name| Some(format!("{} struct Part;", files.get(name)?)))
    };
    for way in ways {
        assert_eq!(imports_against(&["low", "high"], &with(way)), ["low imports high::inner"], "{way}");
        assert_eq!(circles(&with(way)), ["high::inner, low"], "{way}");
    }
    assert_eq!(circles(&with("#[cfg(test)] mod tests { use crate::Thing; }")), [""; 0]);
}
