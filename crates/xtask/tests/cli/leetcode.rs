//! From the text of LeetCode's editor, in `fixtures/editor`, to a proven bundle.

use crate::sandbox::Sandbox;

struct Pasted {
    sandbox: Sandbox,
    name: String,
}

impl Pasted {
    /// Makes a problem of the fixture, with one example.
    fn new(fixture: &str, input: &str, answer: &str) -> Self {
        let (sandbox, name) = (Sandbox::new(), format!("leetcode-1-{}", fixture.replace('_', "-")));
        let file = format!("{}/tests/fixtures/editor/{fixture}.rs", env!("CARGO_MANIFEST_DIR"));
        sandbox.xtask(&["new", &name, "--source", &file]).passes();
        sandbox.case(&name, "sample-1", input, answer);
        Self { sandbox, name }
    }

    /// Gives the bundle.
    #[track_caller]
    fn passes(&self) -> String {
        let tested = self.sandbox.cargo(&["test", "-p", &self.name]).passes();
        assert!(!tested.stderr.contains("warning"), "{}", tested.stderr);
        tested.says("test sample-1 ... ok");
        let bundle = self.sandbox.xtask(&["bundle", &self.name]).passes().says("passed").stdout;
        for ours in ["leetcode::", "fn main", "struct Solution;"] {
            assert!(!bundle.contains(ours), "{bundle}");
        }
        bundle
    }

    #[track_caller]
    fn fails_with(&self, right: &str, wrong: &str) {
        self.sandbox.edit(&format!("crates/problems/{}/src/main.rs", self.name), right, wrong);
        self.sandbox.cargo(&["test", "-p", &self.name]).fails().says("wrong answer");
        self.sandbox.xtask(&["bundle", &self.name]).fails().says("wrong answer");
    }
}

#[test]
fn a_grid_of_characters() {
    let input = "Input: grid = [\n  [\"1\",\"1\",\"0\"],\n  [\"0\",\"0\",\"1\"]\n]\n";
    let pasted = Pasted::new("grid", input, "2\n");
    assert!(pasted.passes().contains("struct Cursor"));
    pasted.fails_with("(0, 1), ", "");
}

#[test]
fn a_boolean() {
    let pasted = Pasted::new("boolean", "[1,5000000000,5000000000]\nfalse\n", "true\n");
    pasted.passes();
    pasted.fails_with("!strictly", "strictly");
}

#[test]
fn nested_arrays() {
    let pasted = Pasted::new("nested", "rows = [[1,2,3],[]], pieceSize = 2", "[[[1, 2], [3]], []]");
    pasted.passes();
    pasted.fails_with(".chunks(", ".rchunks(");
}

#[test]
fn strings_with_escapes() {
    let input = r#"text = "a \\ b\"\u00e9,\n \"", mark = "\"""#;
    let pasted = Pasted::new("strings", input, r#"["a \\ b", "é,\n ", ""]"#);
    pasted.passes();
    pasted.fails_with("part.to_string()", "part.replace(' ', \"\")");
}

#[test]
fn doubles() {
    let pasted =
        Pasted::new("doubles", "total = 2.00000, weights = [1,2,3]", "[0.333333,0.666667,1.0]");
    pasted.passes();
    pasted.fails_with("sum as f64", "sum as f64 + 1e-4");
}

#[cfg(unix)]
#[test]
fn in_place_with_a_hunt_and_a_benchmark() {
    let pasted = Pasted::new("in_place", "k = 4, nums = [1,2,3]", "[3,1,2]");
    pasted.passes();
    let (sandbox, name) = (&pasted.sandbox, pasted.name.as_str());
    let bench = ["test", "-p", name, "--test", "judge", "--", "--bench", "--test"];
    sandbox.cargo(&bench).passes().says("Success");
    sandbox.write("generator.sh", "echo $(($1 % 9)); echo '[5,6,7]'");
    sandbox.xtask(&["new", name, "--solution", "first"]).passes();
    let outside = ["--generator", "sh generator.sh", "--reference", "first", "--seed", "1"];
    let stress =
        |seconds| sandbox.xtask(&[&["stress", name, "--seconds", seconds], &outside[..]].concat());
    stress("0.2").passes();

    pasted.fails_with("rotate_right", "rotate_left");
    stress("60").fails().says("wrong answer");
}

#[test]
fn a_list() {
    let pasted = Pasted::new("list", "lists = [[1,4],[],[2,3,9]]", "[1,2,3,4,9]");
    let long = format!("[7{}]", ",7".repeat(100_000));
    pasted.sandbox.case(&pasted.name, "long", &format!("[{long}]"), &long);
    assert!(pasted.passes().contains("impl Ord for ListNode"));
    pasted.fails_with("other.val.cmp(&self.val)", "self.val.cmp(&other.val)");
}

#[test]
fn a_tree_with_the_judges_type_uncommented() {
    let pasted = Pasted::new("tree", "root = [1,2,3,null,4]", "[1,3,2,null,null,4]");
    let [rightwards, leftwards] = [",null,7", ",7,null"].map(|step| step.repeat(100_000));
    let (deep, mirrored) = (format!("[7{rightwards},null,8]"), format!("[7{leftwards},8]"));
    pasted.sandbox.case(&pasted.name, "deep", &deep, &mirrored);
    assert!(!pasted.passes().contains("struct TreeNode"));
    pasted.fails_with("Self::mirror(root.borrow().left.clone())", "root.borrow().left.clone()");
}

#[test]
fn a_design_class_with_a_tree_of_its_own() {
    let calls = r#"["PrefixCounter", "addWord", "addWord", "countPrefix", "countPrefix"]"#;
    let input = format!("Input\n{calls}\n{}\n", r#"[[], ["ab", 2], ["ac", 3], ["a"], ["b"]]"#);
    let pasted = Pasted::new("design", &input, "[null, null, null, 5, 0]\n");
    assert!(pasted.passes().contains("struct TreeNode"));
    pasted.fails_with("+= times", "= times");
}

#[test]
fn a_design_class_named_solution() {
    let input = "[\"Solution\",\"turn\",\"turn\"]\n[[[1,2,3]],[],[]]";
    let pasted = Pasted::new("design_solution", input, "[null,[2,3,1],[3,1,2]]");
    assert!(pasted.passes().contains("struct Solution {"));
    pasted.fails_with("rotate_left", "rotate_right");
}

#[test]
fn an_editor_that_is_still_empty_compiles() {
    let tree = "Option<Rc<RefCell<TreeNode>>>";
    let function = "impl Solution {\r\n    pub fn fold(head: &mut Option<Box<ListNode>>) {\r\n        \r\n    }\r\n}";
    let class = format!(
        "struct Walker {{\n\n}}\nimpl Walker {{\n    fn new(root: {tree}) -> Self {{\n\n    }}\n\
         fn next(&self) -> i32 {{\n // later\n }}\n}}\n\n/**\n * let obj = Walker::new(root);\n */"
    );
    let sandbox = Sandbox::new();
    for (name, text, input) in [
        ("leetcode-2-empty-function", function, "[1,2]"),
        ("leetcode-2-empty-class", &class, "[\"Walker\",\"next\"]\n[[[1]],[]]"),
    ] {
        sandbox.write("editor.txt", text);
        sandbox.xtask(&["new", name, "--source", "editor.txt"]).passes();
        sandbox.case(name, "sample-1", input, "[]");
        sandbox.cargo(&["test", "-p", name]).fails().says("not yet implemented");
    }
}
