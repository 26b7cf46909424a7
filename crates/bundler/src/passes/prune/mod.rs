//! Drops the code that a solution cannot reach.
//!
//! Takes a linked program, and gives the same with items, methods and imports cut out. It relies on
//! `link` having turned every path to another crate into a path within the file.
//!
//! [`split`] cuts the program into the nodes of an [`index`], [`mentions`] says what each one's text
//! refers to, [`resolve`] follows those names, [`rules`] and [`scopes`] say what is needed without
//! being named, and [`live`] spreads from the roots.
//!
//! There are no types here, so a method is matched by its name and its number of arguments. Cutting
//! too much can leave a file that compiles and means something else, so when in doubt, code stays.

mod arity;
mod index;
mod live;
mod locals;
mod macros;
mod mentions;
mod resolve;
mod roots;
mod rules;
mod scopes;
mod split;
mod types;

pub use roots::Roots;

use crate::sources::{Library, Sources};
use crate::syntax::edits::Edits;
use crate::syntax::imports;
use crate::syntax::tokens::{self, Token};
use anyhow::Result;
use index::{Index, Kind, Unit};
use itertools::Itertools;

/// How far pruning goes.
#[derive(Clone, Copy, PartialEq)]
pub enum Pruning {
    /// Items, and the methods within them.
    Members,
    /// Whole items, and none that a macro writes.
    Items,
    Nothing,
}

pub fn prune(program: &Sources, roots: Roots, pruning: Pruning) -> Result<Sources> {
    if pruning == Pruning::Nothing {
        return Ok(program.clone());
    }
    let sources = program.texts().collect_vec();
    let (mut tokens, mut files) = (Vec::new(), Vec::new());
    for source in &sources {
        let (lexed, stream) = tokens::lex(source)?;
        tokens.push(lexed);
        files.push(tokens::parse(stream)?);
    }
    let mut index = split::split(program, &files, &tokens);
    index.resolve_globs();
    macros::expand_invocations(&mut index);
    let live = live::find(&index, roots, pruning);

    let text = |unit: Unit| remove_dead(&index, &live, unit, sources[unit], &tokens[unit]);
    let needed = (1..).zip(&program.libraries).filter(|&(unit, _)| live[index.units[unit].root]);
    let libraries = needed.map(|(unit, library)| Library { body: text(unit), ..library.clone() });
    Ok(Sources { solution: text(0), libraries: libraries.collect(), ..*program })
}

fn remove_dead(index: &Index, live: &[bool], unit: Unit, source: &str, tokens: &[Token]) -> String {
    let mut edits = Edits::new(source, tokens);
    let nodes = index.nodes.iter().zip(live);
    let nodes = nodes.filter(|(node, _)| node.unit == unit && !node.tokens.is_empty());
    // The imports of one statement share its tokens.
    for (range, group) in &nodes.chunk_by(|(node, _)| node.range()) {
        let (nodes, keep): (Vec<_>, Vec<bool>) = group.map(|(node, &live)| (node, live)).unzip();
        if !keep.contains(&true) {
            edits.remove_item(range);
        } else if let Kind::Import(_) = nodes[0].kind {
            for keyword in imports::statements(nodes[0].tokens) {
                imports::retain(&mut edits, keyword, &keep);
            }
        }
    }
    format!("{}\n", edits.apply().trim_end())
}
