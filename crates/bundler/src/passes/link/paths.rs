//! Points the names of other crates at their modules.

use crate::krate::{Crate, CrateId, Role};
use crate::passes::outline::Outlines;
use crate::syntax::cursor::{Cursor, cursors};
use crate::syntax::declared::Declared;
use crate::syntax::edits::Edits;
use crate::syntax::imports::{self, Import, named};
use crate::syntax::tokens::{Kind, Token, first_text};
use itertools::Itertools;
use std::collections::{BTreeMap, BTreeSet};

/// The names by which a crate knows others, with their paths in the bundle.
pub fn crate_names(id: CrateId, crates: &[Crate], outlines: &Outlines) -> BTreeMap<String, String> {
    let outline = &outlines.0[&id];
    let mut names = outline.std_aliases.clone();
    for (name, other) in crates[id].dependencies.iter().chain(&outline.aliases) {
        let module = &crates[*other].module;
        let path = match crates[*other].role {
            Role::Solution => "crate".into(),
            // A provided crate needs no help, unless it goes by another name.
            Role::Provided if module != name => format!("::{module}"),
            Role::Inlined if outlines.0.contains_key(other) => format!("crate::{module}"),
            _ => continue,
        };
        names.insert(name.clone(), path);
    }
    names
}

pub fn link_paths<'a>(
    krate: &Crate,
    names: &BTreeMap<String, String>,
    outlines: &Outlines,
    tokens: &[Token<'a>],
    edits: &mut Edits<'a>,
) {
    Linker { krate, names, outlines, edits, modules: Vec::new() }.module(tokens);
}

struct Linker<'l, 'a> {
    krate: &'l Crate,
    names: &'l BTreeMap<String, String>,
    outlines: &'l Outlines,
    edits: &'l mut Edits<'a>,
    /// From the crate's root down to the current module.
    modules: Vec<Module<'l>>,
}

#[derive(Default)]
struct Module<'l> {
    /// The crates' names that mean something else here, or in the block being walked.
    hidden: Vec<&'l str>,
    /// The crates that it turns out to need imported.
    needs: BTreeSet<&'l str>,
}

#[derive(Clone, Copy, PartialEq)]
enum Context {
    Code,
    Import,
    Macro,
    ExportedMacro,
}

