//! A solution and its libraries as source text.

use crate::cargo::graph::{Crate, CrateId};
use crate::cargo::licence;
use crate::passes::flatten::flatten;
use crate::passes::link::link;
use crate::passes::outline::outline;
use anyhow::{Context, Result, ensure};
use std::collections::btree_map::Entry;
use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;

#[derive(Clone)]
pub struct Program {
    pub solution: String,
    pub libraries: Vec<Library>,
    pub needs_alloc: bool,
}

#[derive(Clone)]
pub struct Library {
    pub module: String,
    pub notice: String,
    /// What goes inside `mod <module> { ... }`.
    pub body: String,
    /// The modules of the libraries that it names.
    pub uses: Vec<String>,
}

/// Where a [`Program`] came from.
#[derive(Default)]
pub struct Sources {
    pub files: Vec<PathBuf>,
    /// The judge's own crates that it names.
    pub provided: BTreeSet<CrateId>,
}

impl Program {
    /// Loads the solution, which is first in `crates`, and every crate that it names in turn.
    pub fn load(crates: &[Crate]) -> Result<(Self, Sources)> {
        let (mut texts, mut outlines, mut sources) =
            (BTreeMap::new(), BTreeMap::new(), Sources::default());
        let mut waiting = vec![0];
        while let Some(id) = waiting.pop() {
            let krate = &crates[id];
            if krate.is_provided {
                sources.provided.insert(id);
            } else if let Entry::Vacant(entry) = outlines.entry(id) {
                let refusal = || format!("cannot inline `{}`", krate.package.name);
                let text = inlinable(krate)
                    .and_then(|()| flatten(krate, &mut sources.files))
                    .with_context(refusal)?;
                let outline = outline(id, krate, &text).with_context(refusal)?;
                waiting.extend(&outline.uses);
                entry.insert(outline);
                texts.insert(id, text);
            }
        }
        let library = |(&id, text): (&CrateId, &String)| {
            Ok(Library {
                module: crates[id].module.clone(),
                notice: licence::notice(&crates[id]),
                body: link(id, crates, &outlines, text)?,
                uses: outlines[&id].uses.iter().map(|&id| crates[id].module.clone()).collect(),
            })
        };
        let program = Self {
            solution: link(0, crates, &outlines, &texts[&0])?,
            libraries: texts.iter().skip(1).map(library).collect::<Result<_>>()?,
            needs_alloc: outlines.values().any(|outline| outline.needs_alloc)
                && !outlines[&0].needs_alloc,
        };
        Ok((program, sources))
    }

    /// The same program, with `rewrite` applied to each library.
    pub fn with_libraries(&self, rewrite: fn(&str) -> Result<String>) -> Result<Self> {
        let mut program = self.clone();
        for library in &mut program.libraries {
            library.body = rewrite(&library.body)?;
        }
        Ok(program)
    }

    /// The single file.
    pub fn text(&self) -> String {
        self.solution.clone() + &self.library_text().0
    }

    /// What follows the solution, and where each library's body starts in that.
    pub fn library_text(&self) -> (String, Vec<usize>) {
        let (mut text, mut starts) = (String::new(), Vec::new());
        if self.needs_alloc && self.libraries.iter().any(|library| library.body.contains("alloc")) {
            text += "\n#[allow(warnings)]\nextern crate alloc;\n";
        }
        for Library { module, notice, body, .. } in &self.libraries {
            text += &format!("\n{notice}#[allow(warnings)]\nmod {module} {{\n");
            starts.push(text.len());
            text += &format!("{body}}}\n");
        }
        (text, starts)
    }
}

fn inlinable(krate: &Crate) -> Result<()> {
    ensure!(!krate.is_proc_macro, "it is a procedural macro");
    ensure!(krate.package.links.is_none(), "it links to a native library");
    Ok(())
}
