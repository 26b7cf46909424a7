//! A program as a list of nodes that can each be kept or dropped.

use super::arity::Arity;
use crate::syntax::cursor::cursors;
use crate::syntax::header::Header;
use crate::syntax::imports::Import;
use crate::syntax::tokens::Token;
use std::collections::HashMap;
use std::iter;
use std::ops::Range;

pub type NodeId = usize;
/// A crate: 0 is the solution, and the libraries follow in order.
pub type Unit = usize;

/// The module that holds the solution and the libraries.
pub const ROOT: NodeId = 0;
/// The pretended module in which every `macro_rules!` is listed.
pub const TEXTUAL: NodeId = NodeId::MAX;

pub struct Node<'a> {
    pub kind: Kind<'a>,
    pub name: &'a str,
    pub unit: Unit,
    /// The module, `impl` or trait that holds it.
    pub parent: NodeId,
    /// The module whose names it sees.
    pub scope: NodeId,
    pub children: Vec<NodeId>,
    pub tokens: &'a [Token<'a>],
}

pub enum Kind<'a> {
    Module,
    Import(Import<'a>),
    /// `extern crate`, which after linking names only the standard library or the judge's crates.
    ExternCrate,
    /// A struct, enum or union.
    Type,
    Alias,
    /// With its methods and constants, unless a macro writes some.
    Trait(Option<Vec<Signature<'a>>>),
    /// A function, constant or static, or an `extern` block of them.
    Value,
    Impl(Header<'a>),
    /// What an `impl` or a trait can do without, unless something calls it.
    Member(Arity),
    Macro,
    /// A macro call that writes items.
    Invocation(Expansion<'a>),
    /// It has an effect without being named, like `const _` or an allocator.
    Effect,
}

pub type Signature<'a> = (&'a str, Arity);

/// What a macro call in the place of an item may write.
#[derive(Default)]
pub struct Expansion<'a> {
    pub impls: Vec<Header<'a>>,
    /// Its arguments, and those that the macros under it pass to each other.
    pub arguments: Vec<&'a [Token<'a>]>,
    /// If it may define a trait, what may be the methods.
    pub methods: Vec<Signature<'a>>,
    /// It may define a struct, enum or trait.
    pub has_type: bool,
    /// It may define a type alias.
    pub has_alias: bool,
    /// It may write something that is not understood here, so it has to stay.
    pub is_opaque: bool,
}

#[derive(PartialEq)]
pub enum Visibility {
    Private,
    /// `pub(...)`, which reaches no further than its crate.
    Restricted,
    Public,
}

impl Node<'_> {
    pub fn visibility(&self) -> Visibility {
        if matches!(self.kind, Kind::Invocation(_)) {
            return Visibility::Public;
        }
        match cursors(self.tokens).find(|at| at.text() == "pub") {
            None => Visibility::Private,
            Some(keyword) if keyword.next() == "(" => Visibility::Restricted,
            Some(_) => Visibility::Public,
        }
    }

    pub fn range(&self) -> Range<usize> {
        self.tokens[0].range.start..self.tokens[self.tokens.len() - 1].range.end
    }
}

pub struct UnitFacts {
    pub root: NodeId,
    /// Itself and every unit under it.
    pub sees: Vec<Unit>,
    /// It stands in for a crate that cannot be inlined.
    pub is_stub: bool,
}

/// What a glob imports from, if that is in the program.
pub struct GlobSource {
    pub modules: Vec<NodeId>,
    /// The imports and modules on the way there.
    pub via: Vec<NodeId>,
}

#[derive(Default)]
pub struct Index<'a> {
    pub globs: HashMap<NodeId, GlobSource>,
    pub nodes: Vec<Node<'a>>,
    pub units: Vec<UnitFacts>,
    /// What each module defines or imports. Its globs are under `*`.
    names: HashMap<(NodeId, &'a str), Vec<NodeId>>,
}

impl<'a> Index<'a> {
    pub fn named(&self, module: NodeId, name: &'a str) -> &[NodeId] {
        self.names.get(&(module, name)).map_or(&[], Vec::as_slice)
    }

    pub fn define(&mut self, module: NodeId, name: &'a str, node: NodeId) {
        self.names.entry((module, name)).or_default().push(node);
    }

    /// A module and those that it lies in.
    pub fn around(&self, module: NodeId) -> impl Iterator<Item = NodeId> {
        iter::successors(Some(module), |&id| (id != ROOT).then(|| self.nodes[id].parent))
    }

    /// Whether code in the module `viewer` may be able to use a node.
    pub fn is_visible(&self, id: NodeId, viewer: NodeId) -> bool {
        let node = &self.nodes[id];
        match node.visibility() {
            Visibility::Public => true,
            Visibility::Restricted => node.unit == self.nodes[viewer].unit,
            Visibility::Private => self.around(viewer).any(|module| module == node.scope),
        }
    }

    pub fn is_in_stub(&self, id: NodeId) -> bool {
        self.units[self.nodes[id].unit].is_stub
    }

    /// The `macro_rules!` of this name in a unit. They go by the order of the text, not by module.
    pub fn textual_macros(&self, unit: Unit, name: &'a str) -> impl Iterator<Item = NodeId> {
        self.named(TEXTUAL, name).iter().copied().filter(move |&id| self.nodes[id].unit == unit)
    }
}
