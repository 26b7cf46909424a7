//! How a judge builds what it is sent.

use cargo_metadata::Edition;
use cargo_metadata::semver::{Comparator, Op, Version};
use serde::Deserialize;
use std::collections::BTreeMap;

/// A judge's compiler, limit and crates.
#[derive(Clone, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub struct Judge {
    /// What messages call it.
    #[serde(skip)]
    pub name: String,
    /// Its compiler's version, such as `1.89`.
    pub rustc: String,
    /// The edition that it compiles with.
    pub edition: Edition,
    /// What it sets with `--cfg`.
    #[serde(default)]
    pub cfg: Vec<String>,
    /// In bytes.
    #[serde(default)]
    pub source_limit: usize,
    #[serde(default)]
    provides: BTreeMap<String, Entry>,
    /// Whether it takes a type and its methods, and brings its own `main`.
    #[serde(default)]
    pub solution_only: bool,
    /// Whether it no longer takes submissions.
    #[serde(default)]
    pub closed: bool,
}

#[derive(Clone, Deserialize)]
#[serde(untagged, deny_unknown_fields)]
#[serde(expecting = "a version, or a table of `version`, `features` and `import`")]
enum Entry {
    Version(Comparator),
    Table {
        version: Comparator,
        #[serde(default)]
        features: Vec<String>,
        import: Option<String>,
    },
}

/// A crate that a judge has.
#[derive(Clone)]
pub struct Provided {
    /// Its name in the registry.
    pub package: String,
    /// Its name in code.
    pub import: String,
    /// As much of its version as is known, such as `0.5.0` or `0.8`.
    pub version: String,
    /// Those that it has beside the default ones.
    pub features: Vec<String>,
    compatible: Comparator,
}

impl Judge {
    /// The crates that it has.
    pub fn provided(&self) -> impl Iterator<Item = Provided> {
        self.provides.iter().map(|(package, entry)| {
            let (compatible, features, import) = match entry.clone() {
                Entry::Version(version) => (version, Vec::new(), None),
                Entry::Table { version, features, import } => (version, features, import),
            };
            Provided {
                package: package.clone(),
                import: import.unwrap_or_else(|| package.replace('-', "_")),
                version: compatible.to_string().trim_start_matches(['^', '=', '~', '>']).into(),
                features,
                compatible,
            }
        })
    }

    pub(crate) fn provides(&self, package: &str) -> Option<Provided> {
        self.provided().find(|theirs| theirs.package == package)
    }
}

impl Provided {
    /// Whether the two are of one line of releases, by Cargo's rules.
    pub(crate) fn is_compatible_with(&self, version: &Version) -> bool {
        let Comparator { major, minor, .. } = self.compatible;
        major == version.major && (major > 0 || minor.is_none_or(|minor| minor == version.minor))
    }

    /// Whether this may be the judge's very version.
    pub(crate) fn is(&self, version: &Version) -> bool {
        Comparator { op: Op::Exact, ..self.compatible.clone() }.matches(version)
    }
}
