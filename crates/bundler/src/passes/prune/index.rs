//! A program as a list of nodes that can each be kept or dropped.

use crate::passes::leetcode::is_impl_solution;
use crate::program::Program;
use crate::syntax::imports::{self, Import};
use crate::syntax::tokens::{Token, within};
use std::collections::BTreeMap;
use std::ops::Range;
use syn::spanned::Spanned;
use syn::{Attribute, Ident, ImplItem, Item, TraitItem};

pub type NodeId = usize;
/// A crate: 0 is the solution, and the libraries follow in order.
pub type Unit = usize;

/// The module that holds the solution and the libraries.
pub const ROOT: NodeId = 0;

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
    Trait {
        methods: Vec<&'a str>,
    },
    /// A function, constant, static or type alias.
    Plain,
    Impl {
        of_trait: &'a [Token<'a>],
        of_type: &'a [Token<'a>],
        is_solution: bool,
    },
    /// What an `impl` or a trait can do without, unless something calls it.
    Member,
    Macro,
    /// A macro call that writes items.
    Invocation(Expansion<'a>),
    /// It has an effect without being named, like `const _` or an allocator.
    Effect,
}

/// What a macro call in the place of an item may write.
#[derive(Default)]
pub struct Expansion<'a> {
    /// The names that it may define.
    pub names: Vec<&'a str>,
    /// What stands between `impl` and `{`, for each `impl` that it may write.
    pub impl_headers: Vec<&'a [Token<'a>]>,
    /// If it may define a trait, the names that may be its methods.
    pub methods: Vec<&'a str>,
    /// It may write something that is not understood here, so it has to stay.
    pub is_opaque: bool,
    /// Whether its arguments name what it defines: lower-case ones, and capitalised ones.
    pub takes_names: [bool; 2],
    pub has_trait: bool,
}

impl Node<'_> {
    /// Whether anything outside its module may use it. What a macro writes may be public.
    pub fn is_public(&self) -> bool {
        matches!(self.kind, Kind::Invocation(_))
            || self.tokens.iter().any(|token| token.text == "pub")
    }

    pub fn range(&self) -> Range<usize> {
        self.tokens[0].range.start..self.tokens[self.tokens.len() - 1].range.end
    }
}

#[derive(Default)]
pub struct Index<'a> {
    pub nodes: Vec<Node<'a>>,
    pub unit_roots: Vec<NodeId>,
    /// For each unit, itself and every unit under it.
    pub sees: Vec<Vec<Unit>>,
    /// What each module defines or imports. Its globs are under `*`.
    names: BTreeMap<(NodeId, &'a str), Vec<NodeId>>,
}

impl<'a> Index<'a> {
    pub fn new(program: &'a Program, files: &[syn::File], tokens: &'a [Vec<Token<'a>>]) -> Self {
        let mut index = Self::default();
        for (unit, (file, tokens)) in files.iter().zip(tokens).enumerate() {
            let name = unit.checked_sub(1).map_or("", |library| &program.libraries[library].module);
            let mut builder = Builder { index: &mut index, unit, tokens };
            let root = builder.add(Kind::Module, name, ROOT, &[]);
            builder.items(&file.items, root);
            index.unit_roots.push(root);
            index.sees.push(if unit == 0 {
                (0..files.len()).collect()
            } else {
                units_under(program, unit)
            });
        }
        index
    }

    pub fn named(&self, module: NodeId, name: &'a str) -> &[NodeId] {
        self.names.get(&(module, name)).map_or(&[], Vec::as_slice)
    }

    /// A module and those that it lies in.
    pub fn around(&self, module: NodeId) -> impl Iterator<Item = NodeId> {
        std::iter::successors(Some(module), |&module| {
            (module != ROOT).then(|| self.nodes[module].parent)
        })
    }

    pub fn define(&mut self, module: NodeId, name: &'a str, node: NodeId) {
        self.names.entry((module, name)).or_default().push(node);
    }

    /// The `macro_rules!` of this name in a unit. They go by the order of the text, not by module.
    pub fn textual_macros(&self, unit: Unit, name: &'a str) -> impl Iterator<Item = NodeId> {
        self.named(TEXTUAL, name).iter().copied().filter(move |&id| self.nodes[id].unit == unit)
    }
}

/// The pretended module in which every `macro_rules!` is listed.
const TEXTUAL: NodeId = NodeId::MAX;

fn units_under(program: &Program, unit: Unit) -> Vec<Unit> {
    let uses = &program.libraries[unit - 1].uses;
    let direct =
        (1..).zip(&program.libraries).filter(|(_, library)| uses.contains(&library.module));
    direct.flat_map(|(unit, _)| units_under(program, unit)).chain([unit]).collect()
}

struct Builder<'i, 'a> {
    index: &'i mut Index<'a>,
    unit: Unit,
    tokens: &'a [Token<'a>],
}

