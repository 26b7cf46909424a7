//! Drops the parts of `grid-io` that pruning must keep, but that the compiler finds no use for.
//!
//! By names alone, any `.iter()` keeps `Grid::iter`, and a grid always keeps its operators and its
//! printing. The compiler knows better: it makes code only for the functions that are called.
//!
//! Code that stays but is never called must still compile, so it keeps every method that it names.
//! It may need an operator too. The result can therefore fail to compile, and must be checked.

mod called;
mod functions;

use super::prune::{Pruning, Roots, prune};
use crate::krate::Crate;
use crate::sources::Sources;
use crate::syntax::cursor::{contains, cursors};
use crate::syntax::edits::Edits;
use crate::syntax::tokens::{self, Token, within};
use anyhow::Result;
use functions::{Function, functions};
use itertools::Itertools;
use std::collections::HashSet;

const LIBRARY: &str = "grid-io";

pub struct Trimmer<'a> {
    program: &'a Sources,
    /// Its number among the program's units.
    number: usize,
    library: Unit<'a>,
    callers: Vec<Unit<'a>>,
}

struct Unit<'a> {
    text: &'a str,
    tokens: Vec<Token<'a>>,
    functions: Vec<Function>,
}

impl<'a> Trimmer<'a> {
    /// `None` if the library is not there, or if a `cfg` may hide a call that the judge compiles.
    pub fn new(program: &'a Sources, crates: &[Crate]) -> Result<Option<Self>> {
        let texts = program.texts().collect_vec();
        let is_library = |&unit: &usize| crates[program.crate_of(unit)].package == LIBRARY;
        let Some(number) = (1..texts.len()).find(is_library) else { return Ok(None) };
        let can_call =
            |&unit: &usize| unit != number && program.units_under(unit).contains(&number);

        let library = Unit::new(texts[number])?;
        let callers = (0..texts.len()).filter(can_call).map(|unit| Unit::new(texts[unit]));
        let callers: Vec<_> = callers.try_collect()?;
        let has_cfg = library.has_cfg() || callers.iter().any(Unit::has_cfg);
        Ok((!has_cfg).then_some(Self { program, number, library, callers }))
    }

    /// `compiled` is the program in LLVM's text form. It may be less pruned.
    pub fn trim(&self, compiled: &str) -> Result<Sources> {
        let called = called::functions(compiled);
        let is_called = |function: &Function| called.contains(&function.name);
        let Unit { text, tokens, functions } = &self.library;

        let mut named = HashSet::new();
        self.library.add_members(|it| is_called(it) || it.spare.is_some(), &mut named);
        for caller in &self.callers {
            caller.add_members(is_called, &mut named);
        }
        let mut idle = functions.iter().filter(|it| !is_called(it)).collect_vec();
        while let Some(position) = idle.iter().position(|it| it.name.is_method_among(&named)) {
            add_members(within(tokens, &idle.swap_remove(position).body), &[], &mut named);
        }

        let mut edits = Edits::new(text, tokens);
        for item in idle.into_iter().filter_map(|function| function.spare.clone()) {
            edits.remove_item(item);
        }
        let mut program = self.program.clone();
        program.libraries[self.number - 1].body = edits.apply();
        prune(&program, Roots::WholeSolution, Pruning::Members)
    }
}

impl<'a> Unit<'a> {
    fn new(text: &'a str) -> Result<Self> {
        let (tokens, stream) = tokens::lex(text)?;
        Ok(Self { text, tokens, functions: functions(&tokens::parse(stream)?) })
    }

    fn has_cfg(&self) -> bool {
        contains(&self.tokens, "cfg") || contains(&self.tokens, "cfg_attr")
    }

    fn add_members(&self, is_skipped: impl Fn(&Function) -> bool, names: &mut HashSet<&'a str>) {
        let skipped = self.functions.iter().filter(|it| is_skipped(it)).map(|it| it.body.start);
        add_members(&self.tokens, &skipped.collect_vec(), names);
    }
}

/// Adds each name that follows a `.` or a `::`, except in the groups that start at `skipped`.
fn add_members<'a>(tokens: &[Token<'a>], skipped: &[usize], names: &mut HashSet<&'a str>) {
    for at in cursors(tokens).filter(|at| !skipped.contains(&at.token().range.start)) {
        if matches!(at.previous(), "." | "::") {
            names.insert(at.text());
        }
        add_members(&at.token().inner, skipped, names);
    }
}
