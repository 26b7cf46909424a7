//! Where pruning starts.

use super::index::{Index, Kind, NodeId};
use super::resolve::Wanted;
use crate::syntax::cursor::contains;

#[derive(Clone, Copy)]
pub enum Roots<'a> {
    WholeSolution,
    /// These types of the solution, with every method.
    Types(&'a [String]),
}

pub fn is_root(index: &Index, id: NodeId, roots: Roots) -> bool {
    let node = &index.nodes[id];
    match (roots, &node.kind) {
        _ if node.unit != 0 => false,
        // An import of what cannot be inlined stays only if it is used.
        (Roots::WholeSolution, Kind::Import(import)) => {
            let found = index.resolve(node.scope, &import.path, Wanted::Anything);
            !found.targets.iter().chain(&found.via).any(|&id| index.is_in_stub(id))
        }
        (Roots::WholeSolution, _) => true,
        (Roots::Types(names), Kind::Impl(header)) => {
            names.iter().any(|it| it == header.type_name())
        }
        (Roots::Types(_), Kind::Member(_)) => is_root(index, node.parent, roots),
        (Roots::Types(_), Kind::ExternCrate) => contains(node.tokens, "macro_use"),
        (Roots::Types(_), _) => false,
    }
}