impl<'a> Builder<'_, 'a> {
    fn tokens_of(&self, syntax: &impl Spanned) -> &'a [Token<'a>] {
        within(self.tokens, &syntax.span().byte_range())
    }

    fn name(&self, ident: &Ident) -> &'a str {
        self.tokens_of(ident)[0].text
    }

    fn add(
        &mut self,
        kind: Kind<'a>,
        name: &'a str,
        parent: NodeId,
        tokens: &'a [Token<'a>],
    ) -> NodeId {
        let (id, index) = (self.index.nodes.len(), &mut *self.index);
        let scope = if let Kind::Member = kind { index.nodes[parent].scope } else { parent };
        match kind {
            Kind::Member => {}
            Kind::Macro => index.define(TEXTUAL, name, id),
            _ => index.define(parent, name, id),
        }
        if id != ROOT {
            index.nodes[parent].children.push(id);
        }
        index.nodes.push(Node {
            kind,
            name,
            unit: self.unit,
            parent,
            scope,
            children: Vec::new(),
            tokens,
        });
        id
    }

    fn items(&mut self, items: &[Item], module: NodeId) {
        for item in items {
            let tokens = self.tokens_of(item);
            let (kind, ident) = match item {
                Item::Use(_) => {
                    for import in
                        imports::statements(tokens).flat_map(|(_, tree)| imports::list(tree))
                    {
                        let name = import.name.unwrap_or("*");
                        self.add(Kind::Import(import), name, module, tokens);
                    }
                    continue;
                }
                Item::Mod(item) => (Kind::Module, Some(&item.ident)),
                Item::ExternCrate(item) => {
                    (Kind::ExternCrate, Some(item.rename.as_ref().map_or(&item.ident, |to| &to.1)))
                }
                Item::Struct(item) => (Kind::Type, Some(&item.ident)),
                Item::Enum(item) => (Kind::Type, Some(&item.ident)),
                Item::Union(item) => (Kind::Type, Some(&item.ident)),
                Item::Type(item) => (Kind::Plain, Some(&item.ident)),
                Item::Const(item) if item.ident != "_" => (Kind::Plain, Some(&item.ident)),
                Item::Fn(item) if !is_linked(&item.attrs) => (Kind::Plain, Some(&item.sig.ident)),
                Item::Static(item) if !is_linked(&item.attrs) => (Kind::Plain, Some(&item.ident)),
                Item::Trait(item) => {
                    let methods = item
                        .items
                        .iter()
                        .filter_map(trait_member)
                        .map(|(ident, _)| self.name(ident));
                    (Kind::Trait { methods: methods.collect() }, Some(&item.ident))
                }
                Item::Impl(block) => {
                    let of_trait =
                        block.trait_.as_ref().map_or(&[][..], |(_, path, _)| self.tokens_of(path));
                    let is_solution = module == ROOT && is_impl_solution(item);
                    (
                        Kind::Impl {
                            of_trait,
                            of_type: self.tokens_of(&block.self_ty),
                            is_solution,
                        },
                        None,
                    )
                }
                Item::Macro(item) if item.ident.is_some() => (Kind::Macro, item.ident.as_ref()),
                Item::Macro(_) => (Kind::Invocation(Expansion::default()), None),
                _ => (Kind::Effect, None),
            };
            let id = self.add(kind, ident.map_or("", |ident| self.name(ident)), module, tokens);
            self.contents(item, id);
        }
    }

    fn contents(&mut self, item: &Item, id: NodeId) {
        match item {
            Item::Mod(item) => {
                self.items(item.content.as_ref().map_or(&[], |content| &content.1), id)
            }
            Item::Macro(item)
                if item.attrs.iter().any(|attribute| attribute.path().is_ident("macro_export")) =>
            {
                self.index.define(ROOT, self.index.nodes[id].name, id);
            }
            Item::Trait(item) => {
                for member in &item.items {
                    if let Some((ident, true)) = trait_member(member) {
                        self.add(Kind::Member, self.name(ident), id, self.tokens_of(member));
                    }
                }
            }
            Item::Impl(block) => {
                for member in &block.items {
                    let ident = match member {
                        ImplItem::Fn(member) => &member.sig.ident,
                        ImplItem::Const(member) => &member.ident,
                        _ => continue,
                    };
                    self.add(Kind::Member, self.name(ident), id, self.tokens_of(member));
                }
            }
            _ => {}
        }
    }
}

/// A method's or constant's name, and whether the trait provides it.
fn trait_member(member: &TraitItem) -> Option<(&Ident, bool)> {
    match member {
        TraitItem::Fn(member) => Some((&member.sig.ident, member.default.is_some())),
        TraitItem::Const(member) => Some((&member.ident, member.default.is_some())),
        _ => None,
    }
}

fn is_linked(attributes: &[Attribute]) -> bool {
    let names = ["global_allocator", "no_mangle", "used", "unsafe"];
    attributes.iter().any(|attribute| names.iter().any(|name| attribute.path().is_ident(name)))
}
