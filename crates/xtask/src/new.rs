//! `cargo xtask new`: a problem's crate from the files in `templates/`, and its `testdata` folder.

use crate::judges::Judges;
use anyhow::{Context, Result, ensure};
use itertools::Itertools;
use judging::{About, Problem, Workspace};
use std::fs;

pub const MAX_NAME: usize = 80;

pub fn run(workspace: &Workspace, name: &str) -> Result<()> {
    let judge = Judges::load(workspace)?.of_problem(name).to_owned();
    let words = name.strip_prefix(&judge).unwrap_or(name).split('-');
    let title = words
        .filter(|word| !word.is_empty() && !word.contains(char::is_numeric))
        .map(capitalised)
        .join(" ");
    let title = if title.is_empty() { name.into() } else { title };
    create(
        workspace,
        &Problem {
            name: name.into(),
            about: About { judge, title, ..About::default() },
            solutions: Vec::new(),
        },
    )?;
    println!("made {name}");
    println!("  1. put a sample in testdata/{name}/sample-1.in and its answer in sample-1.out");
    println!("  2. write crates/problems/{name}/src/main.rs");
    println!("  3. cargo test -p {name}");
    Ok(())
}

fn capitalised(word: &str) -> String {
    let mut letters = word.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

pub fn create(workspace: &Workspace, Problem { name, about, .. }: &Problem) -> Result<()> {
    check_name(name)?;
    let folder = workspace.crate_folder(name);
    ensure!(folder.symlink_metadata().is_err(), "crates/problems/{name} already exists");
    ensure!(
        !workspace.root.join("crates").join(name).exists(),
        "`{name}` is taken by crates/{name}"
    );

    let manifest = include_str!("../templates/manifest.toml").replace("{name}", name);
    let solution = if Judges::load(workspace)?.get_or_portable(&about.judge)?.solution_only {
        include_str!("../templates/leetcode.rs")
    } else {
        include_str!("../templates/main.rs")
    };
    // One half-made crate would stop Cargo in the whole workspace, so it arrives in one rename.
    let stage = tempfile::tempdir_in(workspace.generated("new")?)?;
    let staged = stage.path().join(name);
    for (file, text) in [
        ("Cargo.toml", manifest.replace("{about}", &toml::to_string(about)?)),
        ("src/main.rs", format!("//! # {}\n//!\n{solution}", about.title)),
        ("tests/judge.rs", include_str!("../templates/judge.rs").into()),
    ] {
        let file = staged.join(file);
        fs::create_dir_all(file.with_file_name(""))?;
        fs::write(file, text)?;
    }
    fs::create_dir_all(workspace.testdata(name))
        .with_context(|| format!("cannot make testdata/{name}"))?;
    fs::rename(staged, folder).with_context(|| format!("cannot make crates/problems/{name}"))
}

fn check_name(name: &str) -> Result<()> {
    let is_word = |word: &str| {
        !word.is_empty() && word.bytes().all(|b| b.is_ascii_lowercase() || b.is_ascii_digit())
    };
    let valid =
        name.starts_with(char::is_alphabetic) && name.contains('-') && name.split('-').all(is_word);
    ensure!(
        valid && name.len() <= MAX_NAME,
        "{name:?} is no problem name: write <judge>-<id>-<slug> in up to {MAX_NAME} lower-case letters, \
         digits and hyphens, like cses-1192-counting-rooms"
    );
    Ok(())
}
