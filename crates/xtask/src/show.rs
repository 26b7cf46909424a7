//! `cargo xtask show`.

use crate::harness::Harness;
use crate::output::{self, Output};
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
        let output = svg.as_deref().map(Output::new).transpose()?;
        let task = task::Show { case, frame, as_svg: output.is_some() };
        let picture = Harness::build(workspace, &problem.name)?.ask(&task, |_| {})??;
        if let Some((output, picture)) = output.zip(picture) {
            let made = format!("Made from {} by `cargo xtask show`", problem.name);
            output.write(&output::signed(&picture, &made, output::XML))?;
            let (name, size) = (output.name.display(), picture.len().div_ceil(1000));
            eprintln!("wrote {name} ({size} kB); open it in a browser");
        }
        Ok(())
    }
}

/// Inside a problem's folder, a lone argument may be one of its cases.
fn is_case_here(workspace: &Workspace, word: &str) -> bool {
    let Some(problem) = workspace.here() else { return false };
    let cases = cases::find(workspace, &problem, true).cases;
    cases.iter().any(|case| case.name == word.trim_end_matches(".in"))
}
