use super::Crates;
use crate::passes::assemble::assemble;
use crate::passes::prune::Pruning;

fn linked(solution: &str, library: &str) -> Vec<String> {
    Crates::new(solution, &[("lib", library), ("base", "pub fn f() {}")]).texts(Pruning::Nothing)
}

#[test]
fn a_librarys_root_moves_into_its_module() {
    for (text, expected) in [
        ("use crate::a; fn f() { base::f() }", "use crate::lib::a; fn f() { crate::base::f() }"),
        ("mod a { use crate::b; }", "mod a { use super::b; }"),
        ("pub(crate) fn f() {}", "fn f() {}"),
        ("mod a { pub(crate) fn f() {} }", "mod a { pub(super) fn f() {} }"),
        ("mod a { mod b { pub(crate) use c; } }", "mod a { mod b { pub(in crate::lib) use c; } }"),
        ("m! { pub(crate) fn f() {} }", "m! { pub(in crate::lib) fn f() {} }"),
        ("const A: &str = stringify!(crate::a);", "const A: &str = stringify!(crate::a);"),
        ("fn f() { use a as base; base::f() }", "fn f() { use a as base; base::f() }"),
    ] {
        assert_eq!(linked("use lib::*;", text)[1], expected);
    }
}

#[test]
fn in_the_solution_only_imports_change() {
    let solution = "use lib; mod a { fn g() { lib::f() } }";
    assert_eq!(linked(solution, "")[0], "mod a { use crate::lib; fn g() { lib::f() } }");
}

#[test]
fn a_library_gives_way_to_a_name_of_the_solutions() {
    let texts = linked(
        "use a::*; mod a { pub mod base {} } fn main() { base::f(); lib::f() }",
        "use base::f;",
    );
    assert_eq!(texts[1], "use crate::base_::f;");
}

#[test]
fn a_macro_with_its_crates_name_does_not_hide_the_crate() {
    let library =
        "#[macro_export] macro_rules! lib { () => {} } pub mod prelude { pub use crate::lib; }";
    let texts = linked("mod a { use lib::prelude::*; }", library);
    assert_eq!(texts[0], "mod a { use crate::lib::prelude::*; }");
}

#[test]
fn macro_use_brings_only_what_nothing_hides() {
    let library =
        "#[macro_export] macro_rules! a { () => {} } #[macro_export] macro_rules! vec { () => {} }";
    let solution = "#[macro_use(a)] extern crate lib;\nfn f() { a!(); vec!(); macro_rules! a { () => {} } a!(); }";
    let expected = "fn f() { crate::__lib_a!(); vec!(); macro_rules! a { () => {} } a!(); }";
    assert_eq!(linked(solution, library)[0], expected);
}

#[test]
fn an_exported_macro_is_settled_for_its_callers() {
    let base = "#[macro_export]\nmacro_rules! on { () => { (cfg!(feature = \"lib\"), crate::N) } }";
    let bundle = |main| {
        let library = "pub const N: u8 = 1; pub fn f() { base::on!(); }";
        Crates::new(&format!("fn main() {{ {main} }}"), &[("lib", library), ("base", base)])
    };
    let settled = |main| bundle(main).texts(Pruning::Members).pop().unwrap();
    assert!(settled("base::on!();").contains("(cfg!(any()), crate::N)"));
    assert!(settled("lib::f();").contains("(cfg!(all()), crate::lib::N)"));
    let refusal = bundle("base::on!(); lib::f();").refusal(false);
    assert!(refusal.contains("to the crates that call it base/lib.rs:2"), "{refusal}");
}

#[test]
fn libraries_go_before_a_macro_that_would_capture_their_calls() {
    let file = |name| {
        let solution =
            format!("//! Docs.\nmacro_rules! {name} {{ () => {{}} }} fn main() {{ lib::f() }}");
        let crates = Crates::new(&solution, &[("lib", "pub fn f() { println!() }")]);
        assemble(&crates.draft(false, Pruning::Members).unwrap().program).unwrap().text
    };
    assert!(file("other").starts_with("//! Docs.\nmacro_rules!"));
    assert!(file("println").starts_with("//! Docs.\n\n#[allow(warnings)]\npub mod lib {"));
}
