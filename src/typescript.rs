//! Generates the JavaScript package's types from the Rust ones.
//!
//! The result is committed, so that a change to what JavaScript sees shows in review.

use std::{collections::BTreeMap, env, fs};

use ts_rs::{Config, TS, TypeVisitor};

use crate::{Action, Event, Player, Preset, RuleError, Tour, edition::EditionFile, game::Snapshot};

const PATH: &str = "crates/js/package/types.d.ts";
const COMMAND: &str = "KAMIONEM_BLESS=1 cargo test --lib typescript";

/// The declaration of each type visited and of all that it mentions, by name.
#[derive(Default)]
struct Declarations(BTreeMap<String, String>);

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        let config = Config::default();
        let is_built_in = T::output_path().is_none();
        if is_built_in || self.0.contains_key(&T::ident(&config)) {
            return;
        }
        let docs = T::docs().map(summary).unwrap_or_default();
        let declaration = format!("{docs}export {}\n", T::decl(&config));
        self.0.insert(T::ident(&config), declaration);
        T::visit_dependencies(self);
    }
}

fn generate() -> String {
    let mut declarations = Declarations::default();
    declarations.visit::<Action>();
    declarations.visit::<EditionFile>();
    declarations.visit::<Event>();
    declarations.visit::<Player>();
    declarations.visit::<Preset>();
    declarations.visit::<RuleError>();
    declarations.visit::<Snapshot>();
    declarations.visit::<Tour>();
    let mut text = format!("// Generated from the Rust types by `{COMMAND}`.\n");
    for declaration in declarations.0.values() {
        text.push('\n');
        text.push_str(&declaration.replace(" \n", "\n"));
    }
    text
}

/// The first paragraph of a doc comment. The others speak of Rust, and hold its examples.
fn summary(docs: String) -> String {
    match docs.split_once(" *\n") {
        Some((first, _)) => format!("{first} */\n"),
        None => docs,
    }
}

#[test]
fn the_committed_types_are_current() {
    let generated = generate();
    if env::var_os("KAMIONEM_BLESS").is_some() {
        fs::write(PATH, &generated).unwrap();
    }
    let committed = fs::read_to_string(PATH).unwrap().replace("\r\n", "\n");
    assert!(committed == generated, "{PATH} is stale; run `{COMMAND}`");
}
