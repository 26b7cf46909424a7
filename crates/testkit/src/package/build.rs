//! From a package's file or folder to a program. C++ is built once, and kept in `target/checkers`.

use anyhow::{Context, Result, anyhow};
use itertools::Itertools;
use judging::cases::Package;
use judging::process::Program;
use judging::{Failure, Guard, Verdict, Workspace};
use std::env::{self, consts::EXE_SUFFIX};
use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::process::Command;

const CPP: [&str; 5] = ["c", "c++", "cc", "cpp", "cxx"];
const HEADERS: [&str; 3] = ["h", "hh", "hpp"];
const PYTHON: &str = if cfg!(windows) { "python" } else { "python3" };

/// Where a problem's downloaded programs live, and how they are run.
pub struct Home {
    pub workspace: Workspace,
    pub problem: &'static str,
    pub packages: Vec<Package>,
    pub guard: Guard,
}

pub fn program(home: &Home, name: &str) -> Result<Program, Failure> {
    let path = home.workspace.testdata(home.problem).join(name);
    if !path.exists() {
        return Err(anyhow!("there is no testdata/{}/{name}", home.problem).into());
    }
    let files = if path.is_dir() { files_in(&path) } else { vec![path.clone()] };
    let with_ending =
        |endings: &[&str]| files.iter().filter(|file| has_ending(file, endings)).collect_vec();

    let sources = with_ending(&CPP);
    if !sources.is_empty() {
        return compile(home, &sources);
    }
    let mut scripts = with_ending(&["py"]);
    if scripts.len() > 1 {
        scripts.retain(|file| file.ends_with("main.py") || file.ends_with("__main__.py"));
    }
    match (&scripts[..], &files[..]) {
        _ if path.join("run").is_file() => Ok(Program::new(path.join("run"))),
        // `-B` keeps Python from writing its cache among the cases.
        ([script], _) => Ok(Program::new(PYTHON).arg("-B").arg(script.display())),
        (_, [only]) => Ok(Program::new(only)),
        _ => Err(anyhow!("cannot tell which file in the folder to run; name the file").into()),
    }
}

fn compile(home: &Home, sources: &[&PathBuf]) -> Result<Program, Failure> {
    let includes = include_folders(sources[0], &home.workspace.root)?;
    let headers = includes.iter().flat_map(|folder| files_in(folder));
    let headers = headers.filter(|file| has_ending(file, &HEADERS)).collect_vec();
    let compiler = env::var("CXX").unwrap_or("c++".into());
    let mut hasher = DefaultHasher::new();
    compiler.hash(&mut hasher);
    for file in sources.iter().copied().chain(&headers) {
        fs::read(file)?.hash(&mut hasher);
    }

    let folder = home.workspace.generated("checkers")?;
    let program = folder.join(format!("{:016x}{EXE_SUFFIX}", hasher.finish()));
    if !program.exists() {
        // Built aside, so that no other run meets half a program.
        let aside = tempfile::tempdir_in(&folder)?;
        let built = aside.path().join(format!("program{EXE_SUFFIX}"));
        let mut command = Command::new(&compiler);
        command.args(["-O2", "-std=gnu++2a", "-w", "-o"]).arg(&built).args(sources);
        for include in &includes {
            command.arg("-I").arg(include);
        }
        let output = command.output().with_context(|| {
            format!("cannot run `{compiler}`; install a C++ compiler, or name one in CXX")
        })?;
        if !output.status.success() {
            let errors = String::from_utf8_lossy(&output.stderr);
            let first = errors.lines().position(|line| line.contains("error"));
            return Err(Failure::new(Verdict::NotJudged, "it does not compile")
                .showing("compiler", &errors, first));
        }
        fs::rename(built, &program)?;
    }
    Ok(Program::new(program))
}

/// Polygon keeps `testlib.h` in `files`, and Library Checker in a `common` above its problems. A
/// package may be a link, so the folders above both its ends count.
fn include_folders(source: &Path, root: &Path) -> Result<Vec<PathBuf>> {
    const LEVELS: usize = 4;
    let real = if cfg!(windows) { source.into() } else { source.canonicalize()? };
    let above = [source, &real].map(|file| {
        file.ancestors().skip(1).take(LEVELS).take_while(|&folder| folder != root).collect_vec()
    });
    let nearby = above.concat().into_iter().flat_map(|it| [it.join("files"), it.join("common")]);
    let folders = [source.with_file_name("")].into_iter().chain(nearby);
    Ok(folders.filter(|folder| folder.is_dir()).unique().collect())
}

fn files_in(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let shown = entries.filter(|entry| !entry.file_name().to_string_lossy().starts_with('.'));
    shown.map(|entry| entry.path()).filter(|path| path.is_file()).sorted().collect()
}

fn has_ending(file: &Path, endings: &[&str]) -> bool {
    file.extension()
        .is_some_and(|found| endings.iter().any(|ending| found.eq_ignore_ascii_case(ending)))
}
