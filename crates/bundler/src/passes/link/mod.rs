//! Takes a flattened crate, and gives text that means the same as a module of one file.
//!
//! Each library becomes `mod <name>` at the root. [`nest`] moves what refers to its own root,
//! [`paths`] points other crates' names at their modules, and [`macros`] keeps exported macros
//! apart. In the solution, little but imports changes. It relies on the outline of every crate that
//! the text names, and on [`name_modules`].

mod macros;
pub mod nest;
mod paths;

use super::outline::Outlines;
use crate::krate::{Crate, CrateId, Role};
use crate::syntax::edits::Edits;
use crate::syntax::tokens;
use anyhow::Result;
use std::collections::BTreeSet;

pub fn link(id: CrateId, crates: &[Crate], outlines: &Outlines, source: &str) -> Result<String> {
    let tokens = tokens::lex(source)?.0;
    let mut edits = Edits::new(source, &tokens);
    let names = paths::crate_names(id, crates, outlines);
    if !crates[id].is_solution() {
        nest::nest(&crates[id], &names, &tokens, &mut edits);
    }
    paths::link_paths(&crates[id], &names, outlines, &tokens, &mut edits);
    macros::link_macros(id, crates, outlines, &tokens, &mut edits);
    Ok(edits.apply())
}

/// Gives each library a module whose name means nothing else at the root.
pub fn name_modules(crates: &mut [Crate], outlines: &Outlines) {
    let provided = crates.iter().filter(|krate| krate.role == Role::Provided);
    let mut taken: BTreeSet<_> = provided.map(|krate| krate.module.clone()).collect();
    let solution = &outlines.0[&0];
    for &id in outlines.0.keys().skip(1) {
        let means_something_else = |name: &String| match crates[0].dependencies.get(name) {
            Some(&named) if named == id => outlines.hides(&solution.modules[0].1, name),
            _ => solution.heads.contains(name),
        };
        let mut name = crates[id].module.clone();
        while taken.contains(&name) || means_something_else(&name) {
            name.push('_');
        }
        taken.insert(name.clone());
        crates[id].module = name;
    }
}
