//! Drops the code that a solution cannot reach.
//!
//! [`index`] splits the program into removable nodes, [`mentions`] says what each one's text refers
//! to, [`resolve`] follows those names, [`rules`] says what is needed without being named, and
//! [`live`] spreads from the roots.
//!
//! There are no types here, so a method is matched by its name alone. When in doubt, code stays;
//! and if that is not enough, the compiler says so and a gentler [`Pruning`] is tried.

mod index;
mod live;
mod macros;
mod mentions;
mod resolve;
mod rules;

use crate::program::{Library, Program};
use crate::syntax::edits::Edits;
use crate::syntax::imports;
use crate::syntax::tokens::{self, Token};
use anyhow::Result;
use index::{Index, Kind, Unit};
use itertools::Itertools;

#[derive(Clone, Copy, PartialEq)]
pub enum Pruning {
    /// Items, and the methods within them.
    Members,
    /// Whole items, and none that a macro writes.
    Items,
    Nothing,
}

impl Pruning {
    pub const MOST_TO_LEAST: [Self; 3] = [Self::Members, Self::Items, Self::Nothing];

    pub fn remark(self) -> Option<&'static str> {
        match self {
            Self::Members => None,
            Self::Items => Some("pruned less, to make it compile"),
            Self::Nothing => Some("not pruned, to make it compile"),
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Roots {
    WholeSolution,
    ImplSolution,
}

pub fn prune(program: &Program, roots: Roots, pruning: Pruning) -> Result<Program> {
    if pruning == Pruning::Nothing {
        return Ok(program.clone());
    }
    let bodies = program.libraries.iter().map(|library| &library.body);
    let sources = [&program.solution].into_iter().chain(bodies).collect_vec();
    let (mut tokens, mut files) = (Vec::new(), Vec::new());
    for source in &sources {
        let (lexed, stream) = tokens::lex(source)?;
        tokens.push(lexed);
        files.push(tokens::parse(stream)?);
    }
    let mut index = Index::new(program, &files, &tokens);
    macros::expand_invocations(&mut index);
    let live = live::find(&index, roots, pruning);

    let text = |unit: Unit| remove_dead(&index, &live, unit, sources[unit], &tokens[unit]);
    let needed = (1..).zip(&program.libraries).filter(|&(unit, _)| live[index.unit_roots[unit]]);
    let libraries = needed.map(|(unit, library)| Library { body: text(unit), ..library.clone() });
    Ok(Program { solution: text(0), libraries: libraries.collect(), ..*program })
}

fn remove_dead(index: &Index, live: &[bool], unit: Unit, source: &str, tokens: &[Token]) -> String {
    let mut edits = Edits::new(source, tokens);
    let nodes = index
        .nodes
        .iter()
        .zip(live)
        .filter(|(node, _)| node.unit == unit && !node.tokens.is_empty());
    // The imports of one statement share its tokens.
    for (range, group) in &nodes.chunk_by(|(node, _)| node.range()) {
        let (nodes, keep): (Vec<_>, Vec<bool>) = group.map(|(node, &live)| (node, live)).unzip();
        if !keep.contains(&true) {
            edits.remove_item(range);
        } else if let Kind::Import(_) = nodes[0].kind {
            imports::statements(nodes[0].tokens)
                .for_each(|(keyword, _)| imports::retain(&mut edits, source, keyword, &keep));
        }
    }
    format!("{}\n", edits.apply().trim_end())
}
