//! The program's own functions in a module of LLVM's text form. rustc names each in a comment.

use super::functions::Name;
use std::collections::HashSet;

pub fn functions(compiled: &str) -> HashSet<Name> {
    compiled.lines().filter_map(|line| name(line.strip_prefix("; ")?)).collect()
}

fn name(path: &str) -> Option<Name> {
    if path.starts_with("main::") {
        return Some(Name::new("", "", last_word(&without_arguments(path))));
    }
    let path = without_arguments(path.strip_prefix("<main::")?);
    let (owner, own) = path.split_once('>')?;
    let (of_type, of_trait) = owner.split_once(" as ").unwrap_or((owner, ""));
    Some(Name::new(last_word(of_type), last_word(of_trait), last_word(own)))
}

/// Without each `<...>` that opens in it.
fn without_arguments(path: &str) -> String {
    let (mut kept, mut depth) = (String::new(), 0);
    for c in path.replace("->", "").chars() {
        match c {
            '<' => depth += 1,
            '>' if depth > 0 => depth -= 1,
            _ if depth == 0 => kept.push(c),
            _ => {}
        }
    }
    kept
}

fn last_word(path: &str) -> &str {
    path.trim_end_matches("::").rsplit("::").next().unwrap_or(path)
}

#[test]
fn a_name_has_no_modules_or_arguments() {
    let compiled = "; ModuleID = 'main'
; main::grid_io::run::run::<main::solve>
; <main::grid_io::grid::Grid<fn() -> u8>>::map::<u8, <main::Robot as main::Walk>::step>
; <main::grid_io::pos::Pos as core::ops::arith::Add<main::grid_io::pos::Dir>>::add
; <alloc::vec::Vec<main::Cell>>::swap
; call <main::grid_io::size::Size>::new";
    let names = [("", "", "run"), ("Grid", "", "map"), ("Pos", "Add", "add")];
    assert_eq!(functions(compiled), names.map(|(a, b, c)| Name::new(a, b, c)).into());
}
