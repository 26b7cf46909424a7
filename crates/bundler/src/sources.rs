//! A solution and its libraries as source text.

use crate::krate::CrateId;
use anyhow::Result;
use itertools::Itertools;
use std::iter;

/// Its units are numbered: 0 is the solution, and the libraries follow in order.
#[derive(Clone, Default)]
pub struct Sources {
    pub solution: String,
    pub libraries: Vec<Library>,
    pub needs_alloc: bool,
}

#[derive(Clone)]
pub struct Library {
    pub krate: CrateId,
    pub module: String,
    pub notice: Option<String>,
    /// What goes inside `mod <module> { ... }`.
    pub body: String,
    /// The crates that it names.
    pub uses: Vec<CrateId>,
    /// The lints that it must be spared, beside those that only warn.
    pub allowed: Vec<String>,
    /// Why it must not end up in the file. If it cannot even be read, its body is a stand-in.
    pub obstacle: Option<String>,
}

impl Sources {
    /// The text of each unit.
    pub fn texts(&self) -> impl Iterator<Item = &str> {
        let bodies = self.libraries.iter().map(|library| library.body.as_str());
        iter::once(self.solution.as_str()).chain(bodies)
    }

    pub fn crate_of(&self, unit: usize) -> CrateId {
        unit.checked_sub(1).map_or(0, |position| self.libraries[position].krate)
    }

    /// A unit and all those that it depends on.
    pub fn units_under(&self, unit: usize) -> Vec<usize> {
        if unit == 0 {
            return (0..=self.libraries.len()).collect();
        }
        let uses = &self.libraries[unit - 1].uses;
        let direct = (1..=self.libraries.len()).filter(|&it| uses.contains(&self.crate_of(it)));
        direct.flat_map(|it| self.units_under(it)).chain([unit]).unique().collect()
    }

    /// Spares the libraries these lints, which never applied to them in their own crates.
    pub fn allow_in_libraries(&mut self, lints: &[String]) {
        for library in &mut self.libraries {
            library.allowed.extend_from_slice(lints);
        }
        // No module can allow what is forbidden around it.
        self.solution = self.solution.replace("#![forbid(", "#![deny(");
    }

    /// The same program, with `rewrite` applied to each library.
    pub fn with_libraries(&self, rewrite: impl Fn(&str) -> Result<String>) -> Result<Self> {
        let mut program = self.clone();
        for library in &mut program.libraries {
            library.body = rewrite(&library.body)?;
        }
        Ok(program)
    }
}
