//! One solution for one judge: building its bundle, and checking it.

use crate::harness::Harness;
use crate::{cargo, report};
use anyhow::{Context, Result, anyhow};
use bundler::{Bundler, Compiler, Judge, Submission};
use cargo_metadata::Target;
use itertools::Itertools;
use judging::process::Program;
use judging::task::{Origin, Submit};
use judging::{Failure, ProblemCrate, Verdict, Workspace};
use std::path::PathBuf;
use std::{env, thread};

const WAY_OUT: &str =
    "If its outputs cannot be compared, --no-run only compiles and checks the size.";

pub struct Job<'a> {
    pub workspace: &'a Workspace,
    pub problem: &'a ProblemCrate,
    pub label: Option<&'a str>,
    pub judge: &'a Judge,
}

impl Job<'_> {
    /// The submission, with the report's lines on its checks.
    pub fn check(&self, bundler: &Bundler, compiler: &Compiler) -> Result<(Submission, String)> {
        let differs_on_purpose = bundler.mentions_judges_cfg();
        let prepare = || {
            let harness = Harness::build_for_judging(self.workspace, &self.problem.name)?;
            let original = differs_on_purpose.then(|| self.build_under_judges_cfg()).transpose()?;
            anyhow::Ok((harness, original))
        };
        let (prepared, built) = thread::scope(|scope| {
            let prepared = scope.spawn(prepare);
            let built = bundler.build(compiler);
            (prepared.join().expect("building does not panic"), built)
        });
        // A mistake in the solution fails both, and Cargo's account names the real file.
        let ((harness, original), built) = (prepared?, built?);
        let origin = Origin::Bundle {
            solution: self.label.map(String::from),
            original,
            skip_bad_input: self.judge.solution_only,
        };
        let task = Submit { program: Program::new(built.program), origin };
        let accepted = harness.submit(&task)?.map_err(with_way_out)?;
        Ok((built.submission, report::lines(&accepted)))
    }

    /// In a target folder of its own, as other flags would have Cargo rebuild everything twice.
    fn build_under_judges_cfg(&self) -> Result<PathBuf> {
        let own_flags = env::var("RUSTFLAGS").unwrap_or_default();
        let judges_flags = self.judge.cfg.iter().map(|flag| format!("--cfg={flag}"));
        let flags = own_flags.split_whitespace().map(String::from).chain(judges_flags).join("\x1f");
        let binary = self.problem.binary(self.label);
        let target_dir = self.workspace.generated("bundle/cfg")?.join(&self.judge.name);

        let mut build = cargo::command(self.workspace, "build", &self.problem.name);
        build.env("CARGO_ENCODED_RUSTFLAGS", flags);
        build.args(["--bin", &binary, "--profile=test", "--target-dir"]).arg(target_dir);
        cargo::executable(&mut build, Target::is_bin)
            .with_context(|| format!("{binary} does not build with the judge's cfg"))
    }
}

fn with_way_out(failure: Failure) -> anyhow::Error {
    match failure.verdict {
        Verdict::WrongAnswer if failure.subject().starts_with("testdata/") => {
            anyhow!("{failure}\n{WAY_OUT}")
        }
        Verdict::NotJudged => anyhow!("{failure}\n{WAY_OUT}"),
        _ => failure.into(),
    }
}
