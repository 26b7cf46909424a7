//! Takes one crate's flattened text, and gives what linking needs to know of it.

use crate::krate::{Crate, CrateId};
use crate::syntax::cursor::{Cursor, descendants, words};
use crate::syntax::declared::{Declaration, Declared};
use crate::syntax::imports;
use crate::syntax::tokens;
use anyhow::Result;
use std::collections::{BTreeMap, BTreeSet};

#[derive(Default)]
pub struct Outline {
    pub exported_macros: BTreeSet<String>,
    pub private_macros: BTreeSet<String>,
    /// The dependencies that it really names.
    pub uses: BTreeSet<CrateId>,
    /// Every word that is used as a crate's name could be.
    pub heads: BTreeSet<String>,
    /// The crates of its `#[macro_use] extern crate`s, each with the macros if they are listed.
    pub macro_uses: Vec<(CrateId, Vec<String>)>,
    /// Names given by `extern crate a as b`, where `a` may be `self`.
    pub aliases: BTreeMap<String, CrateId>,
    /// The same for `alloc`, `core` and `std`, each with the path that it stands for.
    pub std_aliases: BTreeMap<String, String>,
    /// Whether it has `extern crate alloc`, which only the root can put in scope everywhere.
    pub needs_alloc: bool,
    /// Each module's name with all that it declares. The root is first, under the crate's name.
    pub modules: Vec<(String, Declared)>,
}

pub fn outline(id: CrateId, krate: &Crate, source: &str) -> Result<Outline> {
    let tokens = tokens::lex(source)?.0;
    let mut outline = Outline::default();
    outline.modules.push((krate.module.clone(), Declared::of(&tokens)));
    for at in descendants(&tokens) {
        if may_name_crate(at) {
            outline.uses.extend(krate.dependencies.get(at.text()));
            outline.heads.insert(at.text().into());
        }
        if let Some(definition) = at.macro_definition() {
            let macros = match definition.export {
                Some(_) if !krate.is_solution() => &mut outline.exported_macros,
                _ => &mut outline.private_macros,
            };
            macros.insert(definition.name.text.into());
        } else if let Some(keyword) = at.module_keyword() {
            outline.modules.push((keyword.next().into(), Declared::of(&at.token().inner)));
        } else if at.starts(&["extern", "crate"]) {
            outline.add_extern_crate(at, id, krate);
        } else if at.is_use() {
            let heads = imports::list(at).into_iter().filter_map(|it| it.path.first().copied());
            outline.uses.extend(heads.filter_map(|head| krate.dependencies.get(head)));
        }
    }
    Ok(outline)
}

fn may_name_crate(at: Cursor) -> bool {
    at.token().is_name() && (at.heads_path() || matches!(at.previous(), "use" | "crate" | "mod"))
}

impl Outline {
    fn add_extern_crate(&mut self, keyword: Cursor, id: CrateId, krate: &Crate) {
        let (name, alias) = match keyword.until(&[";"]) {
            [_, _, name] => (name.text, None),
            [_, _, name, _, alias] => (name.text, Some(alias.text.to_owned())),
            _ => return,
        };
        if matches!(name, "alloc" | "core" | "std") {
            self.needs_alloc |= name == "alloc";
            // `core as std` needs nothing, as the real `std` is there.
            if let Some(alias) = alias.filter(|alias| alias != "std") {
                self.std_aliases.insert(alias, format!("::{name}"));
            }
            return;
        }
        let named = if name == "self" { Some(&id) } else { krate.dependencies.get(name) };
        let Some(&named) = named else { return };
        if let Some(attribute) = keyword.attribute("macro_use") {
            self.macro_uses.push((named, words(attribute).skip(1).map(String::from).collect()));
        }
        if let Some(alias) = alias {
            self.aliases.insert(alias, named);
        }
    }
}

/// The outline of each crate that is in the bundle.
#[derive(Default)]
pub struct Outlines(pub BTreeMap<CrateId, Outline>);

impl Outlines {
    /// Whether a module or block has something of this name, if only through a glob. Modules are
    /// matched by their last name; a wrong match leaves a crate's name unlinked, which is loud.
    pub fn hides(&self, declared: &Declared, name: &str) -> bool {
        let mut waiting: Vec<_> = declared.globs.keys().collect();
        let mut seen = BTreeSet::new();
        while let Some(glob) = waiting.pop() {
            let modules = self.0.values().flat_map(|outline| &outline.modules);
            for (_, source) in modules.filter(|(module, _)| module == glob) {
                if self.container(source, name).is_some_and(|it| it.is_public) {
                    return true;
                }
                let public = source.globs.iter().filter(|glob| *glob.1).map(|glob| glob.0);
                waiting.extend(public.filter(|&glob| seen.insert(glob)));
            }
        }
        self.container(declared, name).is_some()
    }

    /// The declaration of this name, unless it can only be a function's or a macro's.
    fn container<'d>(&self, declared: &'d Declared, name: &str) -> Option<&'d Declaration> {
        let mut modules = self.0.values().flat_map(|outline| &outline.modules[1..]);
        let declaration = declared.names.get(name)?;
        (!declaration.is_plain_import || modules.any(|it| it.0 == name)).then_some(declaration)
    }
}
