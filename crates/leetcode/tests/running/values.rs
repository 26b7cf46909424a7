//! Each type, read and printed.

use crate::{List, Tree, TreeNode, run};
use leetcode::Value;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use std::cell::RefCell;
use std::rc::Rc;

fn echo<T: Value>(case: &str) -> String {
    run(|input, output| leetcode::print(output, T::read(input.arg("x")?)?), case)
}

fn json(value: impl Value) -> String {
    let mut json = String::new();
    value.write(&mut json);
    json
}

fn read<T: Value>(json: &str) -> T {
    T::read(grid_io::Input::new(json.as_bytes()).arg("x").unwrap()).unwrap()
}

fn node(val: i32, left: Tree, right: Tree) -> Tree {
    Some(Rc::new(RefCell::new(TreeNode { val, left, right })))
}

fn trees() -> impl Strategy<Value = Tree> {
    Just(None).prop_recursive(7, 60, 2, |below| {
        (any::<i32>(), below.clone(), below).prop_map(|(val, left, right)| node(val, left, right))
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn printing_then_reading_gives_the_value_back(
        integers in vec(vec(vec(any::<i64>(), 0..4), 0..4), 0..4),
        flags in vec(any::<bool>(), 0..5),
        board in vec(vec(any::<char>(), 0..5), 0..5),
        letters in vec(any::<char>(), 0..20),
        tree in trees(),
    ) {
        let text = String::from_iter(letters);
        prop_assert_eq!(read::<Vec<Vec<Vec<i64>>>>(&json(integers.clone())), integers);
        prop_assert_eq!(read::<Vec<bool>>(&json(flags.clone())), flags);
        prop_assert_eq!(read::<Vec<Vec<char>>>(&json(board.clone())), board);
        prop_assert_eq!(read::<String>(&json(text.clone())), text);
        prop_assert_eq!(read::<Tree>(&json(tree.clone())), tree);
    }

    #[test]
    fn reading_then_printing_gives_the_text_back(
        lists in vec(vec(any::<i32>(), 0..6), 0..4),
        double in r"-?[1-9][0-9]{0,8}\.[0-9]{5}",
        string in r#""([ -!#-\[\]-~é길😀]|\\["\\nrt]|\\u001f)*""#,
    ) {
        let spaced = format!("{lists:?}");
        prop_assert_eq!(echo::<Vec<List>>(&spaced), spaced.replace(' ', ""));
        prop_assert_eq!(echo::<Vec<Vec<i32>>>(&spaced), spaced.replace(' ', ""));
        prop_assert_eq!(echo::<f64>(&double), double);
        prop_assert_eq!(echo::<String>(&string), string);
    }

    #[test]
    fn junk_gives_a_forest_or_a_located_error(junk in r"\[\[([\[\],]|,null|,1|-){0,12}\]\]") {
        let result = echo::<Vec<Tree>>(&junk);
        prop_assert!(result.starts_with('[') || result.starts_with("line 1, column "));
    }
}

#[test]
fn a_null_has_no_children() {
    let leaf = |val| node(val, None, None);
    let tree = node(5, leaf(1), node(4, None, node(6, leaf(3), None)));
    assert_eq!(read::<Tree>("[5,1,4,null,null,null,6,3]"), tree);
    assert_eq!(json(tree), "[5,1,4,null,null,null,6,3]");
    assert_eq!(echo::<Vec<Tree>>("[[], [null], [1,null,null,null]]"), "[[],[],[1]]");
}

#[test]
fn a_shared_subtree_is_printed_each_time() {
    let shared = node(2, node(3, None, None), None);
    assert_eq!(json(node(1, shared.clone(), shared)), "[1,2,2,3,null,3]");
}

#[test]
fn depth_needs_no_stack() {
    let on_small_stack = std::thread::Builder::new().stack_size(256 << 10).spawn(|| {
        let list = format!("[7{}]", ",7".repeat(100_000));
        assert_eq!(echo::<List>(&list), list);
        for step in [",null,7", ",7,null"] {
            let tree = format!("[7{},7]", step.repeat(100_000));
            assert_eq!(echo::<Tree>(&tree), tree);
        }
        let error = "line 1, column 3: expected an integer (i32), found `[`";
        assert_eq!(echo::<Vec<Vec<i32>>>(&"[".repeat(1_000_000)), error);
    });
    on_small_stack.unwrap().join().unwrap();
}

#[test]
fn a_value_must_fit_its_type() {
    for (found, error) in [
        (echo::<i32>("2147483648"), "column 1: expected an integer (i32), found `2147483648`"),
        (echo::<u32>("-1"), "column 1: expected an integer (u32), found `-1`"),
        (echo::<Vec<i64>>("[1,2.5]"), "column 4: expected an integer (i64), found `2.5`"),
        (echo::<Vec<char>>(r#"["a","bc"]"#), "column 6: expected one character, found 2"),
        (echo::<char>(r#""""#), "column 1: expected one character, found 0"),
        (echo::<List>("[1,null]"), "column 4: expected an integer (i32), found `null`"),
        (echo::<Tree>("[1,nil]"), "column 4: expected "),
        (echo::<Tree>("[null,1]"), "column 7: this node has no parent"),
        (echo::<Tree>("[1,null,null,2]"), "column 14: this node has no parent"),
        (echo::<bool>("1"), "column 1: expected "),
    ] {
        assert!(found.starts_with(&format!("line 1, {error}")), "{found}");
    }
}
