//! The ways to write Rust that a bundler must see through.

use crate::sandbox::{Outcome, Sandbox, printing};

/// A problem named `form-<name>` that depends on a library, which it calls `lib`.
struct Form {
    sandbox: Sandbox,
    name: String,
}

impl Form {
    fn new(name: &str, items: &str, expression: &str, answer: &str) -> Self {
        let name = format!("form-{name}");
        let form = Self {
            sandbox: Sandbox::with_problem(&name, &printing(items, expression), answer),
            name,
        };
        let line = format!("{}-lib = {{ path = \"../../../lib\" }}", form.name);
        form.depend(&line).library("2021", "")
    }

    fn depend(self, line: &str) -> Self {
        let manifest = format!("crates/problems/{}/Cargo.toml", self.name);
        self.sandbox.edit(&manifest, "[dependencies]", &format!("[dependencies]\n{line}"));
        self
    }

    /// Writes the library's manifest. `rest` continues its `[lib]` table.
    fn library(self, edition: &str, rest: &str) -> Self {
        let package = format!("[package]\nname = \"{}-lib\"\nedition = \"{edition}\"", self.name);
        self.file("lib/Cargo.toml", &format!("{package}\n[lib]\nname = \"lib\"\n{rest}"))
    }

    fn file(self, path: &str, text: &str) -> Self {
        let solution = format!("crates/problems/{}/src/", self.name);
        self.sandbox.write(&path.replace("solution/", &solution), text);
        self
    }

    fn bundle(&self) -> Outcome {
        self.sandbox.xtask(&["bundle", &self.name])
    }

    /// The proven bundle. Whatever a test calls `unused` must be gone from it.
    #[track_caller]
    fn works(&self) -> String {
        let bundle = self.bundle().passes().fully_pruned().stdout;
        assert!(!bundle.replace("allow(unused", "").to_lowercase().contains("unused"), "{bundle}");
        bundle
    }
}

#[test]
fn module_files() {
    let items = "mod own;\n#[path = \"../far.rs\"]\nmod far;\n#[cfg(test)]\nmod unused_tests;\n#[test]\nfn unused() {}";
    let sum = "lib::grid::dir::A + lib::old::deep::B + lib::moved::next::C + lib::inline::leaf::D + own::inner::E + far::F";
    let bundle = Form::new("files", items, sum, "63")
        .file("lib/src/lib.rs", "pub mod grid; pub mod old; mod unused;\n#[path = \"x/y.rs\"] pub mod moved;\npub mod inline { #[path = \"z.rs\"] pub mod leaf; }")
        .file("lib/src/grid.rs", "\u{feff}//! Unused docs.\r\npub mod dir;\r\n")
        .file("lib/src/grid/dir.rs", "pub const A: u8 = include!(\"one.txt\"); // no newline")
        .file("lib/src/grid/one.txt", "2 - 1")
        .file("lib/src/old/mod.rs", "pub mod deep;")
        .file("lib/src/old/deep.rs", "pub const B: u8 = include_str!(\"ab.txt\").len() as u8;")
        .file("lib/src/old/ab.txt", "a\"")
        .file("lib/src/x/y.rs", "pub mod next;")
        .file("lib/src/x/next.rs", "pub const C: u8 = crate::grid::dir::A * 4;")
        .file("lib/src/inline/z.rs", "pub const D: u8 = 8;")
        .file("lib/src/unused.rs", "fn f() {}")
        .file("solution/unused_tests.rs", "")
        .file("solution/own.rs", "/// The author's docs.\npub mod inner;")
        .file("solution/own/inner.rs", "pub const E: u8 = crate::far::F / 2;")
        .file("solution/../far.rs", "pub const F: u8 = 32;")
        .works();
    assert!(bundle.contains("/// The author's docs."));
}

