//! One crate as one text: modules inlined, conditions settled, tests and a library's docs gone.

use super::attributes::{disabled_items, is_needless};
use crate::cargo::graph::Crate;
use crate::syntax::cfg::Cfg;
use crate::syntax::edits::Edits;
use crate::syntax::tokens::{self, Cursor, Kind, Token, cursors, descendants, source_of};
use anyhow::{Context, Result, bail, ensure};
use itertools::Itertools;
use std::fs;
use std::ops::Range;
use std::path::{Path, PathBuf};

/// Flattens `krate`, and adds each file that it reads to `files`.
pub fn flatten(krate: &Crate, files: &mut Vec<PathBuf>) -> Result<String> {
    flatten_file(krate, &krate.root, parent(&krate.root), 0, files)
}

/// `children` is the folder that holds the file's submodules.
fn flatten_file(
    krate: &Crate,
    path: &Path,
    children: &Path,
    depth: usize,
    files: &mut Vec<PathBuf>,
) -> Result<String> {
    let context = || format!("in {}", path.display());
    ensure!(depth < 64, "{} includes itself", path.display());
    let source = fs::read_to_string(path).with_context(context)?;
    let source = &source.trim_start_matches('\u{feff}').replace("\r\n", "\n");
    files.push(path.into());
    let (tokens, stream) = tokens::lex(source).with_context(context)?;
    let cfg = Cfg { source, features: &krate.features };
    let disabled = match tokens::parse(stream) {
        Ok(file) => disabled_items(&file, &tokens, cfg),
        // An included file may be an expression.
        Err(_) if depth > 0 => Vec::new(),
        Err(error) => return Err(error.context(context())),
    };
    let mut edits = Edits::new(source, &tokens);
    for item in &disabled {
        edits.remove_item(item.clone());
    }
    let mut file = File { krate, path, depth, cfg, disabled, edits, files };
    file.walk(&tokens, Scope { children, path_base: parent(path), in_macro: false })?;
    Ok(format!("{}\n", file.edits.apply().trim_end()))
}

struct File<'a> {
    krate: &'a Crate,
    path: &'a Path,
    depth: usize,
    cfg: Cfg<'a>,
    disabled: Vec<Range<usize>>,
    edits: Edits<'a>,
    files: &'a mut Vec<PathBuf>,
}

#[derive(Clone, Copy)]
struct Scope<'a> {
    children: &'a Path,
    /// What `#[path]` is relative to.
    path_base: &'a Path,
    /// In a macro's arguments or pattern, where the number of attributes may matter.
    in_macro: bool,
}

