//! A problem's `README.md`, and the course that lists them.

use anyhow::{Context, Result};
use itertools::Itertools;
use judging::{Workspace, text};
use std::fs;

pub struct Statement {
    /// All that comes before the hints, without pictures.
    pub task: String,
    pub hints: Vec<String>,
}

impl Statement {
    /// `None` if the problem has none.
    pub fn read(workspace: &Workspace, problem: &str) -> Option<Self> {
        let page = fs::read(workspace.crate_folder(problem).join("README.md")).ok()?;
        Some(Self::parse(&text::saved(&page)))
    }

    fn parse(page: &str) -> Self {
        let mut parts = page.split("<details>");
        let task = parts.next().unwrap_or_default().trim_end().trim_end_matches("## Hints");
        let hints = parts.map(|part| {
            let folded = part.split("</details>").next().unwrap_or_default();
            for_a_terminal(folded.rsplit("</summary>").next().unwrap_or_default())
        });
        Self { task: for_a_terminal(task), hints: hints.collect() }
    }
}

fn for_a_terminal(markdown: &str) -> String {
    markdown.split("\n\n").filter(|block| !block.starts_with("![")).join("\n\n").trim().into()
}

/// The problems of the course, in its order. Each row of its tables starts with a link to one.
pub fn course(workspace: &Workspace) -> Result<Vec<String>> {
    let page = fs::read(workspace.crate_folder("README.md"))
        .context("cannot read the course, crates/problems/README.md")?;
    let (page, names) = (text::saved(&page), workspace.names()?);
    let rows = page.lines().filter(|line| line.starts_with("| ["));
    let linked = rows.filter_map(|row| row.split_once("](")?.1.split(['/', ')']).next());
    Ok(linked.map(String::from).filter(|name| names.contains(name)).collect())
}

#[test]
fn the_task_holds_no_hint_picture_or_answer() {
    let page = "# Sum\n\nAdd.\n\n![A sum](sum.svg)\n\n## Hints\n\n<details>\n<summary>Hint 1</summary>\n\n\
        Read.\n\n</details>\n\n<details><summary>Hint 2</summary>\n\nUse `+`.\n\n</details>\n\n\
        Then read [the editorial](src/main.rs).\n";
    let statement = Statement::parse(page);
    assert_eq!(statement.task, "# Sum\n\nAdd.");
    assert_eq!(statement.hints, ["Read.", "Use `+`."]);
}
