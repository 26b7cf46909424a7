use super::complete;

/// What is added after `text`.
fn added(text: &str) -> String {
    let (program, _) = complete(text, "leetcode-1-two-sum").unwrap();
    program.strip_prefix(text).expect(&program).trim().replace('\n', " ")
}

fn call(text: &str) -> String {
    complete(text, "leetcode-1-two-sum").unwrap().1.unwrap()
}

fn solution(functions: &str) -> String {
    format!("impl Solution {{ {functions} }}")
}

#[test]
fn the_function_is_the_public_one_that_no_other_calls() {
    for functions in [
        "fn unused(n: i32) -> i32 { n } pub fn f(mut a: i32, _: char) -> i32 { a }",
        "pub fn g(n: i32) -> i32 { Self::g(n) } pub fn f(a: i32, _: char) -> i32 { Self::g(a) }",
        "pub fn g() -> i32 { 1 } pub fn f(a: i32, _: char) -> Vec<i32> { vec![Solution::g(); 2] }",
        "pub fn unused(n: usize) {} pub fn f(a: i32, _: char) -> i32 { a }",
        "pub fn f(a: i32, _: char) -> i32 { a } pub fn f_again(a: i32) -> i32 { a }",
    ] {
        assert_eq!(call(&solution(functions)), "Solution::f(a, argument2)");
    }
    let two = "pub fn slow(a: i32) -> i32 { a } pub fn two_sum(a: i32) -> i32 { a }";
    assert_eq!(call(&solution(two)), "Solution::two_sum(a)");
}

#[test]
fn only_what_is_missing_is_added() {
    let function = solution("pub fn f(a: &mut Vec<i32>, b: &mut Vec<i32>) -> () { a.append(b) }");
    let main = "leetcode::main!(Solution::f(&mut a, &mut b) => a);";
    assert_eq!(added(&function), format!("struct Solution; {main}"));
    assert_eq!(added(&format!("struct Solution {{}} {function}")), main);
    assert_eq!(added(&format!("{function} fn main() {{}}")), "");
    assert_eq!(added(&format!("{function} {main}")), "");

    let both =
        solution("pub fn f(a: Option<Box<ListNode>>) -> Option<Rc<RefCell<TreeNode>>> { None }");
    assert_eq!(
        added(&format!("use std::{{cell::RefCell}}; {both}")),
        "use std::rc::Rc; struct Solution; leetcode::list!(); leetcode::tree!(); \
         leetcode::main!(Solution::f(a));"
    );
}

#[test]
fn a_class_is_told_from_its_helpers() {
    let class = "struct Top { sets: Vec<Sets> } impl Top {
        fn new(n: i32) -> Self { todo!() }
        fn idle(&self) {}
        fn join(&mut self, a: i32) -> bool { true }
        fn index(&self, a: usize) -> i32 { 0 }
        fn node(&self) -> Option<Box<ListNode>> { None }
        unsafe fn raw(&self) {}
        fn free(a: i32) -> i32 { a }
    }";
    let helpers = "struct ListNode { val: i32, next: Option<Box<ListNode>> } struct Sets;
        impl Sets { fn new() -> Self { Sets } fn len(&self) -> i32 { 0 } }";
    let main = "leetcode::main!(Top::new(n) { idle(), join(a) });";
    assert_eq!(added(&format!("{class} {helpers}")), main);
    assert_eq!(
        added(&format!("{helpers} {class} impl Solution {{}}")),
        format!("struct Solution; {main}")
    );
}

#[test]
fn closing_docs_become_comments() {
    let text = format!("/** é */ {} /** one */\n/// two\n", solution("pub fn f() -> i32 { 1 }"));
    let (program, _) = complete(&text, "").unwrap();
    assert!(
        program.starts_with("/** é */") && program.contains("} /* one */\n// two\n"),
        "{program}"
    );
}

#[test]
fn what_is_unsupported_is_named() {
    let class = "impl A { fn new() -> Self {} fn get(&self) -> Nested {} } /* * obj.get(); */";
    for (text, reason) in [
        (solution("pub fn f(a: &mut Vec<i32>) -> i32 {}"), "both changes `a` and returns a value"),
        (solution("pub fn f(a: Vec<NestedInteger>) -> i32 {}"), "the type `Vec<NestedInteger>`"),
        (solution("pub fn f(a: &Mountain) -> i32 {}"), "the type `&Mountain`"),
        (solution("pub fn f(&self, n: i32) -> i32 {}"), "call the judge back"),
        (solution("pub fn f(n: i32) {}"), "returns nothing"),
        (format!("type A = A; {}", solution("pub fn f() -> A {}")), "the type `A`"),
        (class.into(), "`get` has the type `Nested`"),
        (solution(""), "it has no function"),
        ("impl Solution {".into(), "line 1, column 15: this is not Rust"),
        ("\nclass Solution {};".into(), "line 2, column 7: "),
    ] {
        let error = complete(&text, "").unwrap_err().to_string();
        assert!(error.contains(reason), "{error}");
    }
}

#[test]
fn a_blank_class_keeps_only_what_the_judge_calls() {
    let solved = include_str!("../../../tests/fixtures/editor/design_solution.rs");
    let blank = super::blank(&complete(solved, "p").unwrap().0, "p").unwrap();
    assert!(blank.starts_with("struct Solution {}\n") && !blank.contains("rotate"), "{blank}");
    assert_eq!(blank.matches("todo!()").count(), 2);
    assert!(blank.ends_with("leetcode::main!(Solution::new(nums) { turn() });\n"), "{blank}");
}

#[test]
fn a_judges_type_is_supplied_wherever_it_is_used() {
    let in_body = solution("pub fn f(n: i32) -> i32 { vec![ListNode::new(n)][0].val }");
    assert!(added(&in_body).contains("leetcode::list!();"));
    let in_field =
        format!("struct Stack(Option<Box<TreeNode>>); {}", solution("pub fn f() -> i32 { 1 }"));
    assert!(added(&in_field).contains("leetcode::tree!();"));
    assert!(!added(&format!("enum ListNode {{}} {in_body}")).contains("list!"));
}

#[test]
fn a_parameter_that_is_a_keyword_is_named() {
    for word in ["box", "type", "match", "move", "ref", "mod", "in"] {
        let text = solution(&format!("pub fn f(n: i32, {word}: i32) -> i32 {{ }}"));
        let error = complete(&text, "p").unwrap_err().to_string();
        assert!(error.ends_with(&format!("is a keyword in Rust; write `r#{word}`")), "{error}");
    }
    assert_eq!(call(&solution("pub fn f(r#box: i32) -> i32 { r#box }")), "Solution::f(r#box)");
}
