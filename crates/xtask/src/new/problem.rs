//! A problem's crate, from the templates.

use super::manifest::{self, Manifest};
use super::source::Source;
use super::templates::{self, Templates};
use crate::judges::Judges;
use anyhow::{Context, Result, ensure};
use cargo_metadata::Edition;
use judging::{About, ProblemCrate, Workspace};
use std::fs;

pub const MAX_NAME: usize = 80;

/// Fails unless a new problem can have this name.
pub fn check_name(workspace: &Workspace, name: &str) -> Result<()> {
    ensure!(
        is_hyphenated(name) && name.contains('-') && name.len() <= MAX_NAME,
        "{name:?} is no problem name: write <judge>-<id>-<slug> in up to {MAX_NAME} lower-case \
         letters, digits and hyphens, like cses-1192-counting-rooms"
    );
    let is_free = workspace.crate_folder(name).symlink_metadata().is_err();
    ensure!(is_free, "crates/problems/{name} already exists");
    let is_tool = workspace.root.join("crates").join(name).exists();
    ensure!(!is_tool, "`{name}` is taken by crates/{name}");
    Ok(())
}

/// Whether it is lower-case words with one hyphen between them, and starts with a letter.
pub fn is_hyphenated(name: &str) -> bool {
    let is_word = |word: &str| {
        !word.is_empty() && word.bytes().all(|b| b.is_ascii_lowercase() || b.is_ascii_digit())
    };
    name.starts_with(char::is_alphabetic) && name.split('-').all(is_word)
}

pub fn create(
    workspace: &Workspace,
    problem: &ProblemCrate,
    source: Option<&Source>,
) -> Result<()> {
    let name = &problem.name;
    check_name(workspace, name)?;
    let templates = Templates::for_judge(workspace, &problem.about.judge)?;
    let program = match source {
        Some(source) => source.text.clone(),
        None => {
            let program = with_named_files(&templates.read("main.rs")?, &problem.about);
            format!("//! # {}\n\n{program}", problem.about.title)
        }
    };
    let unmade = || format!("{name} was not made; its manifest comes from {}", templates::FOLDER);
    let manifest = make_manifest(workspace, problem, &templates, source).with_context(unmade)?;

    // One half-made crate would stop Cargo in the whole workspace, so it arrives in one rename.
    // That cannot cross from one file system to another, and `target` may be on another.
    let stage = tempfile::tempdir_in(workspace.root.join("crates"))?;
    let staged = stage.path().join(name);
    for (file, text) in [
        ("Cargo.toml", manifest.text()),
        ("src/main.rs", program),
        ("tests/judge.rs", templates.read("judge.rs")?),
    ] {
        let file = staged.join(file);
        fs::create_dir_all(file.with_file_name(""))?;
        fs::write(file, text)?;
    }
    let folder = workspace.crate_folder(name);
    fs::rename(&staged, &folder).with_context(|| format!("cannot make crates/problems/{name}"))?;
    let finished = manifest::check(workspace, name).with_context(unmade).and_then(|()| {
        fs::create_dir_all(workspace.testdata(name))
            .with_context(|| format!("cannot make testdata/{name}"))
    });
    if finished.is_err() {
        fs::rename(&folder, &staged)?;
    }
    finished
}

/// A template's program, made to read and write the problem's named files if it has any.
pub fn with_named_files(program: &str, about: &About) -> String {
    match about.files_or_dashes() {
        ["-", "-"] => program.into(),
        [from, to] => {
            program.replace("grid_io::run(", &format!("grid_io::run_with_files({from:?}, {to:?}, "))
        }
    }
}

fn make_manifest(
    workspace: &Workspace,
    ProblemCrate { name, about, .. }: &ProblemCrate,
    templates: &Templates,
    source: Option<&Source>,
) -> Result<Manifest> {
    let text = templates.read("manifest.toml")?;
    let text = text.replace("{name}", name).replace("{about}", &toml::to_string(about)?);
    let mut manifest = Manifest::parse(&text).context("manifest.toml is invalid")?;
    let judge = Judges::load(workspace)?.get_or_portable(&about.judge)?;
    // Its tests then run the language that the judge does. A template may choose another edition.
    if judge.solution_only || (judge.edition != Edition::E2021 && manifest.inherits("edition")) {
        manifest.set("edition", judge.edition.as_str())?;
    }
    for (name, entry) in templates.dependencies()? {
        manifest.depend(&name, entry)?;
    }
    for theirs in source.iter().flat_map(|source| &source.provided) {
        manifest.depend_on_provided(theirs)?;
    }
    Ok(manifest)
}