impl<'l, 'a> Linker<'l, 'a> {
    fn current(&mut self) -> &mut Module<'l> {
        self.modules.last_mut().expect("the walk is in a module")
    }

    fn is_at_bundle_root(&self) -> bool {
        self.krate.is_solution() && self.modules.len() == 1
    }

    fn is_root_module(&self, name: &str) -> bool {
        self.names.get(name).and_then(|path| path.strip_prefix("crate::")) == Some(name)
    }

    fn module(&mut self, tokens: &[Token<'a>]) {
        self.modules.push(Module::default());
        self.block(tokens, Context::Code);
        let is_whole_crate = |it: &Import| it.name.is_some_and(|name| it.path == [name]);
        for keyword in imports::statements(tokens) {
            let imported = imports::list(keyword);
            for import in imported.iter().filter(|import| is_whole_crate(import)) {
                self.current().needs.remove(import.path[0]);
            }
            // The libraries are defined at the root, so importing one there would clash with it.
            if self.is_at_bundle_root() {
                let clashes = |it: &Import| is_whole_crate(it) && self.is_root_module(it.path[0]);
                let keep = imported.iter().map(|import| !clashes(import)).collect_vec();
                imports::retain(self.edits, keyword, &keep);
            }
        }
        for name in self.modules.pop().unwrap_or_default().needs {
            imports::add(self.edits, tokens, &named(&self.names[name], name));
        }
    }

    fn block(&mut self, tokens: &[Token<'a>], context: Context) {
        let declared = Declared::of(tokens);
        let is_inherited = |name: &&str| {
            let parent = self.modules.iter().rev().nth(1);
            let has = |it: Option<&Module>| it.is_some_and(|module| module.hidden.contains(name));
            (declared.globs.contains_key("super") && has(parent))
                || (declared.globs.contains_key("crate") && has(self.modules.first()))
        };
        let is_hidden = |name: &&str| self.outlines.hides(&declared, name) || is_inherited(name);
        let hidden = self.names.keys().map(String::as_str).filter(is_hidden).collect_vec();

        let outer = self.current().hidden.len();
        self.current().hidden.extend(hidden);
        self.walk(tokens, context);
        self.current().hidden.truncate(outer);
    }

    fn walk(&mut self, tokens: &[Token<'a>], outer: Context) {
        let mut context = outer;
        for at in cursors(tokens) {
            match at.token().kind {
                Kind::Group => self.group(at, context),
                _ if at.is_use() && outer == Context::Code => context = Context::Import,
                _ if at.text() == ";" => context = outer,
                _ if at.starts(&["extern", "crate"]) => self.extern_crate(at),
                Kind::Ident => self.word(at, context),
                _ => {}
            }
        }
    }

    fn group(&mut self, at: Cursor<'_, 'a>, context: Context) {
        let inner = &at.token().inner;
        let starts_no_path = at.previous() == "::" || at.called_macro() == Some("stringify");
        match at.macro_definition() {
            _ if starts_no_path => {}
            Some(definition) if definition.export.is_some() && !self.krate.is_solution() => {
                self.walk(inner, Context::ExportedMacro);
            }
            Some(_) if context != Context::ExportedMacro => self.walk(inner, Context::Macro),
            _ if at.module_keyword().is_some() && context == Context::Code => self.module(inner),
            _ if at.text() == "{" => self.block(inner, context),
            _ => self.walk(inner, context),
        }
    }

    fn word(&mut self, at: Cursor, context: Context) {
        let Some((name, path)) = self.names.get_key_value(at.text()) else { return };
        let heads_import = context == Context::Import
            && (matches!(at.previous(), "use" | "" | ",") || at.follows_root());
        if !heads_import && !at.heads_path() {
            return;
        }
        let text = match context {
            Context::ExportedMacro if path.starts_with("crate") => format!("${path}"),
            _ if heads_import && !matches!(at.next(), "::" | "as") => named(path, name),
            _ => path.clone(),
        };
        let is_in_scope =
            self.is_at_bundle_root() && context != Context::Macro && self.is_root_module(name);
        if at.follows_root() {
            // `impl::a::B` and `x:::a::B` need a space where the `::` was.
            let range = at.range(-1, 0);
            let touches = at.step(-2).is_some_and(|it| it.token().range.end == range.start);
            self.edits.replace(range, if touches { format!(" {text}") } else { text });
        } else if is_in_scope || self.current().hidden.contains(&name.as_str()) {
            // Nothing to change.
        } else if self.krate.is_solution() && context == Context::Code {
            self.current().needs.insert(name);
        } else {
            self.edits.replace(at.range(0, 0), text);
        }
    }

    fn extern_crate(&mut self, keyword: Cursor) {
        let statement @ ([_, _, name @ alias] | [_, _, name, _, alias]) = keyword.until(&[";"])
        else {
            return;
        };
        let path = self.names.get(name.text).or(self.names.get(alias.text));
        match path.filter(|path| path.starts_with("crate")) {
            Some(_) if self.is_at_bundle_root() && self.is_root_module(alias.text) => {
                return self.edits.remove(keyword.statement());
            }
            Some(path) => {
                let range = keyword.range(0, statement.len() as isize - 1);
                self.edits.replace(range, format!("use {}", named(path, alias.text)));
            }
            None if self.is_at_bundle_root() => return,
            None => {}
        }
        for group in keyword.attributes().filter(|group| first_text(&group.inner) == "macro_use") {
            self.edits.remove(group.range.start - 1..group.range.end);
        }
    }
}
