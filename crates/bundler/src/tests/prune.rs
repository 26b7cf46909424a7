//! In each library here, the lines that end in `// goes` must go, and the others must stay.

use super::{Crates, one_line};
use crate::passes::prune::Pruning;
use itertools::Itertools;

#[track_caller]
fn check(main: &str, library: &str) {
    let crates = Crates::new(&format!("fn main() {{ {main} }}"), &[("lib", library)]);
    let kept = library.lines().filter(|line| !line.ends_with("// goes")).join("\n");
    assert_eq!(crates.texts(Pruning::Members)[1], one_line(&kept));
}

#[test]
fn a_method_is_matched_by_name_and_number_of_arguments() {
    let library = "pub struct S;
    impl S {
        pub fn line(&self) {} // goes
        pub fn read<T>(&self, a: T) {}
        pub fn sort(&self, by: fn(u8, u8)) {}
        pub fn make(a: u8) {} // goes
        pub fn by_path(&self, a: u8) {}
        pub(crate) fn private(&self) {} // goes
        pub fn write_fmt(&self, text: Arguments) {}
    }";
    let calls = "x.line(1); x.read::<(u8, u8)>(1); x.sort(|a, b| ()); x.make(1); x.private();";
    check(&format!("lib::S::by_path; writeln!(x); {calls}"), library);
}

#[test]
fn only_a_variable_in_scope_hides_a_function() {
    let library = "pub fn f(a: u8) { let b = a; let c = g(c); { let d = b; } g(d); S { e: 1 }; }
    fn a() {} // goes
    fn b() {} // goes
    fn c() {}
    fn d() {}
    fn e() {} // goes";
    check("lib::f(1)", library);
}

#[test]
fn an_impl_goes_with_the_types_that_it_is_surely_about() {
    let library = "pub struct Live<T>(T);
    pub struct T;
    pub struct Idle; // goes
    impl From<Idle> for Live<u8> {} // goes
    impl<T> Drop for Live<T> {}";
    check("lib::Live(1)", library);
}

#[test]
fn an_impl_that_a_macro_writes_goes_with_its_argument() {
    let library = "macro_rules! zero { ($t:ty, $m:ident) => { impl Default for $t {} mod $m {} } }
    pub struct Big; // goes
    pub struct Small;
    zero!(Big, big); // goes
    zero!(Small, small);";
    check("lib::Small", library);
}

#[test]
fn a_macro_that_is_handed_to_another_stays() {
    let library = "macro_rules! apply { ([$callback:ident]) => { $callback!() } }
    macro_rules! vec { () => {} }
    macro_rules! idle { () => {} } // goes
    pub fn f() { apply!([vec]) }";
    check("lib::f()", library);
}

#[test]
fn nothing_stays_of_a_crate_that_nothing_reaches() {
    let big = "const _: () = (); impl_everything!(); impl<T> Sum<T> for Alias {}";
    let library = "pub use big::*; pub fn gcd() {}";
    let crates = Crates::new("fn main() { lib::gcd() }", &[("lib", library), ("big", big)]);
    assert_eq!(crates.texts(Pruning::Members)[1..], ["pub fn gcd() {}"]);
}

#[test]
fn an_import_of_a_module_alone_needs_no_braces() {
    let library = "use std::fs::{self, File}; pub fn f() { fs::read(0); }";
    let crates = Crates::new("fn main() { lib::f() }", &[("lib", library)]);
    assert_eq!(crates.texts(Pruning::Members)[1], "use std::fs; pub fn f() { fs::read(0); }");
}

#[test]
fn globs_may_lead_through_each_other_and_in_circles() {
    let library = "pub use self::b::*;
    pub use a::*;
    mod a {
        pub use super::*;
        pub mod b {
            pub use super::super::*; // goes
            pub fn f() { Some(1); }
            pub fn g() {} // goes
        }
    }";
    check("lib::f()", library);
}
