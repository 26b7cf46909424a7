//! What code needs of its module without naming it: traits, and globs that cannot be seen into.

use super::Pruning;
use super::index::{Index, Kind, NodeId};
use super::resolve::{Resolved, Wanted};
use super::rules::{Callers, Rule};

/// The standard library's traits that are imported for their methods, besides those in `ops` and
/// the names that end in `Ext`.
const STD_TRAITS: &str = "Any AsFd AsHandle AsRawFd AsRawHandle Binary Borrow BorrowMut BufRead \
    BuildHasher Debug Display Error FromIterator FromRawFd FromRawHandle FromStr Future \
    GlobalAlloc Hash Hasher IntoFuture IntoRawFd IntoRawHandle IsTerminal LowerExp LowerHex Octal \
    Pointer Product Read Seek Sum Termination ToOwned ToSocketAddrs ToString TryFrom TryInto \
    UpperExp UpperHex Wake Write";

/// The rules that apply once the module `user` has live code.
pub fn rules<'a>(index: &'a Index<'a>, user: NodeId, pruning: Pruning) -> Vec<Rule<'a>> {
    let mut scope = Scope { index, user, gentle: pruning != Pruning::Members, rules: Vec::new() };
    scope.add_module(user, user, &[]);
    scope.rules
}

struct Scope<'a> {
    index: &'a Index<'a>,
    user: NodeId,
    gentle: bool,
    rules: Vec<Rule<'a>>,
}

impl Scope<'_> {
    /// `via` holds the globs that lead from the user to `module`, the last of them in `viewer`.
    fn add_module(&mut self, module: NodeId, viewer: NodeId, via: &[NodeId]) {
        let index = self.index;
        for &id in &index.nodes[module].children {
            if index.is_visible(id, viewer) && !via.contains(&id) {
                self.add_child(module, id, via);
            }
        }
    }

    fn add_child(&mut self, module: NodeId, id: NodeId, via: &[NodeId]) {
        let index = self.index;
        let is_glob = index.nodes[id].name == "*";
        let (path, found) = match &index.nodes[id].kind {
            Kind::Import(it) => (&it.path[..], index.resolve(module, &it.path, Wanted::Container)),
            _ => (&[][..], Resolved::only(id)),
        };
        let way = [via, &found.via, &[id]].concat();
        if found.targets.is_empty() && (is_glob || self.may_be_outside_trait(module, path)) {
            self.rules.push(Rule { keeps: way.clone(), ..Rule::default() });
        }
        for &target in &found.targets {
            let keeps = [&way[..], &[target]].concat();
            let methods = match &index.nodes[target].kind {
                Kind::Module if is_glob && !self.is_opaque(target) => {
                    self.add_module(target, module, &keeps);
                    continue;
                }
                _ if is_glob => None,
                Kind::Trait(methods) => methods.clone(),
                Kind::Invocation(expansion) => Some(expansion.methods.clone()),
                _ => continue,
            };
            let call = methods.map(|methods| (Callers::In(self.user), methods));
            self.rules.push(Rule { keeps, needs: Vec::new(), call });
        }
    }

    /// Whether a module stands in for a crate whose names are unknown.
    fn is_opaque(&self, module: NodeId) -> bool {
        self.index.is_in_stub(module) && self.index.nodes[module].children.is_empty()
    }

    fn may_be_outside_trait(&self, module: NodeId, path: &[&str]) -> bool {
        let is_ours = || !self.index.resolve(module, path, Wanted::Anything).targets.is_empty();
        (self.gentle || may_be_trait(path)) && !is_ours()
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
