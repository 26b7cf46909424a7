//! Turns a posted problem into a crate and its samples.

use super::naming::{Identity, clean_title};
use crate::new;
use anyhow::Result;
use judging::{About, Problem, Workspace};
use serde::Deserialize;
use std::fs::{self, File};
use std::io::Write;

/// The fields of Competitive Companion's JSON that we use.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Posted {
    name: String,
    url: String,
    time_limit: Option<f64>,
    memory_limit: Option<f64>,
    tests: Vec<Sample>,
    interactive: Option<bool>,
    input: Option<Stream>,
    output: Option<Stream>,
}

#[derive(Deserialize)]
struct Sample {
    input: String,
    output: String,
}

#[derive(Deserialize)]
struct Stream {
    r#type: String,
}

impl Posted {
    pub fn import(&self, workspace: &Workspace) -> Result<()> {
        let (name, verb) = self.find_or_create(workspace)?;
        let mut added = 0;
        for sample in &self.tests {
            added += usize::from(sample.add(workspace, &name)?);
        }
        println!("{verb} {name}, with {added} new sample{}", if added == 1 { "" } else { "s" });
        if self.interactive == Some(true) {
            println!(
                "  warning: it is interactive, which is not supported: its samples cannot be replayed"
            );
        }
        if [&self.input, &self.output]
            .into_iter()
            .flatten()
            .any(|stream| !stream.r#type.starts_with("std"))
        {
            println!(
                "  warning: it uses named files, which are not supported: solutions use stdin and stdout"
            );
        }
        println!("  next: write crates/problems/{name}/src/main.rs, then cargo test -p {name}");
        Ok(())
    }

    fn find_or_create(&self, workspace: &Workspace) -> Result<(String, &'static str)> {
        let (identity, title) = (Identity::of(&self.url), clean_title(&self.name));
        let wanted = identity.name(&title);
        let problems = workspace.problems()?;
        let is_this = |problem: &&Problem| match &problem.about.url {
            Some(url) => {
                Identity::of(url) == identity
                    && (identity.is_specific() || problem.about.title == title)
            }
            None => problem.name == wanted,
        };
        if let Some(problem) = problems.iter().find(is_this) {
            return Ok((problem.name.clone(), "kept"));
        }
        let mut names =
            (1..).map(|n| if n == 1 { wanted.clone() } else { format!("{wanted}-{n}") });
        let name = names
            .find(|name| !workspace.crate_folder(name).exists())
            .expect("the numbers do not run out");
        let limit = |limit: Option<f64>| {
            limit.filter(|limit| (1.0..1e9).contains(limit)).map(|limit| limit.round() as u64)
        };
        let about = About {
            judge: identity.judge,
            title,
            url: Some(self.url.replace(char::is_control, "")),
            time_limit_ms: limit(self.time_limit),
            memory_limit_mb: limit(self.memory_limit),
        };
        new::problem::create(
            workspace,
            &Problem { name: name.clone(), about, solutions: Vec::new() },
            None,
        )?;
        Ok((name, "made"))
    }
}

impl Sample {
    /// Saves it under the first free number, unless some case has this input already.
    fn add(&self, workspace: &Workspace, name: &str) -> Result<bool> {
        let same = |text: String| {
            text.trim_end().lines().map(str::trim_end).eq(self
                .input
                .trim_end()
                .lines()
                .map(str::trim_end))
        };
        if workspace.inputs(name).iter().any(|file| fs::read_to_string(file).is_ok_and(same)) {
            return Ok(false);
        }
        let folder = workspace.testdata(name);
        fs::create_dir_all(&folder)?;
        let file = |number: u32, extension| folder.join(format!("sample-{number}.{extension}"));
        let is_free = |&number: &u32| {
            ["in", "out", "err"].iter().all(|extension| !file(number, *extension).exists())
        };
        let number = (1..).find(is_free).expect("the numbers do not run out");
        for (extension, text) in [("out", &self.output), ("in", &self.input)] {
            File::create_new(file(number, extension))?.write_all(text.as_bytes())?;
        }
        Ok(true)
    }
}
