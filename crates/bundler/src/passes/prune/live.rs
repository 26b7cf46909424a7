//! Spreads from the roots to everything that they need.

use super::Pruning;
use super::arity::Arity;
use super::index::{Index, Kind, NodeId, Signature};
use super::mentions::{Mention, looks_inside_argument, mentions, paths};
use super::resolve::{Resolved, Wanted};
use super::roots::{Roots, is_root};
use super::rules::{self, Callers, Rule};
use super::scopes;
use crate::syntax::cursor::words;
use crate::syntax::tokens::Token;
use itertools::Itertools;
use std::collections::{HashMap, HashSet};
use std::mem;

/// Whether each node is needed.
pub fn find(index: &Index, roots: Roots, pruning: Pruning) -> Vec<bool> {
    let mut search = Search {
        index,
        pruning,
        waiting: rules::rules(index, pruning),
        live: vec![false; index.nodes.len()],
        opened: HashSet::new(),
        taken_whole: HashSet::new(),
        called: HashMap::new(),
    };
    for id in (0..index.nodes.len()).filter(|&id| is_root(index, id, roots)) {
        search.mark(id);
    }
    loop {
        let rules = mem::take(&mut search.waiting);
        let (due, waiting): (Vec<_>, _) = rules.into_iter().partition(|rule| search.holds(rule));
        search.waiting = waiting;
        if due.is_empty() {
            return search.live;
        }
        for id in due.into_iter().flat_map(|rule| rule.keeps) {
            search.mark(id);
        }
    }
}

struct Search<'a> {
    index: &'a Index<'a>,
    pruning: Pruning,
    waiting: Vec<Rule<'a>>,
    live: Vec<bool>,
    /// The modules that have live code.
    opened: HashSet<NodeId>,
    /// The macros and modules of which any part may be used, each with a module that does so.
    taken_whole: HashSet<(NodeId, NodeId)>,
    /// The members that live code uses.
    called: HashMap<(Callers, &'a str), Arity>,
}

impl<'a> Search<'a> {
    fn holds(&self, rule: &Rule<'a>) -> bool {
        let is_met = |list: &Vec<NodeId>| list.iter().any(|&id| self.live[id]);
        let is_called = |(callers, members): &(Callers, Vec<Signature<'a>>)| {
            members.iter().any(|&(name, arity)| self.calls(*callers, name).meets(arity))
        };
        rule.needs.iter().all(is_met) && rule.call.as_ref().is_none_or(is_called)
    }

    fn calls(&self, callers: Callers, name: &'a str) -> Arity {
        self.called.get(&(callers, name)).copied().unwrap_or_default()
    }

    fn mark(&mut self, id: NodeId) {
        if self.live[id] {
            return;
        }
        self.live[id] = true;
        let (index, node) = (self.index, &self.index.nodes[id]);
        self.mark(node.parent);
        match &node.kind {
            // A macro's text counts in each module that calls it.
            Kind::Module | Kind::Macro | Kind::ExternCrate => {}
            // In a library, whoever came through the import has marked what it wanted.
            Kind::Import(_) if node.unit != 0 => {}
            Kind::Import(import) => {
                let found = index.resolve(node.scope, &import.path, Wanted::Anything);
                self.mark_path(node.scope, found);
            }
            _ => {
                let members = node.children.iter().map(|&id| index.nodes[id].range()).collect_vec();
                self.visit(node.scope, mentions(node.tokens, &members));
            }
        }
    }

    fn visit(&mut self, scope: NodeId, mentions: Vec<Mention<'a>>) {
        let index = self.index;
        if self.opened.insert(scope) {
            self.waiting.extend(scopes::rules(index, scope, self.pruning));
        }
        for mention in mentions {
            match mention {
                Mention::Member(name, arity) => self.call(scope, name, arity),
                Mention::Path(path) => {
                    self.mark_path(scope, index.resolve(scope, &path, Wanted::TypeOrValue));
                }
                Mention::Macro(path, arguments) => self.macro_call(scope, &path, arguments),
                Mention::Whole(path) => {
                    self.mark_whole(scope, index.resolve(scope, &path, Wanted::Anything));
                }
            }
        }
    }

    fn macro_call(&mut self, scope: NodeId, path: &[&'a str], arguments: &'a [Token<'a>]) {
        let index = self.index;
        let found = index.resolve_call(scope, path, arguments);
        // Even under a standard macro's name, ours may put any of these after a dot.
        if !found.targets.is_empty() {
            for word in words(arguments) {
                self.call(scope, word, Arity::ANY);
            }
        }
        if found.targets.iter().any(|&id| looks_inside_argument(index.nodes[id].tokens)) {
            for path in paths(arguments) {
                self.mark_whole(scope, index.resolve(scope, &path, Wanted::Container));
            }
        }
        self.mark_whole(scope, found);
    }

    /// Marks the targets with all that `user` can reach through them.
    fn mark_whole(&mut self, user: NodeId, found: Resolved<'a>) {
        for &id in &found.targets {
            if !self.taken_whole.insert((id, user)) {
                continue;
            }
            let node = &self.index.nodes[id];
            match node.kind {
                Kind::Macro => self.visit(user, mentions(node.tokens, &[])),
                Kind::Module => self.mark_contents(id, user),
                _ => {}
            }
        }
        self.mark_path(user, found);
    }

    fn mark_contents(&mut self, module: NodeId, user: NodeId) {
        let index = self.index;
        for &id in &index.nodes[module].children {
            let node = &index.nodes[id];
            if node.unit != index.nodes[module].unit || !index.is_visible(id, user) {
                continue;
            }
            let found = match &node.kind {
                Kind::Impl(_) | Kind::Macro => continue,
                Kind::Import(import) => index.resolve(module, &import.path, Wanted::Anything),
                _ => Resolved::only(id),
            };
            self.mark(id);
            self.mark_whole(user, found);
        }
    }

    fn mark_path(&mut self, scope: NodeId, found: Resolved<'a>) {
        for id in found.targets.into_iter().chain(found.via) {
            self.mark(id);
        }
        if let Some(name) = found.member {
            self.call(scope, name, Arity::ANY);
        }
    }

    fn call(&mut self, scope: NodeId, name: &'a str, arity: Arity) {
        let known = self.calls(Callers::In(scope), name);
        if known.union(arity) == known {
            return;
        }
        let index = self.index;
        let units = index.units[index.nodes[scope].unit].sees.iter().copied().map(Callers::Seeing);
        let modules = index.around(scope).map(Callers::Under);
        for callers in modules.chain(units).chain([Callers::In(scope)]) {
            let entry = self.called.entry((callers, name)).or_default();
            *entry = entry.union(arity);
        }
    }
}
