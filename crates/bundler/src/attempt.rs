//! From a draft to a file that fits, compiles and keeps its meaning, pruning less if need be.

use crate::cargo::rustc::Rustc;
use crate::editions::{Editions, Fixes};
use crate::failure::DoesNotCompile;
use crate::fit::Submission;
use crate::judge::Judge;
use crate::load::{Draft, Loaded};
use crate::passes::prune::Pruning;
use crate::passes::trim::Trimmer;
use crate::sameness::{self, Sameness};
use anyhow::{Result, bail};
use cargo_metadata::Edition;
use itertools::Itertools;
use std::path::PathBuf;
use std::thread;

/// In bytes. Compiling more than this again and again would make a failure slow to report.
const MAX_FALLBACK: usize = 256 << 10;
/// In bytes. An unpruned file over this size compiles much more slowly than the pruned one.
const MAX_TO_WAIT_FOR: usize = 128 << 10;

/// A submission that the judge's compiler takes.
pub struct Built {
    /// The file.
    pub submission: Submission,
    /// The file compiled, along with whatever the judge adds to it.
    pub program: PathBuf,
}

pub struct Attempts<'a> {
    pub loaded: &'a Loaded,
    pub judge: &'a Judge,
    pub rustc: &'a Rustc<'a>,
    /// It may be newer than the judge's.
    pub linter: &'a Rustc<'a>,
}

