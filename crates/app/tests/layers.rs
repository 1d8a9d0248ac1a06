//! The page's layers, as `docs/architecture.md` draws them, checked against its source.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use proc_macro2::{TokenStream, TokenTree};

/// Imports point down this list.
const LAYERS: [&str; 7] = [
    "shell", "screens", "widgets", "map", "controls", "services", "browser",
];
const BROWSER_CRATES: [&str; 7] = [
    "web_sys",
    "js_sys",
    "gloo",
    "gloo_file",
    "wasm_bindgen",
    "wasm_bindgen_futures",
    "serde_wasm_bindgen",
];

/// A path from the crate's root, such as `["services", "route", "Route"]`.
type Item = Vec<String>;

struct Source {
    /// From `src/`.
    file: String,
    module: Item,
    /// Every name in the code, but none from comments or strings. An enum's variant is left out.
    names: BTreeSet<String>,
    /// What it reaches through `crate::` and `super::`.
    imports: BTreeSet<Item>,
}

impl Source {
    fn parse(file: &str, code: &str) -> Self {
        let parts = file.trim_end_matches(".rs").split('/');
        let module: Item = parts
            .filter(|part| !["mod", "lib"].contains(part))
            .map(Into::into)
            .collect();
        let mut source = Self {
            file: file.into(),
            module: module.clone(),
            names: BTreeSet::new(),
            imports: BTreeSet::new(),
        };
        source.scan(code.parse().expect("the source compiles"), &module);
        source
    }

    fn scan(&mut self, code: TokenStream, module: &[String]) {
        let tokens: Vec<TokenTree> = code.into_iter().collect();
        let word_before = |at: usize, distance| {
            at.checked_sub(distance)
                .map(|at| tokens[at].to_string())
                .unwrap_or_default()
        };
        for (at, token) in tokens.iter().enumerate() {
            match token {
                TokenTree::Group(group) if word_before(at, 2) == "mod" => {
                    self.scan(group.stream(), &[module, &[word_before(at, 1)]].concat());
                }
                TokenTree::Group(group) => self.scan(group.stream(), module),
                TokenTree::Ident(name) => {
                    let follows_path = word_before(at, 1) == ":" && word_before(at, 2) == ":";
                    if !follows_path && (name == "crate" || name == "super") {
                        follow(&tokens[at..], module.to_vec(), &mut self.imports);
                    }
                    if !(follows_path && word_before(at, 3).starts_with(char::is_uppercase)) {
                        self.names.insert(name.to_string());
                    }
                }
                _ => {}
            }
        }
    }

    fn layer(&self) -> &str {
        self.module.first().map_or("", String::as_str)
    }
}

/// Collects the items named by the path, or tree of paths, that `tokens` start with.
fn follow(tokens: &[TokenTree], mut item: Item, items: &mut BTreeSet<Item>) {
    let is =
        |token: &TokenTree, mark| matches!(token, TokenTree::Punct(it) if it.as_char() == mark);
    match tokens.first() {
        Some(TokenTree::Group(branches)) => {
            let branches: Vec<_> = branches.stream().into_iter().collect();
            for branch in branches
                .split(|token| is(token, ','))
                .filter(|branch| !branch.is_empty())
            {
                follow(branch, item.clone(), items);
            }
            return;
        }
        Some(TokenTree::Ident(name)) if name == "crate" => item.clear(),
        Some(TokenTree::Ident(name)) if name == "super" => drop(item.pop()),
        Some(TokenTree::Ident(name)) if name != "self" => item.push(name.to_string()),
        _ => {}
    }
    match tokens {
        [_, first, second, rest @ ..] if is(first, ':') && is(second, ':') => {
            follow(rest, item, items);
        }
        _ => drop(items.insert(item)),
    }
}

fn read_folder(folder: &Path, sources: &mut Vec<Source>) {
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        if path.is_dir() {
            read_folder(&path, sources);
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            let file = path
                .strip_prefix("src")
                .unwrap()
                .to_string_lossy()
                .replace('\\', "/");
            sources.push(Source::parse(&file, &fs::read_to_string(&path).unwrap()));
        }
    }
}

