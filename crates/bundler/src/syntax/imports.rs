//! `use` statements, taken apart into single imports and put together again.

use super::edits::Edits;
use super::tokens::{Cursor, Kind, Token, comma_separated, cursors, source_of};
use itertools::Itertools;

pub struct Import<'a> {
    pub path: Vec<&'a str>,
    /// `None` for a glob.
    pub name: Option<&'a str>,
}

/// Each `use` keyword among `tokens`, with the tree that follows it.
pub fn statements<'t, 'a>(
    tokens: &'t [Token<'a>],
) -> impl Iterator<Item = (Cursor<'t, 'a>, &'t [Token<'a>])> {
    cursors(tokens)
        .filter(|at| at.text(0) == "use" && at.text(1) != "<")
        .map(|at| (at, tree_after(at)))
}

pub fn tree_after<'t, 'a>(keyword: Cursor<'t, 'a>) -> &'t [Token<'a>] {
    &keyword.until(";")[1..]
}

pub fn list<'a>(tree: &[Token<'a>]) -> Vec<Import<'a>> {
    fn collect<'a>(tree: &[Token<'a>], mut path: Vec<&'a str>, all: &mut Vec<Import<'a>>) {
        let words = tree.iter().filter(|token| token.kind == Kind::Ident).map(|token| token.text);
        path.extend(words.take_while(|&word| word != "as"));
        if path.len() > 1 && path.last() == Some(&"self") {
            path.pop();
        }
        match tree {
            [.., group] if group.kind == Kind::Group => {
                comma_separated(&group.inner).for_each(|branch| collect(branch, path.clone(), all));
            }
            [.., star] if star.text == "*" => all.push(Import { path, name: None }),
            [.., keyword, alias] if keyword.text == "as" => {
                all.push(Import { path, name: Some(alias.text) })
            }
            _ => all.push(Import { name: path.last().copied(), path }),
        }
    }
    let mut all = Vec::new();
    collect(tree, Vec::new(), &mut all);
    all
}

/// Keeps only those imports of a statement whose flags, in the order of [`list`], are set.
pub fn retain(edits: &mut Edits, source: &str, keyword: Cursor, keep: &[bool]) {
    fn rebuild(source: &str, tree: &[Token], keep: &mut std::slice::Iter<bool>) -> Option<String> {
        let Some((group, prefix)) = tree.split_last().filter(|(last, _)| last.kind == Kind::Group)
        else {
            return (keep.next() == Some(&true)).then(|| source_of(source, tree).into());
        };
        let prefix = source_of(source, prefix);
        match &comma_separated(&group.inner)
            .filter_map(|branch| rebuild(source, branch, keep))
            .collect_vec()[..]
        {
            [] => None,
            [only] if !only.starts_with("self") => Some(format!("{prefix}{only}")),
            branches => Some(format!("{prefix}{{{}}}", branches.join(", "))),
        }
    }
    let tree = tree_after(keyword);
    match rebuild(source, tree, &mut keep.iter()) {
        None => edits.remove(keyword.statement()),
        Some(text) if keep.contains(&false) => {
            edits.replace(keyword.range(1, tree.len() as isize), text)
        }
        Some(_) => {}
    }
}
