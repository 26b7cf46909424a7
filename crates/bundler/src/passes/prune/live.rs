//! Spreads from the roots to everything that they need.

use super::index::{Index, Kind, NodeId, ROOT};
use super::macros::words;
use super::mentions::{Mention, mentions};
use super::resolve::{Resolved, Wanted};
use super::rules::{Callers, Rule, Rules};
use super::{Pruning, Roots};
use itertools::Itertools;
use std::collections::HashSet;
use std::mem;

/// Whether each node is needed.
pub fn find(index: &Index, roots: Roots, pruning: Pruning) -> Vec<bool> {
    let mut search = Search {
        index,
        rules: Rules::new(index, pruning),
        live: vec![false; index.nodes.len()],
        opened: HashSet::new(),
        expanded: HashSet::new(),
        called: HashSet::new(),
    };
    let is_impl_solution =
        |id: NodeId| matches!(index.nodes[id].kind, Kind::Impl { is_solution: true, .. });
    for (id, node) in index.nodes.iter().enumerate().filter(|(_, node)| node.unit == 0) {
        if roots == Roots::WholeSolution || is_impl_solution(id) || is_impl_solution(node.parent) {
            search.mark(id);
        }
    }
    loop {
        let (due, waiting): (Vec<_>, _) =
            mem::take(&mut search.rules.waiting).into_iter().partition(|rule| search.holds(rule));
        search.rules.waiting = waiting;
        if due.is_empty() {
            return search.live;
        }
        due.into_iter().flat_map(|rule| rule.keeps).for_each(|id| search.mark(id));
    }
}

struct Search<'a> {
    index: &'a Index<'a>,
    rules: Rules<'a>,
    live: Vec<bool>,
    /// The modules that have live code.
    opened: HashSet<NodeId>,
    /// Each macro with the modules that call it.
    expanded: HashSet<(NodeId, NodeId)>,
    /// The names of the members that live code uses.
    called: HashSet<(Callers, &'a str)>,
}

impl<'a> Search<'a> {
    fn holds(&self, rule: &Rule<'a>) -> bool {
        let is_called = |(callers, names): &(Callers, Vec<&'a str>)| {
            names.iter().any(|name| self.called.contains(&(*callers, name)))
        };
        rule.needs.iter().all(|list| list.iter().any(|&id| self.live[id]))
            && rule.call.as_ref().is_none_or(is_called)
    }

    fn mark(&mut self, id: NodeId) {
        if mem::replace(&mut self.live[id], true) {
            return;
        }
        let (index, node) = (self.index, &self.index.nodes[id]);
        self.mark(node.parent);
        match &node.kind {
            // A macro's text counts in each module that calls it.
            Kind::Module | Kind::Macro | Kind::ExternCrate => {}
            // In a library, whoever came through the import has marked what it wanted.
            Kind::Import(_) if node.unit != 0 => {}
            Kind::Import(import) => self
                .mark_path(node.scope, index.resolve(node.scope, &import.path, Wanted::Anything)),
            kind => {
                let members =
                    node.children.iter().map(|&member| index.nodes[member].range()).collect_vec();
                self.visit(
                    node.scope,
                    mentions(node.tokens, &members, matches!(kind, Kind::Invocation(_))),
                );
            }
        }
    }

    fn visit(&mut self, scope: NodeId, found: Vec<Mention<'a>>) {
        let index = self.index;
        if self.opened.insert(scope) {
            self.rules.add_scope(scope, scope, &[]);
        }
        for mention in found {
            match mention {
                Mention::Member(name) => self.call(scope, name),
                Mention::Path(path) => {
                    self.mark_path(scope, index.resolve(scope, &path, Wanted::TypeOrValue))
                }
                Mention::Macro(path, arguments) => {
                    let resolved = index.resolve_call(scope, &path, arguments);
                    for &target in &resolved.targets {
                        // The macro may put any of these after a dot.
                        words(arguments).for_each(|name| self.call(scope, name));
                        self.expand(target, scope);
                    }
                    self.mark_path(scope, resolved);
                }
                // What the block then does with the name is not followed, so take all of it.
                Mention::Import(path) => {
                    let resolved = index.resolve(scope, &path, Wanted::Anything);
                    resolved.targets.iter().for_each(|&target| self.mark_whole(target, scope));
                    self.mark_path(scope, resolved);
                }
            }
        }
    }

    fn mark_whole(&mut self, id: NodeId, user: NodeId) {
        let (index, node) = (self.index, &self.index.nodes[id]);
        match node.kind {
            Kind::Macro => self.expand(id, user),
            Kind::Module if id != ROOT => {
                let names = node.children.iter().map(|&child| index.nodes[child].name);
                for name in names.filter(|name| !matches!(*name, "" | "*")) {
                    self.mark_path(id, index.resolve(id, &[name], Wanted::Anything));
                }
            }
            _ => {}
        }
    }

    fn expand(&mut self, target: NodeId, scope: NodeId) {
        if self.expanded.insert((target, scope)) {
            self.visit(scope, mentions(self.index.nodes[target].tokens, &[], true));
        }
    }

    fn mark_path(&mut self, scope: NodeId, Resolved { targets, via, rest }: Resolved<'a>) {
        targets.into_iter().chain(via).for_each(|id| self.mark(id));
        rest.into_iter().for_each(|name| self.call(scope, name));
    }

    fn call(&mut self, scope: NodeId, name: &'a str) {
        if !self.called.insert((Callers::In(scope), name)) {
            return;
        }
        let index = self.index;
        let units = index.sees[index.nodes[scope].unit].iter().copied().map(Callers::Seeing);
        let callers = index.around(scope).map(Callers::Under).chain(units);
        self.called.extend(callers.map(|callers| (callers, name)));
    }
}
