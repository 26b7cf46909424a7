//! Which of the program's own types an `impl` is surely about. It can go if one of them is unused.

use super::index::{Expansion, Index, Kind, NodeId};
use super::mentions::paths;
use super::resolve::Wanted;
use crate::syntax::cursor::{contains, descendants};
use crate::syntax::header::Header;
use crate::syntax::tokens::Token;
use itertools::Itertools;

const PRELUDE: &str = "AsMut AsRef Box Clone Copy Default DoubleEndedIterator Drop Eq \
    ExactSizeIterator Extend From FromIterator Into IntoIterator Iterator Option Ord PartialEq \
    PartialOrd Result Send String Sync ToOwned ToString TryFrom TryInto Vec";

/// For each type or trait, the nodes that it may be.
pub type Needs = Vec<Vec<NodeId>>;

impl<'a> Index<'a> {
    pub fn needs_of_impl(&self, scope: NodeId, header: &Header<'a>) -> Needs {
        let needs = |tokens| self.types_in(scope, tokens, &header.parameters);
        [needs(header.of_trait), needs(header.of_type)].concat()
    }

    /// The same for an `impl` that a macro writes, where `$name` stands for one of the arguments.
    pub fn needs_of_written_impl(
        &self,
        scope: NodeId,
        header: &Header<'a>,
        expansion: &Expansion<'a>,
    ) -> Needs {
        let mut needs = self.needs_of_impl(scope, header);
        // With nothing of ours in the header, the orphan rule says that an argument is ours.
        if needs.is_empty() && (contains(header.of_trait, "$") || contains(header.of_type, "$")) {
            let arguments = expansion.arguments.iter().flat_map(|tokens| paths(tokens));
            let ours = arguments.flat_map(|path| self.type_of(scope, &path)).concat();
            if !ours.is_empty() {
                needs.push(ours);
            }
        }
        needs
    }

    fn types_in(&self, scope: NodeId, tokens: &'a [Token<'a>], parameters: &[&str]) -> Needs {
        // A projection or a macro need not stand for any of the types that it names.
        if contains(tokens, "as") || contains(tokens, "!") {
            return Needs::new();
        }
        let all = descendants(tokens);
        let associated: Vec<_> =
            all.iter().filter(|at| at.next() == "=").map(|at| at.text()).collect();
        paths(tokens)
            .filter(|path| !parameters.contains(&path[0]) && !associated.contains(&path[0]))
            .filter_map(|path| self.type_of(scope, &path))
            .collect()
    }

    /// The nodes that a path may be, if it is surely one of the program's types or traits.
    fn type_of(&self, scope: NodeId, path: &[&'a str]) -> Option<Vec<NodeId>> {
        let found = self.resolve(scope, path, Wanted::Container);
        let is_type = |&id: &NodeId| {
            matches!(self.nodes[id].kind, Kind::Type | Kind::Trait(_))
                || self.surely_defines_type(id, path[path.len() - 1])
        };
        let is_ours = !found.targets.is_empty() && !found.may_be_outside && found.member.is_none();
        (is_ours && found.targets.iter().all(is_type)).then_some(found.targets)
    }

    /// An invocation is listed under every name that it may define, which may also be an alias, or
    /// merely an argument that names an outside type.
    fn surely_defines_type(&self, id: NodeId, name: &str) -> bool {
        let Kind::Invocation(expansion) = &self.nodes[id].kind else { return false };
        let is_new =
            name.starts_with(char::is_uppercase) && !PRELUDE.split(' ').any(|it| it == name);
        expansion.has_type && !expansion.has_alias && is_new
    }
}
