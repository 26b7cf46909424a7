//! Follows a path through modules, imports and globs.

use super::index::{Index, Kind, NodeId, ROOT};
use crate::syntax::tokens::Token;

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
    /// Empty if the path leads out of the program, or to a local name.
    pub targets: Vec<NodeId>,
    /// The imports and modules on the way.
    pub via: Vec<NodeId>,
    /// The names after the last module: methods, variants and the like.
    pub rest: Vec<&'a str>,
}

impl<'a> Index<'a> {
    pub fn resolve(&self, scope: NodeId, path: &[&'a str], wanted: Wanted) -> Resolved<'a> {
        self.follow(scope, path, wanted, &mut Vec::new())
    }

    /// The macro that a call names, and those in its `arguments`, which that one may call in turn.
    pub fn resolve_call(
        &self,
        scope: NodeId,
        path: &[&'a str],
        arguments: &'a [Token<'a>],
    ) -> Resolved<'a> {
        let mut found = self.resolve(scope, path, Wanted::Macro);
        for word in arguments.iter().filter(|token| token.is_name()) {
            found.targets.extend(self.textual_macros(self.nodes[scope].unit, word.text));
        }
        found
    }

    /// `open` holds the imports being followed, which may form a cycle.
    fn follow(
        &self,
        module: NodeId,
        path: &[&'a str],
        wanted: Wanted,
        open: &mut Vec<NodeId>,
    ) -> Resolved<'a> {
        let Some((&name, rest)) = path.split_first() else { return Resolved::default() };
        let only = |module| Resolved { targets: vec![module], ..Resolved::default() };
        let mut found = match name {
            "crate" => only(ROOT),
            "self" => only(module),
            "super" => only(self.nodes[module].parent),
            _ => self.look_up(
                module,
                name,
                if rest.is_empty() { wanted } else { Wanted::Container },
                open,
            ),
        };
        if rest.is_empty() {
            return found;
        }
        let (modules, others): (Vec<_>, _) =
            found.targets.iter().partition(|&&id| matches!(self.nodes[id].kind, Kind::Module));
        found.targets = others;
        if modules.is_empty() || !found.targets.is_empty() {
            found.rest.extend(rest);
        }
        for module in modules {
            found.via.push(module);
            found.merge(self.follow(module, rest, wanted, open));
        }
        found
    }

    fn look_up(
        &self,
        module: NodeId,
        name: &'a str,
        wanted: Wanted,
        open: &mut Vec<NodeId>,
    ) -> Resolved<'a> {
        let mut found = Resolved::default();
        if matches!(wanted, Wanted::Macro | Wanted::Anything) {
            found.targets.extend(self.textual_macros(self.nodes[module].unit, name));
        }
        for &id in self.named(module, name).iter().chain(self.named(module, "*")) {
            let Kind::Import(import) = &self.nodes[id].kind else {
                found.targets.extend(self.is(id, wanted).then_some(id));
                continue;
            };
            if open.contains(&id) {
                continue;
            }
            open.push(id);
            let path = [&import.path[..], import.name.map_or(&[name][..], |_| &[])].concat();
            let mut through = self.follow(module, &path, wanted, open);
            // Nothing here says what an outside crate holds, so a named import from one matches.
            let matches = match import.name {
                Some(_) => {
                    !through.targets.is_empty()
                        || self.follow(module, &path, Wanted::Anything, open).targets.is_empty()
                }
                None => {
                    through.rest.is_empty()
                        && (!through.targets.is_empty()
                            || through.via.iter().any(|&id| self.nodes[id].name == name))
                }
            };
            open.pop();
            if matches {
                through.via.push(id);
                found.merge(through);
            }
        }
        found
    }

    fn is(&self, id: NodeId, wanted: Wanted) -> bool {
        match (&self.nodes[id].kind, wanted) {
            (_, Wanted::Anything) => true,
            (Kind::Macro, _) => wanted == Wanted::Macro,
            (Kind::Module | Kind::ExternCrate, _) => wanted == Wanted::Container,
            (Kind::Plain, Wanted::Container) => {
                self.nodes[id].tokens.iter().any(|token| token.text == "type")
            }
            _ => wanted != Wanted::Macro,
        }
    }
}

impl Resolved<'_> {
    fn merge(&mut self, other: Self) {
        self.targets.extend(other.targets);
        self.via.extend(other.via);
        self.rest.extend(other.rest);
    }
}
