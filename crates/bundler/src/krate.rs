//! What the passes need to know of a crate.

use crate::syntax::cfg::Settings;
use cargo_metadata::Edition;
use cargo_metadata::semver::Version;
use std::collections::BTreeMap;
use std::path::PathBuf;

/// An index into a list of crates, where the solution is first.
pub type CrateId = usize;

#[derive(Clone)]
pub struct Crate {
    pub package: String,
    pub version: Version,
    /// Its module in the bundle, or its name on the judge.
    pub module: String,
    pub root: PathBuf,
    pub edition: Edition,
    pub settings: Settings,
    /// The variables of its build that would be the same on any machine.
    pub env: BTreeMap<String, String>,
    /// By the names that its code calls them.
    pub dependencies: BTreeMap<String, CrateId>,
    /// The comment that goes above it. `None` if it is one of this project's libraries.
    pub notice: Option<String>,
    pub is_from_registry: bool,
    pub form: Form,
    pub role: Role,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Form {
    Source,
    ProceduralMacro,
    /// It links to a native library.
    Native,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Solution,
    Inlined,
    /// The judge has it.
    Provided,
}

impl Crate {
    pub fn is_solution(&self) -> bool {
        self.role == Role::Solution
    }

    /// The name of one of its exported macros in the bundle, where all of them share the root.
    pub fn macro_name(&self, name: &str) -> String {
        format!("__{}_{name}", self.module)
    }
}
