//! A statement's samples, saved beside the cases that a problem has.

use anyhow::Result;
use itertools::Itertools;
use judging::cases::{self, CaseFile};
use judging::{Workspace, text};
use serde::Deserialize;

#[derive(Deserialize)]
pub struct Sample {
    input: String,
    output: String,
}

pub enum Saved {
    New,
    Known,
    /// A case has this input and another answer. This is the warning to give.
    Disputed(String),
}

impl Sample {
    /// Saves it under the first free number, unless some case has this input already.
    pub fn save(&self, workspace: &Workspace, problem: &str) -> Result<Saved> {
        let cases = cases::find(workspace, problem, false).cases;
        let twins: Vec<_> = cases
            .iter()
            .filter(|case| case.input().is_ok_and(|input| holds(input, &self.input)))
            .collect();
        let Some(twin) = twins.first() else {
            let files = [("out", self.output.as_bytes()), ("in", self.input.as_bytes())];
            cases::save(workspace, problem, "sample", &files)?;
            return Ok(Saved::New);
        };
        if twins.iter().flat_map(|case| &case.answer).any(|answer| holds(answer, &self.output)) {
            return Ok(Saved::Known);
        }
        let ours = match &twin.answer {
            Some(answer) => format!("{} was kept", answer.label),
            None => format!("{} has no answer", twin.stem),
        };
        let theirs =
            self.output.lines().map(|line| line.replace(char::is_control, " ")).join("\n    ");
        Ok(Saved::Disputed(format!(
            "{ours}, but the statement's answer is now:\n    {theirs:.2000}"
        )))
    }

    /// The two sides of a dialogue are no case, but they show how the program should talk.
    pub fn save_transcript(&self, workspace: &Workspace, problem: &str) -> Result<String> {
        let (judge, program) = (self.input.trim_end(), self.output.trim_end());
        let transcript = format!("The judge says:\n{judge}\n\nThe program says:\n{program}\n");
        cases::save(workspace, problem, "sample", &[("transcript", transcript.as_bytes())])
    }
}

/// Whether the file is this text, but for its encoding and the blanks that end its lines.
fn holds(file: &CaseFile, posted: &str) -> bool {
    fn lines(text: &str) -> impl Iterator<Item = &str> {
        text.trim_end().lines().map(str::trim_end)
    }
    let posted = text::saved(posted.as_bytes());
    file.read().is_ok_and(|bytes| lines(&text::saved(&bytes)).eq(lines(&posted)))
}
