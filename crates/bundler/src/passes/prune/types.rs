//! Which of the program's own types an `impl` is surely about. It can go if one of them is unused.

use super::index::{Expansion, Index, Kind, NodeId};
use super::mentions::paths;
use super::resolve::Wanted;
use crate::syntax::cursor::{contains, cursors, descendants};
use crate::syntax::header::{Header, parameters};
use crate::syntax::tokens::{Token, angle_brackets_len, first_text};

const PRIMITIVES: &str =
    "bool char f32 f64 i8 i16 i32 i64 i128 isize str u8 u16 u32 u64 u128 usize";

const PRELUDE: &str = "AsMut AsRef Box Clone Copy Default DoubleEndedIterator Drop Eq \
    ExactSizeIterator Extend From FromIterator Into IntoIterator Iterator Option Ord PartialEq \
    PartialOrd Result Send String Sync ToOwned ToString TryFrom TryInto Vec";

/// For each type or trait, the nodes that it may be.
pub type Needs = Vec<Vec<NodeId>>;

impl<'a> Index<'a> {
    pub fn needs_of_impl(&self, scope: NodeId, header: &Header<'a>) -> Needs {
        let needs = |tokens| self.types_in(scope, tokens, &header.parameters, true);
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
        let mut ours = Vec::new();
        let mut all_are_ours = true;
        for path in expansion.arguments.iter().flat_map(|tokens| paths(tokens)) {
            let types = self.types_of(scope, &path, true).concat();
            all_are_ours &= !types.is_empty() || !path.iter().any(|name| looks_like_type(name));
            ours.extend(types);
        }
        let is_for_argument = first_text(header.of_type) == "$" && all_are_ours;
        // With nothing of ours in the header, the orphan rule says that an argument is ours.
        let is_ours_by_argument =
            needs.is_empty() && (contains(header.of_trait, "$") || contains(header.of_type, "$"));
        if (is_for_argument || is_ours_by_argument) && !ours.is_empty() {
            needs.push(ours);
        }
        needs
    }

    fn types_in(
        &self,
        scope: NodeId,
        tokens: &'a [Token<'a>],
        parameters: &[&str],
        open_aliases: bool,
    ) -> Needs {
        // A projection or a macro need not stand for any of the types that it names.
        if contains(tokens, "as") || contains(tokens, "!") {
            return Needs::new();
        }
        let all = descendants(tokens);
        let associated: Vec<_> =
            all.iter().filter(|at| at.next() == "=").map(|at| at.text()).collect();
        paths(tokens)
            .filter(|path| !parameters.contains(&path[0]) && !associated.contains(&path[0]))
            .flat_map(|path| self.types_of(scope, &path, open_aliases))
            .collect()
    }

    fn types_of(&self, scope: NodeId, path: &[&'a str], open_aliases: bool) -> Needs {
        let found = self.resolve(scope, path, Wanted::Container);
        let is_type = |&id: &NodeId| {
            matches!(self.nodes[id].kind, Kind::Type | Kind::Trait(_))
                || self.surely_defines_type(id, path[path.len() - 1])
        };
        match found.targets[..] {
            _ if found.may_be_outside || found.member.is_some() => Needs::new(),
            [] => Needs::new(),
            [id] if open_aliases && matches!(self.nodes[id].kind, Kind::Alias) => {
                self.behind_alias(id)
            }
            _ if found.targets.iter().all(is_type) => vec![found.targets],
            _ => Needs::new(),
        }
    }

    /// An invocation is listed under every name that it may define, which may also be an alias, or
    /// merely an argument that names an outside type.
    fn surely_defines_type(&self, id: NodeId, name: &str) -> bool {
        let Kind::Invocation(expansion) = &self.nodes[id].kind else { return false };
        let is_new =
            name.starts_with(char::is_uppercase) && !PRELUDE.split(' ').any(|it| it == name);
        expansion.has_type && !expansion.has_alias && is_new
    }

    fn behind_alias(&self, id: NodeId) -> Needs {
        let node = &self.nodes[id];
        let keyword = cursors(node.tokens).find(|at| at.text() == "type");
        let after_name = keyword.map_or(&[][..], |keyword| &keyword.rest()[2..]);
        let (generics, value) = after_name.split_at(angle_brackets_len(after_name));
        self.types_in(node.scope, value, &parameters(generics), false)
    }
}

fn looks_like_type(name: &str) -> bool {
    name.starts_with(char::is_uppercase) || PRIMITIVES.split(' ').any(|known| known == name)
}
