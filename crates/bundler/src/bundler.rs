//! One binary for one judge.

use crate::attempt::{Attempts, Built};
use crate::cargo::compiler::Compiler;
use crate::cargo::graph;
use crate::cargo::provided::{Externs, Pair, Provider};
use crate::cargo::rustc::Rustc;
use crate::cargo::store::Store;
use crate::failure::DoesNotCompile;
use crate::fit::Submission;
use crate::judge::Judge;
use crate::krate::{Crate, Role};
use crate::load::{Draft, Loaded};
use crate::passes::prune::Pruning;
use crate::syntax::cursor::{contains, descendants, words};
use crate::syntax::tokens;
use anyhow::Result;
use itertools::Itertools;
use std::collections::BTreeSet;
use std::path::Path;

/// In bytes. Trimming never saves more than this.
const MOST_TRIMMED: usize = 20_000;

/// What to bundle, and for whom.
#[derive(Clone, Copy)]
pub struct Request<'a> {
    /// The root of a Cargo workspace.
    pub root: &'a Path,
    /// One of its members.
    pub package: &'a str,
    /// One of that package's binaries.
    pub binary: &'a str,
    /// Who is to compile the file.
    pub judge: &'a Judge,
    /// A folder in which work is kept from one run to the next.
    pub cache: &'a Path,
}

/// A binary with its libraries: read, linked and pruned.
pub struct Bundler<'a> {
    request: Request<'a>,
    /// As Cargo gave them.
    crates: Vec<Crate>,
    loaded: Loaded,
    draft: Draft,
}

impl<'a> Bundler<'a> {
    /// Fails if the code that is needed cannot be inlined. The binary does not have to compile.
    pub fn load(request: Request<'a>) -> Result<Self> {
        let store = Store(request.cache.join("packages"));
        let crates = graph::resolve(request.root, request.package, request.binary, &store)?;
        Self::new(request, crates, &[])
    }

    /// The packages in `inlined` are inlined even if the judge has them.
    fn new(request: Request<'a>, crates: Vec<Crate>, inlined: &[String]) -> Result<Self> {
        let mut with_roles = crates.clone();
        for (id, krate) in with_roles.iter_mut().enumerate() {
            let Some(theirs) = request.judge.provides(&krate.package) else { continue };
            // The solution's author can be told of another version. A library's cannot.
            let is_direct = crates[0].dependencies.values().contains(&id);
            let will_do = is_direct || theirs.is_compatible_with(&krate.version);
            if krate.is_from_registry && will_do && !inlined.contains(&krate.package) {
                krate.role = Role::Provided;
                krate.module = theirs.import;
            }
        }
        let loaded = Loaded::new(request.root, with_roles, request.judge.solution_only)?;
        let draft = loaded.draft(Pruning::Members)?;
        Ok(Self { request, crates, loaded, draft })
    }

    /// The files that it has read.
    pub fn files(&self) -> impl Iterator<Item = &Path> {
        self.loaded.files.values().flatten().map(|file| file.as_path())
    }

    /// Whether any library code is inlined in the file.
    pub fn has_libraries(&self) -> bool {
        !self.draft.program.libraries.is_empty()
    }

    /// Whether the code asks about a `cfg` that the judge sets, and so may differ there on purpose.
    pub fn mentions_judges_cfg(&self) -> bool {
        let names = self.request.judge.cfg.iter().filter_map(|flag| flag.split('=').next());
        let has = |text: &str, name: &str| {
            text.contains(name) && tokens::lex(text).is_ok_and(|lexed| contains(&lexed.0, name))
        };
        names.map(str::trim).any(|name| self.draft.program.texts().any(|text| has(text, name)))
    }

    /// Whether the solution's own code calls `dbg!`.
    pub fn calls_dbg(&self) -> bool {
        let has_call = |tokens: &[_]| descendants(tokens).iter().any(|at| at.starts(&["dbg", "!"]));
        tokens::lex(&self.draft.program.solution).is_ok_and(|lexed| has_call(&lexed.0))
    }

    /// Fails if the file is too large for the judge. It is quick, unless that is a close call.
    pub fn ensure_fits(&self) -> Result<()> {
        let judge = self.request.judge;
        let untrimmed = Submission::new(&self.draft.program, judge)?;
        let excess = untrimmed.text.len().saturating_sub(judge.source_limit);
        let submission =
            if (1..=MOST_TRIMMED).contains(&excess) { self.unchecked()? } else { untrimmed };
        submission.ensure_fits(judge)
    }

