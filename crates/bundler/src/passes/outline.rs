//! What the rest of a bundle needs to know of one crate's flattened text.

use crate::cargo::graph::{Crate, CrateId};
use crate::syntax::tokens::{self, Cursor, descendants};
use anyhow::Result;
use std::collections::{BTreeMap, BTreeSet};

#[derive(Default)]
pub struct Outline {
    /// The macros that it exports.
    pub macros: BTreeSet<String>,
    /// The dependencies that it really names.
    pub uses: BTreeSet<CrateId>,
    /// The crates of its `#[macro_use] extern crate`s.
    pub macro_uses: Vec<CrateId>,
    /// Names given by `extern crate a as b`, where `a` may be `self`.
    pub aliases: BTreeMap<String, CrateId>,
    /// The same for `alloc`, `core` and `std`, each with the path that it stands for.
    pub std_aliases: BTreeMap<String, String>,
    /// Whether it has `extern crate alloc`, which only the root can put in scope everywhere.
    pub needs_alloc: bool,
}

pub fn outline(id: CrateId, krate: &Crate, source: &str) -> Result<Outline> {
    let mut outline = Outline::default();
    for at in descendants(&tokens::lex(source)?.0) {
        let named = heads_path(at) || matches!(at.text(-1), "use" | "crate") || at.text(1) == "as";
        outline.uses.extend(krate.dependencies.get(at.text(0)).filter(|_| named));
        match (at.text(0), at.text(1), at.text(2)) {
            ("macro_rules", "!", name) if at.has_attribute("macro_export") => {
                outline.macros.insert(name.into());
            }
            ("extern", "crate", name @ ("alloc" | "core" | "std")) => {
                outline.needs_alloc |= name == "alloc";
                // `core as std` needs nothing, as the real `std` is there.
                if at.text(3) == "as" && at.text(4) != "std" {
                    outline.std_aliases.insert(at.text(4).into(), format!("::{name}"));
                }
            }
            ("extern", "crate", name) => {
                let named =
                    krate.dependencies.get(name).copied().or((name == "self").then_some(id));
                outline.macro_uses.extend(named.filter(|_| at.has_attribute("macro_use")));
                outline
                    .aliases
                    .extend(named.filter(|_| at.text(3) == "as").map(|id| (at.text(4).into(), id)));
            }
            _ => {}
        }
    }
    Ok(outline)
}

/// Whether this word is the first of several in a path, as a crate's name would be.
pub fn heads_path(at: Cursor) -> bool {
    let first = match at.text(-1) {
        "$" => false,
        "::" => follows_root(at),
        _ => true,
    };
    first && at.text(1) == "::" && at.text(2) != "<"
}

/// Whether this word follows the `::` that opens a path.
pub fn follows_root(at: Cursor) -> bool {
    let after_arrow = at.text(-2) == ">" && matches!(at.text(-3), "-" | "=");
    let continues = at.get(-2).is_some_and(|token| token.is_name() || token.text == ">");
    at.text(-1) == "::" && (after_arrow || !continues)
}
