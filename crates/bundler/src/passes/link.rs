//! Makes flattened crates work as modules of one file.
//!
//! Each library becomes `mod <name>` at the root, and paths to it gain a `crate::`. In the solution
//! only imports change. An exported macro would land in the root too, so it is renamed
//! `__<library>_<macro>` and re-exported from its library under its own name.

use super::outline::{Outline, follows_root, heads_path};
use crate::cargo::graph::{Crate, CrateId};
use crate::syntax::edits::Edits;
use crate::syntax::imports::{self, Import};
use crate::syntax::tokens::{self, Cursor, Kind, Token, cursors, first_text};
use anyhow::Result;
use cargo_metadata::Edition;
use std::collections::{BTreeMap, BTreeSet};

pub fn link(
    id: CrateId,
    crates: &[Crate],
    outlines: &BTreeMap<CrateId, Outline>,
    source: &str,
) -> Result<String> {
    let (krate, outline) = (&crates[id], &outlines[&id]);
    let path = |(name, &id): (&String, &CrateId)| {
        let path = match &crates[id] {
            Crate { is_solution: true, .. } => "crate".into(),
            // A provided crate needs no help, unless it goes by another name.
            Crate { is_provided: true, module, .. } if module != name => format!("::{module}"),
            Crate { module, .. } if outlines.contains_key(&id) => format!("crate::{module}"),
            _ => return None,
        };
        Some((name.clone(), path))
    };
    let mut paths = outline.std_aliases.clone();
    paths.extend(krate.dependencies.iter().chain(&outline.aliases).filter_map(path));
    let mut macros = BTreeMap::new();
    let owners = outline.macro_uses.iter().chain([&id]);
    for (owner, theirs) in owners.filter_map(|id| outlines.get_key_value(id)) {
        let owner = &crates[*owner];
        let exported = theirs.macros.iter().filter(|_| !owner.is_solution);
        macros.extend(exported.map(|name| (name.as_str(), format!("__{}_{name}", owner.module))));
    }

    let tokens = tokens::lex(source)?.0;
    let mut linker = Linker { krate, paths, macros, source, edits: Edits::new(source, &tokens) };
    linker.module(&tokens, true);
    for name in outline.macros.iter().filter(|_| !krate.is_solution) {
        let renamed = &linker.macros[name.as_str()];
        linker.edits.insert(source.len(), format!("pub use crate::{renamed} as {name};\n"));
    }
    Ok(linker.edits.apply())
}

struct Linker<'a> {
    krate: &'a Crate,
    /// The names by which it knows other crates, with their paths in the bundle.
    paths: BTreeMap<String, String>,
    /// The exported macros that this crate calls by a bare name, with their new names.
    macros: BTreeMap<&'a str, String>,
    source: &'a str,
    edits: Edits<'a>,
}

#[derive(Clone, Copy, PartialEq)]
enum Context {
    Code,
    Import,
    Macro,
    /// There, a plain `crate` means the caller's.
    ExportedMacro,
}

struct Module<'a> {
    is_bundle_root: bool,
    /// Names that its own modules and imports give another meaning than a crate's.
    shadowed: BTreeSet<&'a str>,
    /// The imports that it turns out to need: each name with its path.
    needs: BTreeMap<&'a str, String>,
}