    /// The submission, with no check that it fits, compiles or keeps its meaning.
    pub fn unchecked(&self) -> Result<Submission> {
        let (judge, pairs) = (self.request.judge, self.provided()?);
        let trimmed = Compiler::find(judge, None).and_then(|compiler| {
            let externs = self.externs(&compiler, &pairs)?;
            self.attempt(&compiler, &pairs, &externs, |it| it.safely_trimmed(&self.draft))
        });
        // Trimming only saves bytes, so nothing that stops it may stop the file.
        let trimmed = trimmed.ok().flatten();
        let mut submission =
            Submission::new(&trimmed.as_ref().unwrap_or(&self.draft).program, judge)?;
        submission.remarks.extend(version_remarks(&pairs));
        Ok(submission)
    }

    /// Compiles it as the judge would. If the judge's version of a crate will not do, the
    /// workspace's is inlined.
    pub fn build(&self, compiler: &Compiler) -> Result<Built> {
        let pairs = self.provided()?;
        let is_incompatible = |(theirs, ours): &&Pair| !theirs.is_compatible_with(&ours.version);
        let mut unlike =
            pairs.iter().filter(is_incompatible).map(|it| it.0.package.clone()).collect_vec();
        let failure = match self.externs(compiler, &pairs) {
            Ok(externs) => match self.build_with(compiler, &pairs, &externs) {
                Err(error) if error.is::<DoesNotCompile>() => {
                    unlike.extend(externs.lacking_features);
                    error
                }
                other => return other,
            },
            Err(error) => error,
        };
        if !unlike.is_empty()
            && let Ok(other) = Self::new(self.request, self.crates.clone(), &unlike)
            && let Ok(pairs) = other.provided()
            && let Ok(externs) = other.externs(compiler, &pairs)
            && let Ok(mut built) = other.build_with(compiler, &pairs, &externs)
        {
            let names = unlike.iter().unique().join(", ");
            built.submission.remarks.push(format!("{names} inlined, as the judge's would not do"));
            return Ok(built);
        }
        let remarks = version_remarks(&pairs).map(|remark| format!("\nnote: {remark}")).join("");
        Err(anyhow::anyhow!("{failure:#}{remarks}"))
    }

    fn build_with(&self, compiler: &Compiler, pairs: &[Pair], externs: &Externs) -> Result<Built> {
        let mut built = self.attempt(compiler, pairs, externs, |it| it.build(&self.draft))?;
        built.submission.remarks.extend(version_remarks(pairs).chain(externs.remarks.clone()));
        Ok(built)
    }

    /// Sets up the compilers for `work`.
    fn attempt<T>(
        &self,
        compiler: &Compiler,
        pairs: &[Pair],
        externs: &Externs,
        work: impl FnOnce(Attempts) -> Result<T>,
    ) -> Result<T> {
        let Request { judge, cache, binary, .. } = self.request;
        let store = Store(cache.join("compiled").join(binary));
        let rustc = |compiler: Compiler, externs: &Externs| {
            let flags = judge.cfg.iter().map(|flag| format!("--cfg={flag}"));
            Rustc {
                compiler,
                arguments: flags.chain(externs.arguments.clone()).collect(),
                store: &store,
            }
        };
        let mixes_editions =
            self.loaded.files.keys().any(|&id| self.crates[id].edition != judge.edition);
        let linter = if mixes_editions { compiler.for_lints()? } else { compiler.clone() };
        let linters_externs = self.externs(&linter, pairs)?;
        let (rustc, linter) = (&rustc(compiler.clone(), externs), &rustc(linter, &linters_externs));
        work(Attempts { loaded: &self.loaded, judge, rustc, linter })
    }

    fn externs(&self, compiler: &Compiler, pairs: &[Pair]) -> Result<Externs> {
        let cache = &self.request.cache.join("provided");
        Provider { compiler, root: self.request.root, cache }.externs(pairs)
    }

    /// The judge's crates that the pruned code names.
    fn provided(&self) -> Result<Vec<Pair<'_>>> {
        let crates = self.loaded.crates.iter().filter(|krate| krate.role == Role::Provided);
        let mut named = BTreeSet::new();
        for text in self.draft.program.texts().chain([self.draft.surroundings.as_str()]) {
            if crates.clone().any(|krate| text.contains(&krate.module)) {
                named.extend(words(&tokens::lex(text)?.0));
            }
        }
        let used = crates.filter(|krate| named.contains(krate.module.as_str()));
        let pairs =
            used.filter_map(|krate| Some((self.request.judge.provides(&krate.package)?, krate)));
        Ok(pairs.unique_by(|(theirs, _)| theirs.package.clone()).collect())
    }
}

fn version_remarks<'p>(pairs: &'p [Pair]) -> impl Iterator<Item = String> + 'p {
    pairs.iter().filter(|(theirs, ours)| !theirs.is(&ours.version)).map(|(theirs, ours)| {
        let (package, version) = (&theirs.package, &theirs.version);
        format!("the judge has {package} {version}, and the workspace {}", ours.version)
    })
}
