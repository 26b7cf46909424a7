//! `use` statements, taken apart into single imports and put together again.

use super::cursor::{Cursor, cursors};
use super::edits::Edits;
use super::tokens::{Kind, Token, comma_separated, source_of};
use itertools::Itertools;
use std::slice;

pub struct Import<'a> {
    pub path: Vec<&'a str>,
    /// `None` for a glob.
    pub name: Option<&'a str>,
}

/// The keyword of each `use` among `tokens`.
pub fn statements<'t, 'a>(tokens: &'t [Token<'a>]) -> impl Iterator<Item = Cursor<'t, 'a>> {
    cursors(tokens).filter(|at| at.is_use())
}

/// What stands between `use` and `;`.
pub fn tree_after<'t, 'a>(keyword: Cursor<'t, 'a>) -> &'t [Token<'a>] {
    &keyword.until(&[";"])[1..]
}

/// The imports of one statement.
pub fn list<'a>(keyword: Cursor<'_, 'a>) -> Vec<Import<'a>> {
    let mut all = Vec::new();
    collect(tree_after(keyword), Vec::new(), &mut all);
    all
}

fn collect<'a>(tree: &[Token<'a>], mut path: Vec<&'a str>, all: &mut Vec<Import<'a>>) {
    let words = tree.iter().filter(|token| token.kind == Kind::Ident).map(|token| token.text);
    path.extend(words.take_while(|&word| word != "as"));
    if path.len() > 1 && path.last() == Some(&"self") {
        path.pop();
    }
    match tree {
        [.., group] if group.kind == Kind::Group => {
            for branch in comma_separated(&group.inner) {
                collect(branch, path.clone(), all);
            }
        }
        [.., star] if star.text == "*" => all.push(Import { path, name: None }),
        [.., keyword, alias] if keyword.text == "as" => {
            all.push(Import { path, name: Some(alias.text) })
        }
        _ => all.push(Import { name: path.last().copied(), path }),
    }
}

/// What to write after `use` so that `path` goes by `name`.
pub fn named(path: &str, name: &str) -> String {
    if path.ends_with(&format!("::{name}")) { path.into() } else { format!("{path} as {name}") }
}

/// The first token of a module that is not an inner attribute or doc comment.
pub fn first_item<'t, 'a>(mut module: &'t [Token<'a>]) -> Option<&'t Token<'a>> {
    loop {
        module = match module {
            [hash, bang, _, rest @ ..] if (hash.text, bang.text) == ("#", "!") => rest,
            [comment, rest @ ..] if comment.is_inner_doc() => rest,
            _ => return module.first(),
        };
    }
}

/// Adds `use <import>;` at the top of a module.
pub fn add(edits: &mut Edits, module: &[Token], import: &str) {
    let Some(first) = first_item(module) else { return };
    let line = edits.source()[..first.range.start].rsplit('\n').next().unwrap_or_default();
    let indent = if line.trim().is_empty() { line } else { "" };
    edits.insert(first.range.start - indent.len(), format!("{indent}use {import};\n"));
}

/// Keeps only those imports of a statement whose flags, in the order of [`list`], are set.
pub fn retain(edits: &mut Edits, keyword: Cursor, keep: &[bool]) {
    if !keep.contains(&false) {
        return;
    }
    let tree = tree_after(keyword);
    match rebuild(edits.source(), tree, &mut keep.iter()) {
        None => edits.remove(keyword.statement()),
        Some(text) => edits.replace(keyword.range(1, tree.len() as isize), text),
    }
}

fn rebuild(source: &str, tree: &[Token], keep: &mut slice::Iter<bool>) -> Option<String> {
    let Some((group, prefix)) = tree.split_last().filter(|(last, _)| last.kind == Kind::Group)
    else {
        let is_kept = keep.next() == Some(&true);
        return is_kept.then(|| source_of(source, tree).into());
    };
    let prefix = source_of(source, prefix);
    let branches = comma_separated(&group.inner).filter_map(|branch| rebuild(source, branch, keep));
    match &branches.collect_vec()[..] {
        [] => None,
        // Elsewhere, the shorter form might bring along a function that has the module's name.
        [only] if only == "self" && prefix.starts_with("std::") => {
            Some(prefix.trim_end_matches(':').into())
        }
        [only] if !only.starts_with("self") => Some(format!("{prefix}{only}")),
        branches => Some(format!("{prefix}{{{}}}", branches.join(", "))),
    }
}
