//! The packages whose programs use testlib: Polygon's and Library Checker's.

use super::{Files, Package};
use crate::About;
use anyhow::{Context, Result, ensure};
use roxmltree::{Document, Node};

pub fn polygon(folder: &str, xml: &str, files: &Files) -> Result<Package> {
    let document = Document::parse(xml).context("it is not valid XML")?;
    let problem = document.root_element();
    ensure!(problem.has_tag_name("problem"), "it does not describe a Polygon problem");
    let judging = child(problem, "judging");
    let runs = judging.and_then(|judging| judging.attribute("run-count")).unwrap_or("1");
    ensure!(
        runs == "1",
        "its run-count is {runs:?}, and a solution that runs twice is not supported"
    );
    let is_grader =
        |node: Node| node.has_tag_name("asset") && node.attribute("name") == Some("solution");
    ensure!(
        !problem.descendants().any(is_grader),
        "it builds a grader into the solution, which is not supported"
    );

    let program = |role: &str| {
        let Some(program) = child(problem, "assets").and_then(|assets| child(assets, role)) else {
            return Ok(Vec::new());
        };
        let kind = program.attribute("type").unwrap_or("testlib");
        ensure!(
            kind == "testlib",
            "its {role} has the type {kind:?}, and only testlib is supported"
        );
        let paths = ["source", "copy", "binary"]
            .iter()
            .filter_map(|form| child(program, form)?.attribute("path"));
        let mut paths: Vec<_> = paths.map(|path| format!("{folder}{path}")).collect();
        ensure!(!paths.is_empty(), "its {role} has no source");
        paths.sort_by_key(|path| !files.contains_key(path));
        Ok(paths)
    };
    let file = |key| {
        let name = judging?.attribute(key)?;
        (!["", "stdin", "stdout"].contains(&name)).then(|| name.to_owned())
    };
    let limit = |name| {
        let text = judging
            .and_then(|judging| judging.descendants().find(|it| it.has_tag_name(name))?.text());
        text.map(|text| {
            text.trim().parse::<u64>().with_context(|| format!("its {name} is {text:?}"))
        })
        .transpose()
    };
    let about = About {
        time_limit_ms: limit("time-limit")?,
        memory_limit_mb: limit("memory-limit")?.map(|bytes| bytes.div_ceil(1 << 20)),
        input_file: file("input-file"),
        output_file: file("output-file"),
        ..About::default()
    };
    Ok(Package {
        checker: program("checker")?,
        interactor: program("interactor")?,
        about,
        ..Package::default()
    })
}

fn child<'a, 'xml>(parent: Node<'a, 'xml>, name: &str) -> Option<Node<'a, 'xml>> {
    parent.children().find(|node| node.has_tag_name(name))
}

pub fn library_checker(folder: &str, toml: &str, files: &Files) -> Result<Package> {
    #[derive(serde::Deserialize)]
    struct Info {
        /// In seconds.
        timelimit: Option<f64>,
    }
    let info: Info = toml::from_str(toml).context("it is not valid TOML")?;
    let about = About {
        time_limit_ms: info.timelimit.map(|seconds| (seconds * 1e3) as u64),
        ..About::default()
    };
    let [checker, interactor] = ["checker.cpp", "interactor.cpp"].map(|name| {
        Vec::from_iter(Some(format!("{folder}{name}")).filter(|path| files.contains_key(path)))
    });
    Ok(Package { checker, interactor, about, ..Package::default() })
}
