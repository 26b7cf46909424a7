//! From the text of LeetCode's editor to a program: the same text, and the lines that run it.

mod class;
mod entry;
mod function;
mod methods;
#[cfg(test)]
mod tests;
mod types;

use anyhow::{Context, Result, anyhow};
use entry::Entry;
use itertools::Itertools;
use proc_macro2::{Span, TokenStream, TokenTree};
use syn::visit::Visit;
use syn::{Item, ReturnType};
use types::Node;

/// The program, and the call that its new `main` makes. A text with a `main` stays as it is.
pub fn complete(text: &str, problem: &str) -> Result<(String, Option<String>)> {
    let mut program = demote_closing_docs(&text.replace("\r\n", "\n").replace('\r', "\n"))?;
    let file = parse(&program)?;
    if file.items.iter().any(is_main) {
        return Ok((text.into(), None));
    }
    let mut entry = find_entry(&file, text, problem)?;
    let tokens = flattened(program.parse().unwrap_or_default());
    entry
        .nodes
        .extend([Node::List, Node::Tree].into_iter().filter(|node| node.is_borrowed_by(&tokens)));
    fill_empty_bodies(&mut program, &file, &entry);

    program.truncate(program.trim_end().len());
    program.push_str("\n\n");
    if entry.nodes.contains(&Node::Tree) {
        // The editor imports these for a function, but not for a design class.
        for (module, name) in [("cell", "RefCell"), ("rc", "Rc")] {
            if !imports(&file, name) {
                program.push_str(&format!("use std::{module}::{name};\n"));
            }
        }
    }
    if methods::extends(&file, "Solution") && types::definition(&file, "Solution").is_none() {
        program.push_str("struct Solution;\n");
    }
    for (node, line) in [(Node::List, "leetcode::list!();\n"), (Node::Tree, "leetcode::tree!();\n")]
    {
        if entry.nodes.contains(&node) {
            program.push_str(line);
        }
    }
    program.push_str(&format!("leetcode::main!({});\n", entry.call));
    Ok((program, Some(entry.call)))
}

/// The program of an editor that is still empty, from that of a solved one.
pub fn blank(solved: &str, problem: &str) -> Result<String> {
    let file = parse(solved)?;
    let Entry { owner, call, .. } = find_entry(&file, solved, problem)?;
    let is_called = |function: &&syn::ImplItemFn| {
        [':', ' '].iter().any(|before| call.contains(&format!("{before}{}(", function.sig.ident)))
    };
    let functions = methods::of(&file, &owner).into_iter().filter(is_called);
    let mut empty = functions.map(|it| format!("    pub {} {{}}\n", methods::heading(&it.sig)));
    let class = if class::is_class(&file, &owner) {
        format!("struct {owner} {{}}\n\n")
    } else {
        String::new()
    };
    Ok(complete(&format!("{class}impl {owner} {{\n{}}}\n", empty.join("\n")), problem)?.0)
}

fn find_entry(file: &syn::File, text: &str, problem: &str) -> Result<Entry> {
    if !class::is_class(file, "Solution")
        && let Some(signature) = function::find(file, problem)
    {
        return function::entry(file, signature);
    }
    let class = class::find(file, text, problem).context(
        "it has no function in an `impl Solution`, no design class with a `new`, and no `main`",
    )?;
    class::entry(file, text, &class)
}

fn parse(text: &str) -> Result<syn::File> {
    syn::parse_str(text).map_err(|error| {
        // The editor's signatures are made for every language alike, and some use Rust's keywords.
        let tokens = flattened(text.parse().unwrap_or_default());
        let keyword = tokens.windows(2).find(|pair| {
            let is_keyword = matches!(&pair[0], TokenTree::Ident(word) if syn::parse_str::<syn::Ident>(&word.to_string()).is_err());
            let is_blamed = pair.iter().any(|token| token.span().start() == error.span().start());
            is_keyword && is_blamed && pair[1].to_string() == ":"
        });
        match keyword {
            Some([word, _]) => at(word.span(), format!("`{word}` is a keyword in Rust; write `r#{word}`")),
            _ => at(error.span(), &error),
        }
    })
}

/// Every token, with those inside brackets.
fn flattened(tokens: TokenStream) -> Vec<TokenTree> {
    let open = |token| match token {
        TokenTree::Group(group) => flattened(group.stream()),
        token => vec![token],
    };
    tokens.into_iter().flat_map(open).collect()
}

fn at(span: Span, error: impl std::fmt::Display) -> anyhow::Error {
    let start = span.start();
    anyhow!("line {}, column {}: {error}", start.line, start.column + 1)
}

/// A design problem ends in a `/** */` that documents nothing, which Rust does not allow.
fn demote_closing_docs(text: &str) -> Result<String> {
    let tokens: TokenStream = text.parse().map_err(|error: proc_macro2::LexError| {
        at(error.span(), "this is not Rust, or a bracket, string or comment is not closed")
    })?;
    let mut demoted = text.to_owned();
    // Each doc comment is two tokens, `#` and `[doc = ".."]`, with the span of the whole.
    for token in Vec::from_iter(tokens).iter().rev().step_by(2) {
        let start = token.span().byte_range().start;
        let is_doc = ["/**", "///"].iter().any(|mark| text[start..].starts_with(mark));
        if !is_doc || !matches!(token, TokenTree::Group(_)) {
            break;
        }
        demoted.remove(start + 2);
    }
    Ok(demoted)
}

fn is_main(item: &Item) -> bool {
    match item {
        Item::Fn(function) => function.sig.ident == "main",
        Item::Macro(call) => call.mac.path.segments.last().is_some_and(|last| last.ident == "main"),
        _ => false,
    }
}

/// Puts `todo!()` where the solution is still to be written. In one that has been begun, a method
/// that returns nothing may be meant to do nothing.
fn fill_empty_bodies(program: &mut String, file: &syn::File, entry: &Entry) {
    let functions = methods::of(file, &entry.owner);
    let is_begun = functions.iter().any(|function| !function.block.stmts.is_empty());
    for function in functions.iter().rev() {
        let returns_nothing = matches!(function.sig.output, ReturnType::Default);
        if !function.block.stmts.is_empty() || (is_begun && returns_nothing) {
            continue;
        }
        let close = function.block.brace_token.span.close().byte_range().start;
        let blanks = program[..close].trim_end().len()..close;
        program.replace_range(blanks, "\n        todo!()\n    ");
    }
}

/// Whether a `use` at the top level names it.
fn imports(file: &syn::File, name: &str) -> bool {
    struct Search<'a> {
        name: &'a str,
        found: bool,
    }

    impl Visit<'_> for Search<'_> {
        fn visit_use_name(&mut self, imported: &syn::UseName) {
            self.found |= imported.ident == self.name;
        }
    }

    let mut search = Search { name, found: false };
    for item in &file.items {
        if let Item::Use(import) = item {
            search.visit_item_use(import);
        }
    }
    search.found
}
