//! The names in a module or block that may hide a crate of the same name.

use super::cursor::cursors;
use super::imports::{self, Import};
use super::tokens::Token;
use std::collections::BTreeMap;

#[derive(Default)]
pub struct Declared {
    pub names: BTreeMap<String, Declaration>,
    /// The last name in the path of each glob, with whether the glob is `pub`.
    pub globs: BTreeMap<String, bool>,
}

pub struct Declaration {
    pub is_public: bool,
    /// It comes by its own name from outside the standard library, and may be anything.
    pub is_plain_import: bool,
}

impl Declared {
    pub fn of(tokens: &[Token]) -> Self {
        let mut declared = Self::default();
        for at in cursors(tokens) {
            let is_public = matches!(at.previous(), "pub" | "(");
            if matches!(at.text(), "mod" | "struct" | "enum" | "type" | "trait") {
                let declaration = Declaration { is_public, is_plain_import: false };
                declared.names.insert(at.next().into(), declaration);
            } else if at.is_use() {
                for import in imports::list(at) {
                    declared.add_import(&import, is_public);
                }
            }
        }
        declared
    }

    fn add_import(&mut self, import: &Import, is_public: bool) {
        let Some((&first, &last)) = import.path.first().zip(import.path.last()) else { return };
        match import.name {
            None => _ = self.globs.insert(last.into(), is_public),
            Some(name) if name != first => {
                let is_plain_import = name == last && !matches!(first, "std" | "core" | "alloc");
                self.names.entry(name.into()).or_insert(Declaration { is_public, is_plain_import });
            }
            Some(_) => {}
        }
    }
}
