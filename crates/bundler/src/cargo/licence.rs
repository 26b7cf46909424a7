//! The notice that goes above an inlined crate.

use super::packages::Facts;
use cargo_metadata::Package;
use itertools::Itertools;
use std::fs;

/// A longer licence, such as Apache's, is named and its copyright lines kept, but not copied.
const MAX_COPIED: usize = 2000;

/// This project's own libraries.
const OURS: [&str; 3] = ["grid-io", "grid-search", "leetcode"];

/// Comment lines with the crate's name and, for a third party's, its licence. `None` for one of
/// this project's libraries, which share one line.
pub fn notice(Facts { package, is_member, is_from_registry, .. }: &Facts) -> Option<String> {
    if !is_from_registry && OURS.contains(&package.name.as_str()) {
        return None;
    }
    let mut notice = format!("{} {}", package.name, package.version);
    if !is_member {
        notice.extend(package.license.iter().map(|licence| format!(", under {licence}")));
        let mut licences = files(package, &["LICENSE", "LICENCE", "COPYING"]);
        // "A OR B" lets us choose, and the shortest suits a judge.
        if package.license.as_ref().is_none_or(|licence| !licence.contains(" AND ")) {
            licences.truncate(1);
        }
        for text in licences.iter().chain(&files(package, &["NOTICE"])) {
            let keep = |line: &&str| {
                text.len() <= MAX_COPIED
                    || (line.trim().starts_with("Copyright") && !line.contains("yyyy"))
            };
            notice.extend(text.lines().filter(keep).map(|line| format!("\n{line}")));
        }
    }
    let lines = notice.lines().map(str::trim).filter(|line| !line.is_empty());
    Some(lines.map(|line| format!("// {line}\n")).collect())
}

/// The texts of the package's files whose names start with one of `prefixes`, shortest first.
fn files(package: &Package, prefixes: &[&str]) -> Vec<String> {
    let folder = package.manifest_path.with_file_name("");
    let files = fs::read_dir(folder).into_iter().flatten().flatten();
    files
        .filter(|file| {
            prefixes
                .iter()
                .any(|prefix| file.file_name().to_string_lossy().to_uppercase().starts_with(prefix))
        })
        .filter_map(|file| fs::read_to_string(file.path()).ok())
        .sorted_by_key(|text| (text.len(), text.clone()))
        .collect()
}
