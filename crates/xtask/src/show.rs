//! `cargo xtask show`.

use crate::harness::Harness;
use anyhow::Result;
use judging::{Workspace, cases, task};
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Show {
    /// The problem, or any unique part of its name [default: the one whose folder this is]
    name: Option<String>,
    /// A golden case, such as sample-1 [default: read stdin]
    case: Option<String>,
    /// Only this frame; the first is 0
    #[arg(long, value_name = "N")]
    frame: Option<usize>,
    /// Write an SVG to this file
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,
}

impl Show {
    pub fn run(self, workspace: &Workspace) -> Result<()> {
        let Self { mut name, mut case, frame, svg } = self;
        if case.is_none() && name.as_ref().is_some_and(|word| is_case_here(workspace, word)) {
            case = name.take();
        }
        let problem = workspace.find_or_here(name.as_deref())?;
        let task = task::Show { case, frame, svg };
        Ok(Harness::build(workspace, &problem.name)?.ask(&task, |_| {})??)
    }
}

/// Inside a problem's folder, a lone argument may be one of its cases.
fn is_case_here(workspace: &Workspace, word: &str) -> bool {
    let Some(problem) = workspace.here() else { return false };
    let cases = cases::find(workspace, &problem, true).cases;
    cases.iter().any(|case| case.name == word.trim_end_matches(".in"))
}