#[test]
fn imports() {
    let items = "use lib::{self, a::{self, one as uno, *}, Shout as _};
use lib as alias;
use ::lib::Side::*;
mod sub {
    //! Inner docs come first.
    pub fn f() -> u8 { lib::a::one() + ::lib::a::two() }
    pub mod whole { use lib; pub fn g() -> u8 { use lib::c; c::two() } }
    pub mod shadow { mod lib { pub const N: u8 = 9; } pub const N: u8 = lib::N; }
}";
    let all = r#"format!("{} {} {} {} {:?} {} {} {} {}", uno(), two(), a::one(), alias::a::two(), Left, 3.shout(), sub::f(), sub::whole::g(), sub::shadow::N + lib::lib())"#;
    let library = "pub mod a { pub fn one() -> u8 { 1 } pub fn two() -> u8 { super::b::two() } pub fn unused() {} }
mod b { use crate as root; pub(in crate) fn two() -> u8 { root::a::one() * 2 } }
pub use a::one as lib;
pub mod c { pub use crate::a::two; }
#[derive(Debug)] pub enum Side { Left, Right }
pub struct Unused;
pub trait Shout { fn shout(&self) -> String { format!(\"{MARK}\") } fn unused(&self) {} }
const MARK: char = '!';
impl Shout for i32 { fn unused(&self) {} }
impl Shout for Unused {}";
    let bundle = Form::new("imports", items, all, "1 2 1 2 Left ! 3 2 10")
        .file("lib/src/lib.rs", library)
        .works();
    assert!(
        bundle.contains("    use crate::lib;\n    pub fn f() -> u8 { lib::a::one() +"),
        "{bundle}"
    );
}

const MACROS: &str = "
pub fn base() -> u8 { 10 }
pub fn twice(n: u8) -> u8 { twice!(n) }
mod private {
    #[macro_export] macro_rules! plus { ($n:expr) => { $crate::base() + $n }; }
    #[macro_export(local_inner_macros)] macro_rules! outer { () => { helper!() }; }
    #[macro_export] macro_rules! helper { () => { $crate::plus!(1) }; }
    #[macro_export] macro_rules! unused { () => {}; }
}
#[macro_export] macro_rules! twice { ($n:expr) => { 2 * $n }; }
pub mod prelude { pub use crate::plus; }
macro_rules! make { ($name:ident) => { pub struct $name; impl $name { pub const N: u8 = 5; } }; }
macro_rules! apply { ($callback:ident) => { $callback!(Made); }; }
apply!(make);
make!(Unused);";

#[test]
fn macros_by_import() {
    let items = "use lib::{outer, prelude::*, twice};";
    let all = r#"format!("{} {} {} {} {}", plus!(2), outer!(), lib::plus!(lib::Made::N), twice!(2), twice(3))"#;
    Form::new("macros", items, all, "12 11 15 4 6").file("lib/src/lib.rs", MACROS).works();
}

#[test]
fn macros_by_macro_use() {
    let items = "#[macro_use]\nextern crate lib;\nmod sub { pub fn f() -> u8 { outer!() } }";
    Form::new("macro-use", items, "plus!(sub::f())", "21").file("lib/src/lib.rs", MACROS).works();
}

#[test]
fn no_std_features_and_conditions() {
    let library = r#"#![no_std]
#![cfg_attr(not(feature = "on"), unused_attribute)]
#![deny(missing_docs)]
//! Unused docs.
extern crate alloc;
extern crate alloc as heap;
macro_rules! items { ($($item:item)*) => { $($item)* }; }
#[cfg(feature = "off")] mod unused_and_missing;
#[cfg_attr(feature = "on", path = "chosen.rs")] mod by_feature;
pub use by_feature::*;
const ONE: u8 = 1;
items! {
    #[cfg(feature = "on")] const N: u8 = inner::N;
    mod inner { pub const N: u8 = super::ONE; }
    #[cfg(not(feature = "on"))] const N: u8 = 2;
}"#;
    let chosen = r#"use {alloc::format, heap::string::String};
#[cfg_attr(all(feature = "on", not(test)), derive(Debug), derive(Default))]
struct S { #[cfg(feature = "off")] gone: Missing, kept: u8 }
/// Unused docs.
pub fn text() -> String {
    #[cfg(feature = "off")]
    return missing();
    format!("{:?} {} {} {}", S::default(), crate::N, cfg!(feature = "on"), width())
}
#[cfg(all(feature = "on", target_pointer_width = "16"))] fn width() -> bool { false }
#[cfg(not(target_pointer_width = "16"))] fn width() -> bool { true }"#;
    let bundle = Form::new("conditions", "", "lib::text()", "S { kept: 0 } 1 true true")
        .library("2021", "[features]\ndefault = [\"on\"]\non = []\noff = []")
        .file("lib/src/lib.rs", library)
        .file("lib/src/chosen.rs", chosen)
        .works();
    assert!(bundle.contains("target_pointer_width") && !bundle.contains("feature ="));
}

#[test]
fn text_that_looks_like_code_survives_minifying() {
    let padding =
        "    let _ = ( 1 , 2 ) ; // Only a comment: mod missing; crate::x }\n".repeat(3000);
    let library = format!(
        r##"pub fn 길이() -> String {{
{padding}    let (a, b, t) = (&1, &&2, ((3, 4), 5));
    let merged = (0 < -a, a & &1, 8 / *a, t.0 .1, 1. ..2., **b);
    format!("{{merged:?}} {{}} {{}} {{}}", "crate::é  mod x; // /*", r#"#[cfg(test)]
/// "x""#, '"')
}}"##
    );
    let answer = "(false, 1, 8, 4, 1.0..2.0, 2) crate::é mod x; // /* #[cfg(test)]\n/// \"x\" \"";
    let items = "// mod missing; use lib::nothing; #[cfg(test)]\nconst _: &str = \"mod gone;\";";
    let form = Form::new("text", items, "lib::길이()", answer).file("lib/src/lib.rs", &library);
    let bundle = form.bundle().passes().fully_pruned().says("libraries minified").stdout;
    assert!(bundle.starts_with(items) && bundle.contains("é  mod"));
}

#[test]
fn old_renamed_and_indirect_crates() {
    let library = "extern crate itertools as tools;
pub mod a { use b::N; use tools::Itertools; pub fn f() -> String { [N, ::b::N].iter().join(\"+\") } }
mod b { pub const N: u8 = 4; }";
    Form::new("renamed", "use other::Either;", "Either::<_, u8>::Left(lib::a::f())", "4+4")
        .depend("other = { package = \"either\", version = \"1\", default-features = false }")
        .library("2015", "[dependencies]\nitertools = \"0.14\"")
        .file("lib/src/lib.rs", library)
        .works();
}

#[test]
fn pruning_gives_way_when_it_breaks_the_build() {
    // A variable has the function's name, so the pruner takes both mentions for the variable.
    let library = "pub fn f() -> u8 { let double = Some(4).map(double); double.unwrap() }
fn double(n: u8) -> u8 { 2 * n }";
    let form = Form::new("fallback", "", "lib::f()", "8").file("lib/src/lib.rs", library);
    form.bundle().passes().says("to make it compile");
}

#[test]
fn what_cannot_be_inlined_is_refused_by_name() {
    let procedural = "#[proc_macro] pub fn one(_: proc_macro::TokenStream) -> proc_macro::TokenStream { \"1\".parse().unwrap() }";
    let form = Form::new("refused", "", "lib::one!()", "1").library("2021", "proc-macro = true");
    let form = form.file("lib/src/lib.rs", procedural);
    form.bundle().fails().says("cannot inline `form-refused-lib`: it is a procedural macro");
    let form = form
        .library("2021", "")
        .file("lib/src/lib.rs", "include!(concat!(env!(\"OUT_DIR\"), \"/made.rs\"));");
    form.bundle()
        .fails()
        .says("cannot inline `form-refused-lib`: it uses code that its build script generates");
}