impl Attempts<'_> {
    /// Starts with `first`, the most pruned draft. If nothing compiles, it is the one reported.
    pub fn build(&self, first: &Draft) -> Result<Built> {
        if let Some((trimmed, _)) = self.trimmed(first)?
            && let Ok(Some(built)) = self.compared(&trimmed, Pruning::Members)
        {
            return Ok(built);
        }
        let (failure, purpose) = match self.compared(first, Pruning::Members) {
            Ok(Some(built)) => return Ok(built),
            Ok(None) => (None, "to keep its meaning"),
            Err(error) if error.is::<DoesNotCompile>() => (Some(error), "to make it compile"),
            Err(error) => return Err(error),
        };
        for (pruning, how) in [(Pruning::Items, "pruned less"), (Pruning::Nothing, "not pruned")] {
            let Some(draft) = self.gentler_draft(pruning) else { break };
            match self.compared(&draft, pruning) {
                Ok(Some(mut built)) => {
                    built.submission.remarks.push(format!("{how}, {purpose}"));
                    return Ok(built);
                }
                Err(error) if !error.is::<DoesNotCompile>() => return Err(error),
                Ok(None) | Err(_) => {}
            }
        }
        match failure {
            Some(failure) => bail!(DoesNotCompile(format!("{failure}{}", self.advice(first)?))),
            None => bail!(
                "pruning changes what it does, and with less pruning it is too large or cannot be \
                 inlined. Look for an item that a macro writes, or an `impl` inside a function."
            ),
        }
    }

    /// For a file that gets no other check: `draft` trimmed, if it still compiles then.
    pub fn safely_trimmed(&self, draft: &Draft) -> Result<Option<Draft>> {
        let Some((trimmed, edition)) = self.trimmed(draft)? else { return Ok(None) };
        let checked = self.linter.check(&trimmed.text()?, edition)?;
        Ok(checked.errors().is_none().then_some(trimmed))
    }

    /// `draft` without the parts of `grid-io` that it never calls, and an edition that takes it.
    fn trimmed(&self, draft: &Draft) -> Result<Option<(Draft, Edition)>> {
        let Some(trimmer) = Trimmer::new(&draft.program, &self.loaded.crates)? else {
            return Ok(None);
        };
        // The unpruned file calls the same functions, and has to be compiled in any case.
        let unpruned = self.loaded.unrefused_draft(Pruning::Nothing).and_then(|it| it.text());
        let unpruned = unpruned.ok().filter(|text| text.len() <= MAX_TO_WAIT_FOR);
        let texts = unpruned.into_iter().chain([draft.text()?]);
        for (text, edition) in texts.cartesian_product(self.possible_editions(draft)) {
            // If nothing compiles, the next attempt says why.
            if let Ok(Some(compiled)) = sameness::llvm_ir(text, self.linter, edition) {
                let program = trimmer.trim(&compiled)?;
                return Ok(Some((Draft { program, ..draft.clone() }, edition)));
            }
        }
        Ok(None)
    }

    /// `None` if it compiles, but not to the code of the unpruned file.
    fn compared(&self, draft: &Draft, pruning: Pruning) -> Result<Option<Built>> {
        let editions = self.possible_editions(draft);
        let (built, sameness) = thread::scope(|scope| {
            let sameness = scope
                .spawn(|| sameness::compare(self.loaded, (draft, pruning), self.linter, &editions));
            (self.in_judges_edition(draft), sameness.join().expect("comparing does not panic"))
        });
        let mut built = built?;
        let remark = match sameness? {
            Sameness::Same => return Ok(Some(built)),
            Sameness::Different => return Ok(None),
            Sameness::SameAsLessPruned => "pruning only partly checked",
            Sameness::Unknown => "pruning not checked",
        };
        built
            .submission
            .remarks
            .push(format!("{remark}, as the unpruned file could not be compiled and compared"));
        Ok(Some(built))
    }

    /// `None` if it holds something that is refused, or is too large to be worth compiling.
    fn gentler_draft(&self, pruning: Pruning) -> Option<Draft> {
        let draft = self.loaded.draft(pruning).ok()?;
        let submission = Submission::new(&draft.program, self.judge).ok()?;
        let fits = submission.ensure_fits(self.judge).is_ok();
        (fits && submission.text.len() <= MAX_FALLBACK).then_some(draft)
    }

    /// Those in which `draft` may compile as it is. The judge's is first.
    fn possible_editions(&self, draft: &Draft) -> Vec<Edition> {
        let editions = [self.judge.edition].into_iter().chain(self.editions(draft));
        editions.unique_by(|edition| edition.as_str()).collect()
    }

    fn editions(&self, draft: &Draft) -> Vec<Edition> {
        let units = 0..=draft.program.libraries.len();
        units.map(|unit| self.loaded.crates[draft.program.crate_of(unit)].edition).collect()
    }

    fn in_judges_edition(&self, draft: &Draft) -> Result<Built> {
        let has_older_library = self.editions(draft)[1..].iter().any(|&it| it < self.judge.edition);
        match self.attempt(draft, Fixes::ForMeaning) {
            Err(error) if error.is::<DoesNotCompile>() && has_older_library => {
                self.attempt(draft, Fixes::All)
            }
            other => other,
        }
    }

    fn attempt(&self, unmigrated: &Draft, fixes: Fixes) -> Result<Built> {
        let edition = self.judge.edition;
        let editions =
            Editions { judges: edition, origins: self.loaded.origins(), rustc: self.linter };
        let program = editions.migrate(unmigrated.program.clone(), fixes)?;
        let mut submission = Submission::new(&program, self.judge)?;
        if program.texts().ne(unmigrated.program.texts()) {
            submission.remarks.push(format!("libraries moved to edition {edition}"));
        }
        submission.ensure_fits(self.judge)?;

        let draft = Draft { program, surroundings: unmigrated.surroundings.clone() };
        let (compiled, same_meaning) = thread::scope(|scope| {
            let check = scope.spawn(|| editions.check(&draft));
            let compiled =
                self.rustc.build(&(draft.surroundings.clone() + &submission.text), edition);
            (compiled, check.join().expect("checking does not panic"))
        });
        let compiled = compiled?;
        let allowed = draft.program.libraries.first().map(|library| &library.allowed);
        let mut lints = compiled.denied_lints();
        lints.retain(|lint| allowed.is_some_and(|allowed| !allowed.contains(lint)));
        if !lints.is_empty() {
            let mut spared = unmigrated.clone();
            spared.program.allow_in_libraries(&lints);
            return self.attempt(&spared, fixes);
        }
        if let Some(errors) = compiled.errors() {
            bail!(DoesNotCompile(format!(
                "it does not compile alone as edition {edition}:\n{errors}"
            )));
        }
        same_meaning?;
        Ok(Built { submission, program: compiled.program })
    }

    /// What to do, if the judge's edition is all that is wrong.
    fn advice(&self, draft: &Draft) -> Result<String> {
        let (judges, editions) = (self.judge.edition, self.editions(draft));
        let newest = editions.iter().copied().max().unwrap_or(judges);
        let ours = if newest > judges { newest } else { editions[0] };
        let text = draft.surroundings.clone() + &Submission::new(&draft.program, self.judge)?.text;
        if ours == judges || self.linter.check(&text, ours)?.errors().is_some() {
            return Ok(String::new());
        }
        Ok(format!(
            "\nIt does compile as edition {ours}: choose that on the judge, and a --judge that has \
             it. Or set `edition = \"{judges}\"` in your Cargo.toml, and mend what Cargo then reports."
        ))
    }
}