impl<'a> Linker<'a> {
    fn module(&mut self, tokens: &[Token<'a>], is_root: bool) {
        let imported = imports::statements(tokens)
            .flat_map(|(_, tree)| imports::list(tree))
            .collect::<Vec<_>>();
        let modules = cursors(tokens).filter(|at| at.text(0) == "mod").map(|at| at.text(1));
        let others = imported
            .iter()
            .filter_map(|import| import.name.filter(|name| import.path.first() != Some(name)));
        let mut module = Module {
            is_bundle_root: is_root && self.krate.is_solution,
            shadowed: modules.chain(others).collect(),
            needs: BTreeMap::new(),
        };
        self.walk(tokens, Context::Code, &mut module);

        let is_whole_crate =
            |import: &Import| import.name.is_some_and(|name| import.path == [name]);
        if module.is_bundle_root {
            // The libraries are defined here, so importing one would clash with it.
            for (keyword, tree) in imports::statements(tokens) {
                let clashes =
                    |import: &Import| is_whole_crate(import) && self.is_root_module(import.path[0]);
                let keep =
                    imports::list(tree).iter().map(|import| !clashes(import)).collect::<Vec<_>>();
                imports::retain(&mut self.edits, self.source, keyword, &keep);
            }
        }
        for import in imported.iter().filter(|import| is_whole_crate(import)) {
            module.needs.remove(import.path[0]);
        }
        self.add_imports(tokens, module.needs);
    }

    fn add_imports(&mut self, tokens: &[Token], needs: BTreeMap<&str, String>) {
        let is_header = |at: &Cursor| match (at.text(-1), at.text(0), at.text(1)) {
            (_, "#", "!") | ("#", "!", _) | ("!", "[", _) => true,
            _ => at.token().is_inner_doc(),
        };
        let Some(first) = cursors(tokens).find(|at| !is_header(at)) else { return };
        let start = first.token().range.start;
        let line = self.source[..start].rsplit('\n').next().unwrap_or_default();
        let indent = if line.trim().is_empty() { line } else { "" };
        for (name, path) in needs {
            let import = named(&path, name);
            self.edits.insert(start - indent.len(), format!("{indent}use {import};\n"));
        }
    }

    fn is_root_module(&self, name: &str) -> bool {
        self.paths.get(name).and_then(|path| path.strip_prefix("crate::")) == Some(name)
    }

    fn walk(&mut self, tokens: &[Token<'a>], outer: Context, module: &mut Module<'a>) {
        let mut context = outer;
        for at in cursors(tokens) {
            let Token { kind, text, inner, .. } = at.token();
            match (kind, *text) {
                (_, "use") if outer == Context::Code && at.text(1) != "<" => {
                    context = Context::Import
                }
                (_, ";") => context = outer,
                (_, "extern") if at.text(1) == "crate" => self.extern_crate(at, module),
                (Kind::Ident, _) => {
                    if !self.krate.is_solution {
                        self.library_word(at, context);
                    }
                    self.word(at, context, module);
                }
                (Kind::Group, _) if at.text(-2) == "mod" && context == Context::Code => {
                    self.module(inner, false)
                }
                // No path starts inside `a::{...}` or `pub(crate)`.
                (Kind::Group, _)
                    if at.text(-1) == "::" || (at.text(-1) == "pub" && inner.len() == 1) => {}
                (Kind::Group, _) if at.text(-3) == "macro_rules" => {
                    let exported =
                        Cursor { index: at.index - 3, ..at }.has_attribute("macro_export");
                    let context = if exported { Context::ExportedMacro } else { Context::Macro };
                    self.walk(inner, context, module);
                }
                _ => self.walk(inner, context, module),
            }
        }
    }

    /// Changes what refers to the library's own root.
    fn library_word(&mut self, at: Cursor, context: Context) {
        let (word, module) = (at.token(), &self.krate.module);
        let is_absolute = ["crate", "self", "super", "std", "core", "alloc"].contains(&word.text);
        match (at.text(-1), word.text) {
            ("extern", _) => {}
            (before, "crate") if before == "$" || context != Context::ExportedMacro => {
                self.edits.insert(word.range.end, format!("::{module}"));
            }
            // `local_inner_macros` is spelled out by `word`.
            (_, "macro_export") if at.text(1) == "(" => self.edits.remove(at.range(1, 1)),
            ("!", name)
                if at.text(-2) == "macro_rules"
                    && let Some(renamed) = self.macros.get(name) =>
            {
                self.edits.replace(word.range.clone(), renamed);
            }
            _ if self.krate.edition != Edition::E2015
                || is_absolute
                || self.paths.contains_key(word.text) => {}
            // In edition 2015, these two kinds of path start at the crate's root.
            ("use", _) => self.edits.insert(word.range.start, format!("crate::{module}::")),
            _ if follows_root(at) => {
                self.edits.replace(at.range(-1, -1), format!(" crate::{module}::"))
            }
            _ => {}
        }
    }

    /// Changes what refers to an exported macro or another crate.
    fn word(&mut self, at: Cursor<'_, 'a>, context: Context, module: &mut Module<'a>) {
        let (name, range) = (at.text(0), at.token().range.clone());
        let imported = context == Context::Import
            && (matches!(at.text(-1), "use" | "" | ",") || follows_root(at));
        let path = if at.is_macro_call() && !matches!(at.text(-1), "::" | "$") {
            self.macros.get(name).map(|renamed| format!("crate::{renamed}"))
        } else {
            self.paths.get(name).filter(|_| imported || heads_path(at)).cloned()
        };
        let Some(path) = path else { return };
        let path =
            if imported && !matches!(at.text(1), "::" | "as") { named(&path, name) } else { path };
        // In the solution's root, a library's name already means its module.
        let in_scope =
            module.is_bundle_root && context != Context::Macro && path == format!("crate::{name}");
        if at.text(-1) == "::" {
            // `impl::a::B` and `x:::a::B` need a space where the `::` was.
            let touches =
                at.get(-2).is_some_and(|before| before.range.end == at.range(-1, 0).start);
            self.edits.replace(at.range(-1, 0), if touches { format!(" {path}") } else { path });
        } else if in_scope || module.shadowed.contains(name) {
            // Nothing to change.
        } else if self.krate.is_solution && context == Context::Code {
            module.needs.insert(name, path);
        } else {
            self.edits.replace(range, path);
        }
    }

    fn extern_crate(&mut self, at: Cursor, module: &Module) {
        let last = at.until(";").len() as isize - 1;
        let (name, alias) = (at.text(2), at.text(last));
        let path = self.paths.get(name).or(self.paths.get(alias));
        match path.filter(|path| path.starts_with("crate")) {
            Some(_) if module.is_bundle_root && self.is_root_module(alias) => {
                return self.edits.remove(at.statement());
            }
            Some(path) => {
                self.edits.replace(at.range(0, last), format!("use {}", named(path, alias)))
            }
            None if module.is_bundle_root => return,
            None => {}
        }
        for group in at.attributes().filter(|group| first_text(&group.inner) == "macro_use") {
            self.edits.remove(group.range.start - 1..group.range.end);
        }
    }
}

/// What to write after `use` so that `path` goes by `name`.
fn named(path: &str, name: &str) -> String {
    if path.ends_with(&format!("::{name}")) { path.into() } else { format!("{path} as {name}") }
}
