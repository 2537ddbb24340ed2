//! Which source file depends on which, with re-exports followed to the file that defines the name.

use std::collections::{BTreeMap, BTreeSet};

use proc_macro2::{TokenStream, TokenTree};
use quote::ToTokens;
use syn::{Item, UseTree, Visibility};

type Path = Vec<String>;

/// For each module, such as `cli::input`, those that it depends on.
pub type Graph = BTreeMap<String, BTreeSet<String>>;

#[derive(Default)]
struct Module {
    defined: BTreeSet<String>,
    imported: BTreeMap<String, Path>,
    globs: Vec<Path>,
    /// Its private imports, and every path in its code.
    mentioned: Vec<Path>,
    exported: Vec<Path>,
}

pub struct Crate(BTreeMap<Path, Module>);

impl Crate {
    /// `read` gives a file under `src`. Code that only tests compile is left out.
    pub fn load(read: &dyn Fn(&str) -> Option<String>) -> Self {
        let mut all = Self(BTreeMap::new());
        all.add(Vec::new(), syn::parse_file(&read("lib.rs").unwrap()).unwrap().items, read);
        all
    }

    fn add(&mut self, path: Path, items: Vec<Item>, read: &dyn Fn(&str) -> Option<String>) {
        let mut module = Module::default();
        for item in items.into_iter().filter(|item| !is_for_tests(item)) {
            match item {
                Item::Mod(child) => {
                    let path = [&path[..], &[child.ident.to_string()]].concat();
                    let items = child.content.map(|(_, items)| items).unwrap_or_else(|| {
                        let text = [".rs", "/mod.rs"].iter().find_map(|end| read(&(path.join("/") + end)));
                        syn::parse_file(&text.unwrap())
                            .unwrap_or_else(|error| panic!("{path:?}: {error}"))
                            .items
                    });
                    self.add(path, items, read);
                }
                Item::Use(import) => {
                    module.import(&import.tree, &[], matches!(import.vis, Visibility::Inherited))
                }
                code => {
                    module.defined.extend(names_in(&code));
                    collect_paths(code.to_token_stream(), &mut module.mentioned);
                }
            }
        }
        self.0.insert(path, module);
    }

    /// `None` for a name from another crate, or a local one.
    fn home_of(&self, from: &[String], path: &[String]) -> Option<Path> {
        let Some((name, rest)) = path.split_first() else { return Some(from.to_vec()) };
        let (module, child) = (&self.0[from], [from, std::slice::from_ref(name)].concat());
        match name.as_str() {
            "crate" => self.home_of(&[], rest),
            "self" => self.home_of(from, rest),
            "super" => self.home_of(from.split_last()?.1, rest),
            _ if !rest.is_empty() && self.0.contains_key(&child) => self.home_of(&child, rest),
            _ if module.defined.contains(name) => Some(from.to_vec()),
            _ if module.imported.contains_key(name) => {
                self.home_of(from, &[&module.imported[name], rest].concat())
            }
            _ => {
                let is_ours = |glob: &&Path| ["crate", "self", "super"].contains(&glob[0].as_str());
                module
                    .globs
                    .iter()
                    .filter(is_ours)
                    .find_map(|glob| self.home_of(from, &[glob, path].concat()))
            }
        }
    }

    /// A module that only passes a name on does not depend on it, unless `counts_exports`.
    pub fn graph(&self, counts_exports: bool) -> Graph {
        let edges = |(from, module): (&Path, &Module)| {
            let paths = module.mentioned.iter().chain(module.exported.iter().filter(|_| counts_exports));
            let homes = paths.filter_map(|path| self.home_of(from, path)).filter(|home| home != from);
            (from.join("::"), homes.map(|home| home.join("::")).collect())
        };
        self.0.iter().map(edges).collect()
    }
}

impl Module {
    fn import(&mut self, tree: &UseTree, prefix: &[String], is_private: bool) {
        let with = |name: &syn::Ident| [prefix, &[name.to_string()]].concat();
        let (name, mut path) = match tree {
            UseTree::Path(path) => return self.import(&path.tree, &with(&path.ident), is_private),
            UseTree::Group(group) => {
                return group.items.iter().for_each(|tree| self.import(tree, prefix, is_private));
            }
            UseTree::Glob(_) => return self.globs.push(prefix.to_vec()),
            UseTree::Name(name) => (&name.ident, with(&name.ident)),
            UseTree::Rename(rename) => (&rename.rename, with(&rename.ident)),
        };
        path.pop_if(|last| last == "self");
        let name = if name == "self" { path[path.len() - 1].clone() } else { name.to_string() };
        if path[0] != name {
            self.imported.insert(name, path.clone());
        }
        if is_private { &mut self.mentioned } else { &mut self.exported }.push(path);
    }
}

fn is_for_tests(item: &Item) -> bool {
    let tokens: String = item.to_token_stream().to_string().split_whitespace().collect();
    ["#[cfg(test)]", "#[cfg(any(test,", "#[cfg(fuzzing)]"].iter().any(|start| tokens.starts_with(start))
}

fn names_in(item: &Item) -> Vec<String> {
    let name = match item {
        Item::Const(item) => &item.ident,
        Item::Enum(item) => &item.ident,
        Item::Fn(item) => &item.sig.ident,
        // A macro of ours declares its types by name.
        Item::Macro(item) => {
            let tokens: Vec<_> = item.mac.tokens.to_string().split_whitespace().map(str::to_owned).collect();
            let declared = tokens.windows(2).filter(|pair| ["enum", "struct"].contains(&pair[0].as_str()));
            return declared
                .map(|pair| pair[1].clone())
                .chain(item.ident.iter().map(ToString::to_string))
                .collect();
        }
        Item::Static(item) => &item.ident,
        Item::Struct(item) => &item.ident,
        Item::Trait(item) => &item.ident,
        Item::Type(item) => &item.ident,
        _ => return Vec::new(),
    };
    vec![name.to_string()]
}

/// Goes by tokens, so that the arguments of macros count too.
fn collect_paths(tokens: TokenStream, paths: &mut Vec<Path>) {
    let mut punctuation = String::new();
    for token in tokens {
        match &token {
            TokenTree::Punct(sign) => {
                punctuation.push(sign.as_char());
                continue;
            }
            TokenTree::Ident(name) if punctuation == "::" => paths.last_mut().unwrap().push(name.to_string()),
            // A field, a method, or the path of a visibility names no item.
            TokenTree::Ident(_) if punctuation == "." => {}
            TokenTree::Group(group) if is_visibility(&group.stream().to_string()) => {}
            TokenTree::Ident(name) => paths.push(vec![name.to_string()]),
            TokenTree::Group(group) => collect_paths(group.stream(), paths),
            TokenTree::Literal(_) => {}
        }
        punctuation.clear();
    }
}

fn is_visibility(text: &str) -> bool {
    matches!(text, "crate" | "super") || text.starts_with("in ")
}
