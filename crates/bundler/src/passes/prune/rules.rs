//! What becomes needed without being named: impls, methods, and imports of traits.

use super::Pruning;
use super::index::{Index, Kind, NodeId, Unit};
use super::mentions::{Mention, mentions};
use super::resolve::{Resolved, Wanted};
use crate::syntax::tokens::{Token, cursors};
use itertools::Itertools;

/// The standard library's traits that are imported for their methods, besides those in `ops` and
/// the names that end in `Ext`.
const STD_TRAITS: &str = "Any AsFd AsHandle AsRawFd Binary Borrow BorrowMut BufRead BuildHasher \
    Debug Display Error FromIterator FromRawFd FromStr Hash Hasher IntoRawFd IsTerminal LowerExp \
    LowerHex Octal Product Read Seek Sum Termination ToOwned ToString TryFrom TryInto UpperExp \
    UpperHex Write";

/// Keeps some nodes once its conditions hold.
#[derive(Default)]
pub struct Rule<'a> {
    pub keeps: Vec<NodeId>,
    /// Each of these lists must have a live node.
    pub needs: Vec<Vec<NodeId>>,
    /// These callers must use a member with one of these names.
    pub call: Option<(Callers, Vec<&'a str>)>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Callers {
    In(NodeId),
    /// A module and those inside it, which is who may call a private method.
    Under(NodeId),
    /// A unit and those that depend on it.
    Seeing(Unit),
}

pub struct Rules<'a> {
    index: &'a Index<'a>,
    gentle: bool,
    pub waiting: Vec<Rule<'a>>,
}

impl<'a> Rules<'a> {
    pub fn new(index: &'a Index<'a>, pruning: Pruning) -> Self {
        let mut rules = Self { index, gentle: pruning != Pruning::Members, waiting: Vec::new() };
        (0..index.nodes.len()).for_each(|id| rules.add_node(id));
        rules
    }

    fn keep(&mut self, id: NodeId, needs: Vec<Vec<NodeId>>) {
        self.waiting.push(Rule { keeps: vec![id], needs, call: None });
    }

    fn keep_if_called(&mut self, id: NodeId, needs: Vec<Vec<NodeId>>, callers: Callers) {
        let call = (!self.gentle).then(|| (callers, vec![self.index.nodes[id].name]));
        self.waiting.push(Rule { keeps: vec![id], needs, call });
    }

    fn add_node(&mut self, id: NodeId) {
        let node = &self.index.nodes[id];
        match &node.kind {
            Kind::Trait { .. } => {
                for &member in &node.children {
                    self.keep_if_called(member, vec![vec![id]], Callers::Seeing(node.unit));
                }
            }
            Kind::Impl { of_trait: [], of_type, .. } => self.add_inherent_impl(id, of_type),
            Kind::Impl { of_trait, of_type, .. } => self.add_trait_impl(id, of_trait, of_type),
            Kind::Invocation(expansion) if !self.gentle && !expansion.is_opaque => {
                let arguments = self.types_in(node.scope, node.tokens).concat();
                for header in &expansion.impl_headers {
                    let mut needs = self.types_in(node.scope, header);
                    if needs.is_empty() && !arguments.is_empty() {
                        needs.push(arguments.clone());
                    }
                    self.keep(id, needs);
                }
            }
            Kind::Invocation(_) | Kind::Effect => {
                self.keep(id, vec![vec![self.index.unit_roots[node.unit]]])
            }
            _ => {}
        }
    }

