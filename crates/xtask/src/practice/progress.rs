//! Which problems are tried, and which are solved.
//!
//! Each problem that has been judged has a file in `crates/practice/progress/`. It says what was
//! accepted: the checksum of the attempt, [`PROGRAM`], or nothing.

use super::{PACKAGE, attempt_file};
use crate::files::checksum;
use anyhow::{Context, Result};
use judging::{Workspace, text};
use std::fs;
use std::path::PathBuf;

/// Stands for anything that was judged with `--program`.
pub const PROGRAM: &str = "program";

#[derive(Clone, Copy, PartialEq)]
pub enum Progress {
    Untried,
    Tried,
    /// The attempt has changed since it was accepted.
    Edited,
    Solved,
}

impl Progress {
    pub fn of(workspace: &Workspace, problem: &str) -> Self {
        let attempt = checksum_of_attempt(workspace, problem);
        match fs::read_to_string(file(workspace, problem)).as_deref().map(str::trim) {
            Err(_) if attempt.is_none() => Self::Untried,
            Err(_) | Ok("") => Self::Tried,
            Ok(accepted) if accepted == PROGRAM || attempt.is_none_or(|now| now == accepted) => {
                Self::Solved
            }
            Ok(_) => Self::Edited,
        }
    }

    pub fn word(self) -> &'static str {
        match self {
            Self::Untried => "",
            Self::Tried => "tried",
            Self::Edited => "edited",
            Self::Solved => "solved",
        }
    }
}

pub fn checksum_of_attempt(workspace: &Workspace, problem: &str) -> Option<String> {
    Some(checksum(&text::saved(&fs::read(attempt_file(workspace, problem)).ok()?)))
}

/// Notes the verdict on `judged`. A rejection takes back only the acceptance of an attempt, since
/// one program says nothing about another.
pub fn record(workspace: &Workspace, problem: &str, judged: &str, is_accepted: bool) -> Result<()> {
    let file = file(workspace, problem);
    let old = fs::read_to_string(&file).unwrap_or_default();
    let new = match is_accepted {
        true => judged,
        false if judged == PROGRAM || old.trim() == PROGRAM => &old,
        false => "",
    };
    fs::create_dir_all(file.with_file_name(""))
        .and_then(|()| fs::write(&file, new))
        .with_context(|| format!("cannot write {}", file.display()))
}

fn file(workspace: &Workspace, problem: &str) -> PathBuf {
    workspace.root.join("crates").join(PACKAGE).join("progress").join(problem)
}
