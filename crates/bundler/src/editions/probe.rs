//! The text that is linted: the file, with what it takes for rustc to see all that differs.

use super::if_let::IfLet;
use crate::syntax::cursor::{cursors, descendants};
use crate::syntax::edits::Edits;
use crate::syntax::imports;
use crate::syntax::shapes::is_plain_macro;
use crate::syntax::tokens::{self, Token};
use anyhow::Result;

/// Something to drop, in a form that a `const fn` allows.
///
/// rustc's lint for the temporaries of a block's last expression speaks only if the block has such a
/// variable, though they also meet the rest of the statement. And its lint for `if let` misses a
/// guard that is used through `Deref`, as in `cell.borrow().get(0)`. So blocks within a statement
/// get this variable, and each `if let` becomes the last expression of a block that has it.
const VARIABLE: &str = " let _probe = ::std::option::Option::<::std::cell::Ref<()>>::None; ";

/// What edition 2021 added to the prelude, for its code to compile beside that of 2018.
const PRELUDE: &str =
    "\nmod __prelude { pub use std::{convert::{TryFrom, TryInto}, iter::FromIterator}; }\n";
const IMPORT: &str = "use crate::__prelude::*; ";

pub struct Probed {
    pub text: String,
    /// With their places in the original text.
    pub if_lets: Vec<IfLet>,
    /// What went into the original, and where, in order.
    insertions: Vec<(usize, &'static str)>,
}

impl Probed {
    /// `lacks_prelude` says whether the code at a position is of 2021 or later, but linted as 2018.
    pub fn new(original: &str, lacks_prelude: impl Fn(usize) -> bool) -> Result<Self> {
        let tokens = tokens::lex(original)?.0;
        let all = descendants(&tokens);
        let mut insertions = Vec::new();

        let modules = all.iter().filter(|at| at.module_keyword().is_some());
        for module in modules.map(|at| &at.token().inner).chain([&tokens]) {
            let start = imports::first_item(module).map(|first| first.range.start);
            if let Some(start) = start.filter(|&start| lacks_prelude(start)) {
                insertions.push((start, IMPORT));
            }
        }
        let if_lets: Vec<_> = all.into_iter().filter_map(IfLet::at).collect();
        for IfLet { whole, .. } in &if_lets {
            insertions.extend([(whole.start, "{"), (whole.start, VARIABLE), (whole.end, "}")]);
        }
        let mut blocks = Vec::new();
        inner_blocks(&tokens, false, &mut blocks);
        insertions.extend(blocks.into_iter().map(|start| (start, VARIABLE)));
        insertions.sort_by_key(|&(position, _)| position);

        let mut edits = Edits::new(original, &tokens);
        for &(position, text) in &insertions {
            edits.insert(position, text);
        }
        edits.append(PRELUDE);
        Ok(Self { text: edits.apply(), if_lets, insertions })
    }

    /// Where a position of the probed text is in the original.
    pub fn original(&self, mut offset: usize) -> usize {
        for &(position, text) in &self.insertions {
            if position < offset {
                offset = offset.saturating_sub(text.len()).max(position);
            }
        }
        offset
    }
}

/// Adds where each block starts that is followed by more of its statement. `in_list` says that
/// `tokens` are the arguments of a call or the parts of a tuple.
fn inner_blocks(tokens: &[Token], in_list: bool, starts: &mut Vec<usize>) {
    for at in cursors(tokens) {
        let is_operand = match at.previous() {
            "match" | "in" | "+" | "-" | "*" | "/" => true,
            "=" => at.next() != ";",
            "" | "," => in_list,
            _ => false,
        };
        if at.text() == "{" && is_operand {
            starts.push(at.token().range.start + 1);
        }
        // In a macro, braces may be anything.
        if at.macro_definition().is_none() && at.called_macro().is_none_or(is_plain_macro) {
            inner_blocks(&at.token().inner, at.text() == "(", starts);
        }
    }
}