    fn add_inherent_impl(&mut self, id: NodeId, of_type: &'a [Token<'a>]) {
        let node = &self.index.nodes[id];
        let needs = self.types_in(node.scope, of_type);
        if node.tokens.last().is_some_and(|body| cursors(&body.inner).any(|at| at.is_macro_call()))
        {
            self.keep(id, needs.clone());
        }
        for &member in &node.children {
            let is_public = self.index.nodes[member].is_public();
            let callers =
                if is_public { Callers::Seeing(node.unit) } else { Callers::Under(node.scope) };
            self.keep_if_called(member, needs.clone(), callers);
        }
    }

    fn add_trait_impl(&mut self, id: NodeId, of_trait: &'a [Token<'a>], of_type: &'a [Token<'a>]) {
        let (nodes, node) = (&self.index.nodes, &self.index.nodes[id]);
        let traits = self.types_in(node.scope, of_trait);
        let provided =
            traits.iter().flatten().flat_map(|&id| &nodes[id].children).copied().collect_vec();
        self.keep(id, [traits, self.types_in(node.scope, of_type)].concat());
        for &member in &node.children {
            // An override comes and goes with the method that it overrides.
            let overridden =
                provided.iter().copied().find(|&id| nodes[id].name == nodes[member].name);
            self.keep(member, [id].into_iter().chain(overridden).map(|id| vec![id]).collect());
        }
    }

    /// Keeps what code in `user` needs of `module` without naming it: traits, and globs that cannot
    /// be seen into. `via` holds the globs that led from the one to the other.
    pub fn add_scope(&mut self, user: NodeId, module: NodeId, via: &[NodeId]) {
        let index = self.index;
        let is_inside = index.around(user).contains(&module);
        let visible =
            |id: &&NodeId| (is_inside || index.nodes[**id].is_public()) && !via.contains(id);
        for &id in index.nodes[module].children.iter().filter(visible) {
            let is_glob = index.nodes[id].name == "*";
            let wanted = if is_glob { Wanted::Container } else { Wanted::Anything };
            let (path, found) = match &index.nodes[id].kind {
                Kind::Import(import) => {
                    (&import.path[..], index.resolve(module, &import.path, wanted))
                }
                _ => (&[][..], Resolved { targets: vec![id], ..Resolved::default() }),
            };
            let way = [via, &found.via, &[id]].concat();
            if found.targets.is_empty() && (is_glob || self.gentle || may_be_trait(path)) {
                self.waiting.push(Rule { keeps: way.clone(), ..Rule::default() });
            }
            for &target in &found.targets {
                let keeps = [&way[..], &[target]].concat();
                let call = match &index.nodes[target].kind {
                    Kind::Module if is_glob => {
                        self.add_scope(user, target, &keeps);
                        continue;
                    }
                    _ if is_glob => None,
                    Kind::Trait { methods } => Some((Callers::In(user), methods.clone())),
                    Kind::Invocation(expansion) => {
                        Some((Callers::In(user), expansion.methods.clone()))
                    }
                    _ => continue,
                };
                self.waiting.push(Rule { keeps, needs: Vec::new(), call });
            }
        }
    }

    /// For each of the program's own types and traits that `tokens` name, the nodes that it may be.
    fn types_in(&self, scope: NodeId, tokens: &'a [Token<'a>]) -> Vec<Vec<NodeId>> {
        let index = self.index;
        let is_type = |&id: &NodeId| {
            matches!(index.nodes[id].kind, Kind::Type | Kind::Trait { .. } | Kind::Invocation(_))
        };
        let paths = mentions(tokens, &[], false).into_iter().filter_map(|mention| match mention {
            Mention::Path(path) => Some(index.resolve(scope, &path, Wanted::TypeOrValue).targets),
            _ => None,
        });
        paths.filter(|targets| !targets.is_empty() && targets.iter().all(is_type)).collect()
    }
}

/// Whether an import from outside the program may be a trait with methods.
fn may_be_trait(path: &[&str]) -> bool {
    let name = path.last().copied().unwrap_or_default();
    let listed = STD_TRAITS.split(' ').any(|known| known == name) || name.ends_with("Ext");
    let in_ops = path.contains(&"ops") && (!name.starts_with("Range") || name == "RangeBounds");
    let from_std = path.iter().any(|name| ["std", "core", "alloc"].contains(name));
    let is_variant = path.iter().rev().skip(1).any(|name| name.starts_with(char::is_uppercase));
    name.starts_with(char::is_uppercase) && !is_variant && (!from_std || listed || in_ops)
}