/// Each breach of a rule, as the file and what it does.
fn faults(sources: &[Source]) -> BTreeSet<(&str, String)> {
    let rank = |layer: &str| LAYERS.iter().position(|known| *known == layer);
    let reach = reach_among_services(sources);
    let mut faults = BTreeSet::new();
    for source in sources {
        let mut fault = |what: String| faults.insert((source.file.as_str(), what));
        let (layer, own) = (source.layer(), source.module.get(1));
        if rank(layer).is_none() && source.file != "lib.rs" {
            fault("is in no layer".into());
        }

        let mut banned = vec!["thread_local"];
        if layer != "browser" && source.file != "lib.rs" {
            banned.extend(BROWSER_CRATES);
        }
        // A test may play a game to get something to draw.
        if ["widgets", "map", "controls"].contains(&layer) && !source.file.ends_with("tests.rs") {
            banned.extend(["Game", "Session"]);
        }
        for name in banned
            .into_iter()
            .filter(|name| source.names.contains(*name))
        {
            fault(format!("names {name}"));
        }

        for import in source.imports.iter().filter(|import| !import.is_empty()) {
            let other = import
                .get(1)
                .filter(|&other| import[0] == layer && own.is_some_and(|own| own != other));
            if rank(&import[0]) < rank(layer) {
                fault(format!("imports upwards from {}", import[0]));
            } else if let (Some(own), Some(other)) = (own, other) {
                if layer == "screens" {
                    fault(format!("imports the screen {other}"));
                } else if layer == "services" && reach.contains(&(other, own)) {
                    fault(format!("is in a cycle with {other}"));
                }
            }
        }
    }
    faults
}

/// The pairs of services of which the first imports the second, by however long a chain.
fn reach_among_services(sources: &[Source]) -> BTreeSet<(&String, &String)> {
    let mut direct: BTreeMap<&String, BTreeSet<&String>> = BTreeMap::new();
    for source in sources {
        if let Some(own) = service_of(&source.module) {
            direct
                .entry(own)
                .or_default()
                .extend(source.imports.iter().filter_map(service_of));
        }
    }
    let mut reach = BTreeSet::new();
    for &start in direct.keys() {
        let mut due = vec![start];
        while let Some(from) = due.pop() {
            let next = direct.get(from).into_iter().flatten();
            due.extend(next.filter(|&&to| reach.insert((start, to))));
        }
    }
    reach
}

fn service_of(item: &Item) -> Option<&String> {
    item.get(1).filter(|_| item[0] == "services")
}

#[test]
fn the_page_keeps_to_its_layers() {
    let mut sources = Vec::new();
    read_folder(Path::new("src"), &mut sources);
    assert!(sources.iter().any(|source| source.layer() == "shell"));
    let lines: Vec<_> = faults(&sources)
        .iter()
        .map(|(file, what)| format!("{file} {what}"))
        .collect();
    assert!(lines.is_empty(), "\n{}", lines.join("\n"));
}

#[test]
fn every_kind_of_breach_is_found_however_it_is_spelt() {
    let sources = [
        (
            "browser/a.rs",
            "use gloo::utils; use crate::{browser::b, map::{Map, Atlas}};",
        ),
        (
            "controls/a.rs",
            "fn f(game: &kamionem::Game) { thread_local! {} }",
        ),
        (
            "map/a.rs",
            "/* Game */ fn f() { go(Route::Game(id), \"js_sys\"); web_sys::window(); }",
        ),
        (
            "screens/home/a.rs",
            "use super::b; fn f() { super::super::setup::g() }",
        ),
        (
            "services/a.rs",
            "use super::b::B; mod tests { use super::d; }",
        ),
        ("services/b/mod.rs", "use crate::services::c;"),
        ("services/c.rs", "use super::{a, d};"),
        ("services/d.rs", "use crate::browser;"),
        ("stray.rs", ""),
    ]
    .map(|(file, code)| Source::parse(file, code));
    let found: Vec<_> = faults(&sources)
        .iter()
        .map(|(file, what)| format!("{file} {what}"))
        .collect();
    assert_eq!(
        found,
        [
            "browser/a.rs imports upwards from map",
            "controls/a.rs names Game",
            "controls/a.rs names thread_local",
            "map/a.rs names web_sys",
            "screens/home/a.rs imports the screen setup",
            "services/a.rs is in a cycle with b",
            "services/b/mod.rs is in a cycle with c",
            "services/c.rs is in a cycle with a",
            "stray.rs is in no layer",
        ]
    );
}
