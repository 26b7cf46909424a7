//! Has the compiler say whether pruning changed what a program does.
//!
//! The pruner goes by names. Where it guesses wrongly, the file may still compile: a constant in a
//! pattern becomes a variable, or `Deref` supplies another method. So the pruned and the unpruned
//! file are both compiled to LLVM's text form, and what `main` reaches there must be the same.

mod reach;

use crate::cargo::command::both;
use crate::cargo::rustc::Rustc;
use crate::load::{Draft, Loaded};
use crate::passes::prune::Pruning;
use crate::syntax::{imports, tokens};
use anyhow::Result;
use cargo_metadata::Edition;

/// These macros give their own place in the file, which pruning moves.
const PLACELESS: [(&str, &str); 3] = [
    ("line", "() => { 0u32 }"),
    ("column", "() => { 0u32 }"),
    (
        "dbg",
        "($($x:expr),* $(,)?) => { ($(match $x { x => { ::std::eprint!(\"{:?}\", &x); x } }),*) }",
    ),
];

#[derive(Clone, Copy, PartialEq)]
pub enum Sameness {
    Same,
    /// Only a partly pruned file could be compiled to compare with.
    SameAsLessPruned,
    Different,
    /// Nothing less pruned could be compiled.
    Unknown,
}

/// Compares `draft` with the least pruned file that compiles. Another check deals with editions, so
/// any of `editions` will do in which both compile.
pub fn compare(
    loaded: &Loaded,
    draft: &Draft,
    rustc: &Rustc,
    editions: &[Edition],
) -> Result<Sameness> {
    let ours = draft.text()?;
    for (level, same) in
        [(Pruning::Nothing, Sameness::Same), (Pruning::Items, Sameness::SameAsLessPruned)]
    {
        if level == draft.pruning {
            return Ok(if level == Pruning::Nothing { same } else { Sameness::Unknown });
        }
        let Ok(theirs) = loaded.unrefused_draft(level).and_then(|it| it.text()) else {
            continue;
        };
        if theirs == ours {
            return Ok(same);
        }
        let [ours, theirs] = placeless([ours.clone(), theirs])?;
        for &edition in editions {
            let reached = |text| Ok(rustc.llvm_ir(text, edition)?.map(|ir| reach::from_main(&ir)));
            let (ours, theirs): (Result<_>, Result<_>) =
                both(|| reached(&ours), || reached(&theirs));
            // The unpruned file may need something that the judge lacks.
            if let (Some(ours), Ok(Some(theirs))) = (ours?, theirs) {
                return Ok(match (ours, theirs) {
                    (Some(ours), Some(theirs)) if ours == theirs => same,
                    (Some(_), Some(_)) => Sameness::Different,
                    _ => Sameness::Unknown,
                });
            }
        }
    }
    Ok(Sameness::Unknown)
}

fn placeless(mut texts: [String; 2]) -> Result<[String; 2]> {
    let mut macros = String::new();
    for (name, rule) in PLACELESS {
        // A file's own macro of this name must be left to do its work.
        let forms = [format!("macro_rules! {name}"), format!(" as {name};")];
        if !texts.iter().any(|text| forms.iter().any(|form| text.contains(form))) {
            macros += &format!("macro_rules! {name} {{ {rule} }} ");
        }
    }
    for text in &mut texts {
        let start = imports::first_item(&tokens::lex(text)?.0).map_or(0, |first| first.range.start);
        text.insert_str(start, &macros);
    }
    Ok(texts)
}
