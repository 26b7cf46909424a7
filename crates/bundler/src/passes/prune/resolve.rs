//! Follows a path through modules, imports and globs.

use super::index::{GlobSource, Index, Kind, NodeId, ROOT};
use crate::syntax::cursor::words;
use crate::syntax::imports::Import;
use crate::syntax::tokens::Token;
use itertools::Itertools;

/// What the last name of a path may be.
#[derive(Clone, Copy, PartialEq)]
pub enum Wanted {
    TypeOrValue,
    /// Something that `::` can follow.
    Container,
    Macro,
    Anything,
}

#[derive(Default)]
pub struct Resolved<'a> {
    /// All that the path may mean. Empty if it leads out of the program, or to a local name.
    pub targets: Vec<NodeId>,
    /// The imports and modules on the way.
    pub via: Vec<NodeId>,
    /// The last name, if it follows something other than a module: a method, a variant or the like.
    pub member: Option<&'a str>,
    /// An import from outside the program has this name, and may be meant instead of the targets.
    pub may_be_outside: bool,
}

impl Resolved<'_> {
    pub fn only(target: NodeId) -> Self {
        Self { targets: vec![target], ..Self::default() }
    }

    fn merge(&mut self, other: Self) {
        self.targets.extend(other.targets);
        self.via.extend(other.via);
        self.member = self.member.or(other.member);
        self.may_be_outside |= other.may_be_outside;
    }
}

impl<'a> Index<'a> {
    /// Finds what each glob imports from. The path of one may lead through another.
    pub fn resolve_globs(&mut self) {
        let mut has_grown = true;
        while has_grown {
            has_grown = false;
            for id in 0..self.nodes.len() {
                let node = &self.nodes[id];
                let Kind::Import(Import { path, name: None }) = &node.kind else { continue };
                let found = self.resolve(node.scope, path, Wanted::Container);
                let is_module = |&id: &NodeId| matches!(self.nodes[id].kind, Kind::Module);
                let modules = found.targets.into_iter().filter(is_module).unique().collect_vec();
                if modules.len() > self.globs.get(&id).map_or(0, |known| known.modules.len()) {
                    let via = found.via.into_iter().unique().collect();
                    self.globs.insert(id, GlobSource { modules, via });
                    has_grown = true;
                }
            }
        }
    }

    pub fn resolve(&self, scope: NodeId, path: &[&'a str], wanted: Wanted) -> Resolved<'a> {
        Resolver { index: self, open: Vec::new() }.follow(scope, path, wanted)
    }

    /// The macro that a call names, and those in its `arguments`, which that one may call in turn.
    pub fn resolve_call(
        &self,
        scope: NodeId,
        path: &[&'a str],
        arguments: &'a [Token<'a>],
    ) -> Resolved<'a> {
        let mut found = self.resolve(scope, path, Wanted::Macro);
        for word in words(arguments) {
            found.targets.extend(self.textual_macros(self.nodes[scope].unit, word));
        }
        found
    }

    fn is(&self, id: NodeId, wanted: Wanted) -> bool {
        match (&self.nodes[id].kind, wanted) {
            (_, Wanted::Anything) => true,
            (Kind::Module | Kind::ExternCrate, _) => wanted == Wanted::Container,
            _ if self.is_in_stub(id) => true,
            (Kind::Macro, _) => wanted == Wanted::Macro,
            // It may write a macro.
            (Kind::Invocation(expansion), Wanted::Macro) => expansion.is_opaque,
            (Kind::Value, _) => wanted == Wanted::TypeOrValue,
            _ => wanted != Wanted::Macro,
        }
    }
}

struct Resolver<'i, 'a> {
    index: &'i Index<'a>,
    /// The imports being followed, with the name sought. They may form a cycle.
    open: Vec<(NodeId, &'a str)>,
}

impl<'a> Resolver<'_, 'a> {
    fn follow(&mut self, module: NodeId, path: &[&'a str], wanted: Wanted) -> Resolved<'a> {
        let Some((&name, rest)) = path.split_first() else { return Resolved::default() };
        let mut found = match name {
            "crate" => Resolved::only(ROOT),
            "self" => Resolved::only(module),
            "super" => Resolved::only(self.index.nodes[module].parent),
            _ if rest.is_empty() => self.look_up(module, name, wanted, None),
            _ => self.look_up(module, name, Wanted::Container, None),
        };
        if rest.is_empty() {
            return found;
        }
        let is_module = |&id: &NodeId| matches!(self.index.nodes[id].kind, Kind::Module);
        let (modules, others): (Vec<_>, _) = found.targets.iter().copied().partition(is_module);
        found.targets = others;
        if modules.is_empty() || !found.targets.is_empty() {
            found.member = rest.last().copied();
        }
        for module in modules {
            found.via.push(module);
            found.merge(self.follow(module, rest, wanted));
        }
        found
    }

    /// `globber` is the module whose glob leads here. It gets only what it can see.
    fn look_up(
        &mut self,
        module: NodeId,
        name: &'a str,
        wanted: Wanted,
        globber: Option<NodeId>,
    ) -> Resolved<'a> {
        let index = self.index;
        let mut found = Resolved::default();
        if matches!(wanted, Wanted::Macro | Wanted::Anything) && globber.is_none() {
            found.targets.extend(index.textual_macros(index.nodes[module].unit, name));
        }
        for &id in index.named(module, name).iter().chain(index.named(module, "*")) {
            let is_hidden =
                globber.is_some_and(|viewer| module != ROOT && !index.is_visible(id, viewer));
            if is_hidden || self.open.contains(&(id, name)) {
                continue;
            }
            if let Kind::Import(import) = &index.nodes[id].kind {
                self.open.push((id, name));
                let through = match import.name {
                    Some(_) => self.through_name(module, import, wanted),
                    None => self.through_glob(id, name, wanted),
                };
                self.open.pop();
                if let Some(through) = through {
                    found.merge(through);
                    found.via.push(id);
                }
            } else if index.is(id, wanted) {
                found.targets.push(id);
            }
        }
        found
    }

    fn through_name(
        &mut self,
        module: NodeId,
        import: &Import<'a>,
        wanted: Wanted,
    ) -> Option<Resolved<'a>> {
        let mut found = self.follow(module, &import.path, wanted);
        if found.targets.is_empty() && !found.may_be_outside {
            let other_kinds = self.follow(module, &import.path, Wanted::Anything).targets;
            // A macro of the crate's own says nothing of what the import brings.
            if other_kinds.iter().any(|&id| !self.is_private_macro(id)) {
                return None;
            }
            found.may_be_outside = true;
        }
        Some(found)
    }

    fn is_private_macro(&self, id: NodeId) -> bool {
        let node = &self.index.nodes[id];
        matches!(node.kind, Kind::Macro) && !self.index.named(ROOT, node.name).contains(&id)
    }

    fn through_glob(
        &mut self,
        glob: NodeId,
        name: &'a str,
        wanted: Wanted,
    ) -> Option<Resolved<'a>> {
        let (index, mut found) = (self.index, Resolved::default());
        let source = index.globs.get(&glob)?;
        for &module in &source.modules {
            found.merge(self.look_up(module, name, wanted, Some(index.nodes[glob].scope)));
        }
        if found.targets.is_empty() && !found.may_be_outside {
            return None;
        }
        found.via.extend(source.via.iter().chain(&source.modules));
        Some(found)
    }
}
