//! What becomes needed without being named: impls, methods, and what macros write.

use super::Pruning;
use super::index::{Index, Kind, Node, NodeId, Signature, Unit, Visibility};
use super::types::Needs;
use crate::syntax::cursor::{Cursor, cursors, descendants, words};
use crate::syntax::header::Header;
use itertools::Itertools;
use std::collections::HashMap;

/// Keeps some nodes once its conditions hold.
#[derive(Default)]
pub struct Rule<'a> {
    pub keeps: Vec<NodeId>,
    /// Each of these lists must have a live node.
    pub needs: Needs,
    /// These callers must use one of these members.
    pub call: Option<(Callers, Vec<Signature<'a>>)>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Callers {
    In(NodeId),
    /// A module and those inside it, which is who may call a private method.
    Under(NodeId),
    /// A unit and those that depend on it.
    Seeing(Unit),
}

pub fn rules<'a>(index: &'a Index<'a>, pruning: Pruning) -> Vec<Rule<'a>> {
    let mut rules = Rules {
        index,
        gentle: pruning != Pruning::Members,
        objects: objects(index),
        all: Vec::new(),
    };
    for id in 0..index.nodes.len() {
        rules.add_node(id);
    }
    rules.all
}

/// For each name that follows a `dyn`, the items in which it does.
fn objects<'a>(index: &'a Index<'a>) -> HashMap<&'a str, Vec<NodeId>> {
    let mut objects: HashMap<_, Vec<_>> = HashMap::new();
    for (id, node) in index.nodes.iter().enumerate() {
        if matches!(node.kind, Kind::Module) {
            continue;
        }
        for keyword in descendants(node.tokens).into_iter().filter(|at| at.text() == "dyn") {
            let path = keyword.rest().iter().take_while(|it| {
                it.is_name() || matches!(it.text, "::" | "$" | "crate" | "super" | "dyn")
            });
            objects.entry(path.last().map_or("", |last| last.text)).or_default().push(id);
        }
    }
    // An object has the methods of its trait's supertraits too, at any depth.
    let mut waiting = objects.keys().copied().collect_vec();
    while let Some(name) = waiting.pop() {
        let is_it = |node: &&Node| node.name == name && matches!(node.kind, Kind::Trait(_));
        let headers = index.nodes.iter().filter(is_it).flat_map(|node| node.tokens.split_last());
        for word in headers.flat_map(|(_, header)| words(header)) {
            if !objects.contains_key(word) {
                objects.insert(word, objects[name].clone());
                waiting.push(word);
            }
        }
    }
    objects
}

struct Rules<'a> {
    objects: HashMap<&'a str, Vec<NodeId>>,
    index: &'a Index<'a>,
    gentle: bool,
    all: Vec<Rule<'a>>,
}

impl<'a> Rules<'a> {
    fn keep(&mut self, id: NodeId, needs: Needs) {
        self.keep_if(id, needs, None);
    }

    fn keep_if_called(&mut self, id: NodeId, needs: Needs, callers: Callers) {
        let node = &self.index.nodes[id];
        let call = match node.kind {
            Kind::Member(arity) if !self.gentle => Some((callers, vec![(node.name, arity)])),
            _ => None,
        };
        self.keep_if(id, needs, call);
    }

    /// By the orphan rule, nothing in a crate matters until something names a part of that crate.
    fn keep_if(
        &mut self,
        id: NodeId,
        mut needs: Needs,
        call: Option<(Callers, Vec<Signature<'a>>)>,
    ) {
        needs.push(vec![self.index.units[self.index.nodes[id].unit].root]);
        self.all.push(Rule { keeps: vec![id], needs, call });
    }

    fn add_node(&mut self, id: NodeId) {
        let (index, node) = (self.index, &self.index.nodes[id]);
        match &node.kind {
            Kind::Trait(_) => {
                // Without one of its methods, a trait object would be laid out differently.
                let objects = self.objects.get(node.name).cloned().unwrap_or_default();
                for &member in &node.children {
                    self.keep_if_called(member, vec![vec![id]], Callers::Seeing(node.unit));
                    if !objects.is_empty() {
                        self.keep(member, vec![vec![id], objects.clone()]);
                    }
                }
            }
            Kind::Impl(header) if header.of_trait.is_empty() => self.add_inherent_impl(id, header),
            Kind::Impl(header) => self.add_trait_impl(id, header),
            // What is still an `include!` could not be read, and is refused if its module is used.
            Kind::Invocation(_) if node.tokens.iter().any(|token| token.text == "include") => {
                self.keep(id, vec![vec![node.scope]]);
            }
            Kind::Invocation(expansion) if !self.gentle && !expansion.is_opaque => {
                for header in &expansion.impls {
                    self.keep(id, index.needs_of_written_impl(node.scope, header, expansion));
                }
            }
            Kind::Invocation(_) | Kind::Effect => self.keep(id, Needs::new()),
            Kind::Value | Kind::Member(_) => self.add_inner_impls(id),
            _ => {}
        }
    }

    fn add_inherent_impl(&mut self, id: NodeId, header: &Header<'a>) {
        let (index, node) = (self.index, &self.index.nodes[id]);
        let needs = index.needs_of_impl(node.scope, header);
        let body = node.tokens.last().map_or(&[][..], |body| &body.inner);
        if cursors(body).any(Cursor::is_macro_call) {
            self.keep(id, needs.clone());
        }
        for &member in &node.children {
            let callers = match index.nodes[member].visibility() {
                Visibility::Public => Callers::Seeing(node.unit),
                Visibility::Restricted => Callers::Under(index.units[node.unit].root),
                Visibility::Private => Callers::Under(node.scope),
            };
            self.keep_if_called(member, needs.clone(), callers);
        }
    }

    fn add_trait_impl(&mut self, id: NodeId, header: &Header<'a>) {
        let (index, node) = (self.index, &self.index.nodes[id]);
        self.keep(id, index.needs_of_impl(node.scope, header));
        let path = header.of_trait.split(|token| token.text == "<").next().unwrap_or_default();
        let only_trait = Header { of_trait: path, of_type: &[], parameters: Vec::new() };
        let traits = index.needs_of_impl(node.scope, &only_trait).concat();
        let provided = traits.iter().flat_map(|&id| &index.nodes[id].children).collect_vec();
        for &member in &node.children {
            let mut needs = vec![vec![id]];
            // An override comes and goes with the method that it overrides.
            let is_same = |id: &NodeId| index.nodes[*id].name == index.nodes[member].name;
            let overridden = provided.iter().map(|&&id| id).filter(is_same).collect_vec();
            if !traits.is_empty() && overridden.len() >= traits.len() {
                needs.push(overridden);
            }
            self.keep(member, needs);
        }
    }

    /// An `impl` inside a function holds everywhere, whether or not the function is called.
    fn add_inner_impls(&mut self, id: NodeId) {
        let (index, node) = (self.index, &self.index.nodes[id]);
        let all = descendants(node.tokens);
        let declares = |name| {
            let is_declaration = |at: &Cursor| matches!(at.text(), "enum" | "struct" | "trait");
            all.iter().any(|at| is_declaration(at) && at.next() == name)
        };
        for header in all.iter().filter(|at| at.text() == "impl").map(|&at| Header::after(at)) {
            let is_local = words(header.of_trait).chain(words(header.of_type)).any(declares);
            if !header.of_trait.is_empty() && !is_local {
                self.keep(id, index.needs_of_impl(node.scope, &header));
            }
        }
    }
}