impl File<'_> {
    fn walk(&mut self, tokens: &[Token], scope: Scope) -> Result<()> {
        for at in cursors(tokens) {
            let token = at.token();
            if self.disabled.iter().any(|item| item.contains(&token.range.start)) {
                continue;
            }
            let after = |text| at.text(-2) == text;
            match token.text {
                _ if token.kind == Kind::DocComment => self.doc_comment(at, scope),
                "[" if at.text(-1) == "#" => self.attribute(at, -1, scope)?,
                "[" if at.text(-1) == "!" && after("#") => self.attribute(at, -2, scope)?,
                "mod" if at.text(2) == ";" => self.module(at, scope)?,
                "{" if after("mod") => {
                    let keyword = Cursor { index: at.index - 2, ..at };
                    let children = match self.path_attribute(keyword) {
                        Some(path) => scope.path_base.join(path),
                        None => scope.children.join(at.text(-1).trim_start_matches("r#")),
                    };
                    self.walk(
                        &token.inner,
                        Scope { children: &children, path_base: &children, ..scope },
                    )?;
                }
                _ if token.kind == Kind::Group => {
                    let in_macro = scope.in_macro
                        || at.is_macro_arguments()
                        || (at.text(1), at.text(2)) == ("=", ">");
                    self.walk(&token.inner, Scope { in_macro, ..scope })?;
                }
                _ if at.is_macro_call() => self.builtin_macro(at, scope)?,
                _ => {}
            }
        }
        Ok(())
    }

    fn doc_comment(&mut self, at: Cursor, scope: Scope) {
        if self.krate.is_solution {
            return;
        }
        let (comment, last) =
            (at.token(), at.get(1).is_none_or(|next| next.kind != Kind::DocComment));
        if scope.in_macro && last && !comment.is_inner_doc() {
            self.edits.replace(comment.range.clone(), r#"#[doc = ""]"#);
        } else {
            self.edits.remove(comment.range.clone());
        }
    }

    /// `at` is the bracket group, and `start` the offset of its `#`.
    fn attribute(&mut self, at: Cursor, start: isize, scope: Scope) -> Result<()> {
        let inside = &at.token().inner;
        if descendants(inside).iter().any(|at| at.token().text == "$") {
            return self.walk(inside, scope);
        }
        let mut attributes = self.cfg.expand(inside);
        if !scope.in_macro {
            attributes.retain(|text| {
                text != "cfg(all())" && (self.krate.is_solution || !is_needless(text))
            });
        } else if attributes.is_empty() {
            attributes.push("cfg(all())".into());
        }
        let opener = if start == -1 { "#" } else { "#!" };
        match &attributes[..] {
            [] => self.edits.remove(at.range(start, 0)),
            [same] if same == source_of(self.cfg.source, inside) => self.walk(inside, scope)?,
            _ => {
                let text = attributes.iter().map(|text| format!("{opener}[{text}]")).join(" ");
                self.edits.replace(at.range(start, 0), text);
            }
        }
        Ok(())
    }

    fn path_attribute(&self, keyword: Cursor) -> Option<String> {
        keyword.attributes().flat_map(|group| self.cfg.expand(&group.inner)).find_map(|text| {
            let literal = text.strip_prefix("path")?.trim_start().strip_prefix('=')?;
            syn::parse_str::<syn::LitStr>(literal).ok().map(|path| path.value())
        })
    }

    fn module(&mut self, keyword: Cursor, scope: Scope) -> Result<()> {
        let folder = scope.children.join(keyword.text(1).trim_start_matches("r#"));
        let (path, children) =
            match self.path_attribute(keyword).map(|path| scope.path_base.join(path)) {
                Some(path) => (path.clone(), parent(&path).into()),
                None if folder.join("mod.rs").exists() => (folder.join("mod.rs"), folder),
                None => (folder.with_extension("rs"), folder),
            };
        // A macro such as `cfg_if!` may name a module that it never uses.
        let body = if scope.in_macro && !path.exists() {
            String::new()
        } else {
            self.nested(&path, &children)?
        };
        self.edits.replace(keyword.range(2, 2), format!(" {{\n{body}}}"));
        Ok(())
    }

    fn nested(&mut self, path: &Path, children: &Path) -> Result<String> {
        flatten_file(self.krate, path, children, self.depth + 1, self.files)
    }

    /// Settles the macros that ask about the crate or its files.
    fn builtin_macro(&mut self, name: Cursor, scope: Scope) -> Result<()> {
        let Some(group) = name.get(2) else { return Ok(()) };
        let argument = || group.inner.first().and_then(Token::string);
        let file = || argument().map(|file| parent(self.path).join(file));
        let read =
            |file: PathBuf| fs::read(&file).with_context(|| format!("in {}", file.display()));
        let mut end = 2;
        let text = match name.text(0) {
            "cfg" => format!("cfg!({})", self.cfg.evaluate(&group.inner)),
            "env" if argument().is_some_and(|variable| variable == "OUT_DIR") => {
                bail!("it uses code that its build script generates")
            }
            "env" if let Some(value) = argument().and_then(|key| self.krate.env(&key)) => {
                format!("{value:?}")
            }
            "include_str" if let Some(file) = file() => {
                format!("{:?}", String::from_utf8(read(file)?)?)
            }
            "include_bytes" if let Some(file) = file() => {
                format!("b\"{}\"", read(file)?.escape_ascii())
            }
            "include" if let Some(file) = file() => {
                let text = self.nested(&file, scope.children)?;
                let items = syn::parse_file(&text).is_ok();
                end += isize::from(items && name.text(3) == ";");
                if items { text } else { format!("({text})") }
            }
            _ => return Ok(()),
        };
        // Take along a prefix such as `std::` or `::core::`.
        let start = match (name.text(-3), name.text(-2), name.text(-1)) {
            ("::", "std" | "core", "::") => -3,
            (_, "std" | "core", "::") => -2,
            (_, _, "::") => return Ok(()),
            _ => 0,
        };
        self.edits.replace(name.range(start, end), text);
        Ok(())
    }
}

fn parent(file: &Path) -> &Path {
    file.parent().unwrap_or(file)
}
