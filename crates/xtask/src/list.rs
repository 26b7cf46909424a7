//! `cargo xtask list`.

use crate::practice::progress::Progress;
use anyhow::Result;
use judging::{ProblemCrate, Workspace, cases};
use std::io::{self, Write};

pub fn run(workspace: &Workspace) -> Result<()> {
    let mut rows = vec![["PROBLEM", "JUDGE", "CASES", "TITLE", "PRACTICE"].map(String::from)];
    for ProblemCrate { name, about, .. } in workspace.problems()? {
        let cases = cases::find(workspace, &name, false).cases.len().to_string();
        let progress = Progress::of(workspace, &name).word().into();
        rows.push([name, about.judge, cases, about.title, progress]);
    }
    let [names, judges, titles] = [0, 1, 3]
        .map(|column| rows.iter().map(|row| row[column].chars().count()).max().unwrap_or(0));
    for [name, judge, cases, title, progress] in &rows {
        let line =
            format!("{name:names$}  {judge:judges$}  {cases:>5}  {title:titles$}  {progress}");
        writeln!(io::stdout(), "{}", line.trim_end())?;
    }
    eprintln!(
        "next: cargo xtask try, to practise, or cargo xtask new NAME for a problem of your own"
    );
    Ok(())
}
