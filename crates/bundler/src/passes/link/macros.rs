//! Keeps exported macros apart. Each would land in the bundle's root, so it is renamed
//! `__<library>_<macro>` and re-exported from its library under its own name.

use crate::krate::{Crate, CrateId};
use crate::passes::outline::{Outline, Outlines};
use crate::passes::refusal::mark;
use crate::syntax::cursor::{Cursor, contains, cursors};
use crate::syntax::edits::Edits;
use crate::syntax::imports::{self, named};
use crate::syntax::tokens::{Kind, Token};
use std::collections::{BTreeMap, BTreeSet};

pub fn link_macros<'a>(
    id: CrateId,
    crates: &[Crate],
    outlines: &Outlines,
    tokens: &[Token<'a>],
    edits: &mut Edits<'a>,
) {
    let (krate, outline) = (&crates[id], &outlines.0[&id]);
    let mut used = BTreeMap::new();
    for (owner, listed) in &outline.macro_uses {
        let exported = outlines.0.get(owner).into_iter().flat_map(|it| &it.exported_macros);
        for name in exported.filter(|name| listed.is_empty() || listed.contains(name)) {
            used.insert(name.as_str(), crates[*owner].macro_name(name));
        }
    }
    let solution = &outlines.0[&0];
    let mut linker = Linker { krate, outline, solution, used, edits, defined: Vec::new() };
    linker.module(tokens);
    for name in &outline.exported_macros {
        edits.append(format!("pub use crate::{} as {name};\n", krate.macro_name(name)));
    }
}

struct Linker<'l, 'a> {
    krate: &'l Crate,
    outline: &'l Outline,
    solution: &'l Outline,
    /// What `#[macro_use] extern crate` brings, with the new names.
    used: BTreeMap<&'l str, String>,
    edits: &'l mut Edits<'a>,
    /// The definitions that are in scope by the order of the text, and whether each is exported.
    defined: Vec<(&'a str, bool)>,
}

#[derive(Default)]
struct Module<'a> {
    imported: BTreeSet<&'a str>,
    /// The imports to add.
    needs: BTreeSet<String>,
}

#[derive(Clone, Copy, PartialEq)]
enum Context {
    Code,
    Macro,
    /// With whether it has `local_inner_macros`.
    ExportedMacro(bool),
}

impl<'a> Linker<'_, 'a> {
    fn module(&mut self, tokens: &[Token<'a>]) {
        let imports = imports::statements(tokens).flat_map(imports::list);
        let imported = imports.filter_map(|import| import.name).collect();
        let mut module = Module { imported, needs: BTreeSet::new() };
        self.walk(tokens, Context::Code, &mut module);
        for import in module.needs {
            imports::add(self.edits, tokens, &import);
        }
    }

    fn walk(&mut self, tokens: &[Token<'a>], context: Context, module: &mut Module<'a>) {
        for at in cursors(tokens) {
            if at.token().kind == Kind::Group {
                self.group(at, context, module);
            } else if at.is_macro_call() && !matches!(at.previous(), "::" | "$") {
                self.call(at, context, module);
            } else if at.previous() == "use" && self.is_exported_in_scope(at.text()) {
                self.import(at);
            }
        }
    }

    fn group(&mut self, at: Cursor<'_, 'a>, context: Context, module: &mut Module<'a>) {
        let inner = &at.token().inner;
        if let Some(definition) = at.macro_definition() {
            let export = definition.export.filter(|_| !self.krate.is_solution());
            self.defined.push((definition.name.text, export.is_some()));
            let Some(export) = export else {
                let context = if context == Context::Code { Context::Macro } else { context };
                return self.walk(inner, context, module);
            };
            let name = definition.name;
            self.edits.replace(name.range.clone(), self.krate.macro_name(name.text));
            // `local_inner_macros` is spelled out in each call instead.
            if let [_, options] = export {
                self.edits.remove(options.range.clone());
            }
            let is_local = contains(export, "local_inner_macros");
            return self.walk(inner, Context::ExportedMacro(is_local), module);
        }
        let (outer, keyword) = (self.defined.len(), at.module_keyword());
        if keyword.is_some() && context == Context::Code {
            self.module(inner);
        } else if at.called_macro() != Some("stringify") {
            self.walk(inner, context, module);
        }
        let lets_macros_out = match keyword {
            Some(keyword) => keyword.attribute("macro_use").is_some() || has_inner_macro_use(inner),
            None => at.called_macro().is_some(),
        };
        if !lets_macros_out {
            self.defined.truncate(outer);
        }
    }

    /// Whether the latest definition of this name is exported. `None` if there is none.
    fn latest(&self, name: &str) -> Option<bool> {
        self.defined.iter().rfind(|defined| defined.0 == name).map(|defined| defined.1)
    }

    fn is_exported_in_scope(&self, name: &str) -> bool {
        self.latest(name) == Some(true)
    }

    /// `use name;` of a macro that has been renamed.
    fn import(&mut self, at: Cursor) {
        let path = format!("crate::{}", self.krate.macro_name(at.text()));
        match at.next() {
            ";" => self.edits.replace(at.range(0, 0), named(&path, at.text())),
            "as" => self.edits.replace(at.range(0, 0), path),
            _ => {}
        }
    }

    fn call(&mut self, at: Cursor<'_, 'a>, context: Context, module: &mut Module<'a>) {
        let name = at.text();
        let has_private = self.outline.private_macros.contains(name);
        // In a definition, what counts is the scope of the later call.
        let is_own = match context {
            Context::Code => self.is_exported_in_scope(name),
            Context::Macro if has_private => self.is_exported_in_scope(name),
            _ => self.outline.exported_macros.contains(name),
        };
        let is_hidden = self.latest(name).is_some()
            || module.imported.contains(name)
            || (has_private && context != Context::Code);
        let renamed = match self.used.get(name) {
            _ if is_own => self.krate.macro_name(name),
            Some(renamed) if !is_hidden => renamed.clone(),
            _ => return,
        };
        if context == Context::ExportedMacro(false) && self.solution.private_macros.contains(name) {
            mark(self.edits, at, "this may call the solution's macro of the same name");
        }
        match context {
            Context::Code if self.krate.is_solution() && !has_private => {
                module.needs.insert(named(&format!("crate::{renamed}"), name));
            }
            Context::ExportedMacro(_) => {
                self.edits.replace(at.range(0, 0), format!("$crate::{renamed}"))
            }
            _ => self.edits.replace(at.range(0, 0), format!("crate::{renamed}")),
        }
    }
}

fn has_inner_macro_use(module: &[Token]) -> bool {
    cursors(module).any(|at| at.follows(&["#", "!"]) && contains(&at.token().inner, "macro_use"))
}
