//! Keeps the meaning of crates whose edition is not the judge's.
//!
//! The file has one edition. rustc's own lints say where the next edition differs, but only about
//! code that compiles in the older of the two. An older library gets rustc's fixes, as with
//! `cargo fix`. Any other difference is refused, and the solution is never rewritten.

mod findings;
mod if_let;
mod probe;

use crate::cargo::rustc::Rustc;
use crate::failure::Setback;
use crate::load::Draft;
use crate::origin::Origins;
use crate::passes::assemble::File;
use crate::sources::Sources;
use crate::syntax::cursor::descendants;
use crate::syntax::edits::Edits;
use crate::syntax::tokens;
use anyhow::{Result, bail};
use cargo_metadata::Edition::{self, E2015, E2018, E2021, E2024};
use findings::{Finding, Linted, Step};
use itertools::Itertools;
use std::ops::RangeInclusive;

const STEPS: [Step; 3] = [(E2015, E2018), (E2018, E2021), (E2021, E2024)];
/// Fixes that overlap have to wait for another round.
const ROUNDS: usize = 4;

#[derive(Clone, Copy, PartialEq)]
pub enum Fixes {
    /// Only those without which it would mean something else.
    ForMeaning,
    All,
}

pub struct Editions<'a> {
    pub judges: Edition,
    pub origins: Origins<'a>,
    pub rustc: &'a Rustc,
}

impl Editions<'_> {
    fn of(&self, program: &Sources, unit: usize) -> Edition {
        self.origins.crates[program.crate_of(unit)].edition
    }

    /// Whether a step lies between a unit's edition and the judge's.
    fn crosses(&self, program: &Sources, unit: usize, (old, _): Step) -> bool {
        (self.of(program, unit) <= old) != (self.judges <= old)
    }

    fn crossing_libraries(&self, program: &Sources, step: Step) -> Vec<usize> {
        (1..=program.libraries.len()).filter(|&unit| self.crosses(program, unit, step)).collect()
    }

    /// Brings the libraries to the judge's edition. They are compiled without the solution, so the
    /// result is at hand after most edits.
    pub fn migrate(&self, program: &mut Sources, fixes: Fixes) -> Result<()> {
        for step in STEPS {
            // Edition 2018 changed only what compiles, paths aside, and linking has seen to those.
            let is_wanted = step.0 != E2015 || fixes == Fixes::All;
            if is_wanted && !self.crossing_libraries(program, step).is_empty() {
                self.migrate_step(program, step, fixes)?;
            }
        }
        Ok(())
    }

    fn migrate_step(&self, program: &mut Sources, step: Step, fixes: Fixes) -> Result<()> {
        let crossing = self.crossing_libraries(program, step);
        let units =
            crossing.iter().flat_map(|&it| program.units_under(it)).sorted().dedup().collect_vec();
        for round in 1.. {
            let libraries = units.iter().map(|unit| program.libraries[unit - 1].clone()).collect();
            let part = Sources { solution: String::new(), libraries, ..*program };
            let Linted { file, mut found, errors } = self.lint("", &part, program, step)?;
            found.retain(|it| it.unit > 0 && self.crosses(&part, it.unit, step));

            let is_upgrade = step.1 <= self.judges;
            let is_due =
                |it: &&Finding| !it.fix.is_empty() && (it.changes_meaning || fixes == Fixes::All);
            let due = found.iter().filter(is_due).collect_vec();
            if is_upgrade && !due.is_empty() && round <= ROUNDS {
                for (position, unit) in (1..).zip(&units) {
                    let body = &mut program.libraries[unit - 1].body;
                    *body = apply(body, due.iter().filter(|it| it.unit == position).copied());
                }
                continue;
            }
            if let Some(errors) = errors.filter(|_| step.0 != E2015) {
                let what = format!("its libraries do not compile together as edition {}", step.0);
                bail!(Setback::DoesNotCompile(format!("{what}:\n{errors}")));
            }
            return self.refuse_any(&found, &part, &file);
        }
        Ok(())
    }

    /// Checks the solution, and what the libraries' macros write into it.
    pub fn check(&self, draft: &Draft) -> Result<()> {
        let program = &draft.program;
        for step in STEPS.into_iter().filter(|step| step.0 != E2015) {
            let bodies = self.crossing_libraries(program, step).into_iter();
            let bodies = bodies.map(|unit| program.libraries[unit - 1].body.as_str());
            let with_macros = bodies.filter(|body| body.contains("macro_export")).collect_vec();
            let solution_crosses = self.crosses(program, 0, step);
            if !solution_crosses && with_macros.is_empty() {
                continue;
            }
            let Linted { file, mut found, errors } =
                self.lint(&draft.surroundings, program, program, step)?;
            found.retain(|finding| self.crosses(program, finding.unit, step));
            self.refuse_any(&found, program, &file)?;

            let Some(errors) = errors else { continue };
            if solution_crosses || with_macros.iter().any(|body| has_delicate_macro(body, step)) {
                bail!(
                    "it mixes editions, and rustc cannot say whether that changes its meaning, \
                     because it does not compile as edition {}. Give your crates the judge's \
                     edition, {}.\n{errors}",
                    step.0,
                    self.judges
                );
            }
        }
        Ok(())
    }

    fn refuse_any(&self, found: &[Finding], program: &Sources, file: &File) -> Result<()> {
        let Some(finding) = found.iter().find(|it| it.changes_meaning) else { return Ok(()) };
        let id = program.crate_of(finding.unit);
        let (krate, judges) = (&self.origins.crates[id], self.judges);
        let remedy = if krate.is_from_registry {
            format!("Choose a --judge that has edition {}, or do without that code.", krate.edition)
        } else {
            format!("Set `edition = \"{judges}\"` in its Cargo.toml, and run its tests again.")
        };
        bail!(
            "`{}` is in edition {}, and this line may mean something else in the judge's {judges}:\n\
             {}\n  {}\n{remedy}",
            krate.package,
            krate.edition,
            self.origins.quote(id, &file.text, finding.offset),
            finding.message
        )
    }
}

fn apply<'f>(body: &str, findings: impl Iterator<Item = &'f Finding>) -> String {
    let mut edits = Edits::new(body, &[]);
    let mut covered = Vec::<RangeInclusive<usize>>::new();
    for Finding { fix, .. } in findings {
        let ends = fix.iter().flat_map(|(range, _)| [range.start, range.end]);
        let Some((start, end)) = ends.minmax().into_option() else { continue };
        // A macro's fix comes once for each expansion.
        if covered.iter().any(|other| start <= *other.end() && *other.start() <= end) {
            continue;
        }
        covered.push(start..=end);
        for (range, text) in fix {
            edits.replace(range.clone(), text);
        }
    }
    edits.apply()
}

/// Whether an exported macro has one of the forms that this step is known to change.
fn has_delicate_macro(library: &str, (_, new): Step) -> bool {
    let Ok((tokens, _)) = tokens::lex(library) else { return true };
    let all = descendants(&tokens).into_iter();
    let bodies = all.filter(|at| at.macro_definition().is_some_and(|it| it.export.is_some()));
    let mut inside = bodies.flat_map(|body| descendants(&body.token().inner));
    inside.any(|at| at.starts(&[".", "into_iter"]) || (new == E2024 && at.starts(&["if", "let"])))
}
