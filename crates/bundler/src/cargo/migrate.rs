//! Brings libraries up to a judge's edition with the compiler's own fixes, as `cargo fix` would.

use super::compiler::Compiler;
use crate::program::Program;
use anyhow::Result;
use cargo_metadata::Edition;
use rustfix::{CodeFix, Filter};
use std::collections::HashSet;
use std::fs;
use std::path::Path;

const EDITIONS: [Edition; 4] = [Edition::E2015, Edition::E2018, Edition::E2021, Edition::E2024];

/// Takes the libraries of `program` through each edition from `from` to `to`.
pub fn migrate(
    mut program: Program,
    (from, to): (Edition, Edition),
    compiler: &Compiler,
    externs: &[String],
    folder: &Path,
) -> Result<Program> {
    for &[old, new] in EDITIONS.array_windows().filter(|[old, new]| from <= *old && *new <= to) {
        let (text, starts) = program.library_text();
        fs::write(folder.join("libraries.rs"), text)?;
        let mut rustc = compiler.command(old);
        rustc.current_dir(folder).args(externs).args([
            "--crate-type=lib",
            "--emit=metadata",
            "--error-format=json",
        ]);
        let output = rustc
            .arg(format!("--force-warn=rust-{new}-compatibility"))
            .arg("libraries.rs")
            .output()?;
        let messages = String::from_utf8_lossy(&output.stderr);
        // Only lints: an error here may just mean that another library is newer than `old`.
        let suggestions: Vec<_> = messages
            .lines()
            .filter(|line| line.contains(r#""level":"warning""#))
            .flat_map(|line| {
                rustfix::get_suggestions_from_json(
                    line,
                    &HashSet::new(),
                    Filter::MachineApplicableOnly,
                )
            })
            .flatten()
            .collect();
        for (library, start) in program.libraries.iter_mut().zip(starts) {
            let (mut fix, inside) =
                (CodeFix::new(&library.body), start..start + library.body.len());
            for mut solution in
                suggestions.iter().flat_map(|suggestion| suggestion.solutions.clone())
            {
                let mut ranges = solution
                    .replacements
                    .iter_mut()
                    .map(|replacement| &mut replacement.snippet.range);
                let ours = ranges.all(|range| {
                    let ours = inside.contains(&range.start);
                    *range = range.start.wrapping_sub(start)..range.end.wrapping_sub(start);
                    ours
                });
                if ours {
                    // A macro's fix comes once for each expansion, and the repeats are refused.
                    let _ = fix.apply_solution(&solution);
                }
            }
            library.body = fix.finish()?;
        }
    }
    Ok(program)
}
