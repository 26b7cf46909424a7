//! Takes a linked program, and gives the single file: the solution, then a module for each library.

use crate::sources::{Library, Sources};
use crate::syntax::cursor::descendants;
use crate::syntax::{imports, tokens};
use anyhow::Result;
use itertools::Itertools;
use std::ops::Range;

const ORIGIN: &str = "from Grid problems in Rust, (c) 2026 The grid-io authors, MIT licence";

pub struct File {
    pub text: String,
    /// Where each library's body is.
    bodies: Vec<Range<usize>>,
}

impl File {
    /// A library's body. For the solution, nothing.
    pub fn body(&self, unit: usize) -> &str {
        unit.checked_sub(1).map_or("", |position| &self.text[self.bodies[position].clone()])
    }

    /// The unit that holds a position of the file, and where that unit starts.
    pub fn unit_at(&self, offset: usize) -> (usize, usize) {
        let library = (1..).zip(&self.bodies).find(|(_, body)| body.contains(&offset));
        library.map_or((0, 0), |(unit, body)| (unit, body.start))
    }
}

pub fn assemble(program: &Sources) -> Result<File> {
    let (before, after) = program.solution.split_at(place_for_libraries(program)?);
    let (mut text, mut bodies) = (before.to_owned(), Vec::new());
    if program.needs_alloc && program.libraries.iter().any(|it| it.body.contains("alloc")) {
        text += "\n#[allow(warnings)]\nextern crate alloc;\n";
    }
    let ours = program.libraries.iter().filter(|it| it.notice.is_none());
    let ours = ours.map(|library| format!("`{}`", library.module)).join(" and ");
    if !ours.is_empty() {
        text += &format!("\n// {ours}: {ORIGIN}");
    }
    for library in &program.libraries {
        let Library { notice, module, allowed, .. } = library;
        let allowed: String = allowed.iter().map(|lint| format!(", {lint}")).collect();
        let notice = notice.as_deref().unwrap_or_default();
        text += &format!("\n{notice}#[allow(warnings{allowed})]\npub mod {module} {{\n");
        bodies.push(text.len()..text.len() + library.body.len());
        text += &library.body;
        text += "}\n";
    }
    Ok(File { text: text + after, bodies })
}

/// A `macro_rules!` applies to all the text after it. So if the solution defines a macro with the
/// name of one that a library calls, the libraries go first.
fn place_for_libraries(program: &Sources) -> Result<usize> {
    let tokens = tokens::lex(&program.solution)?.0;
    let definitions = descendants(&tokens).into_iter().filter_map(|at| at.macro_definition());
    let mut calls =
        definitions.flat_map(|it| [format!("{}!", it.name.text), format!("{} !", it.name.text)]);
    let is_captured = calls.any(|call| program.libraries.iter().any(|it| it.body.contains(&call)));
    Ok(match imports::first_item(&tokens) {
        Some(first) if is_captured => first.range.start,
        _ => program.solution.len(),
    })
}
