//! The calls of a design class.

use crate::run;

struct Counter(i32);

impl Counter {
    fn new(start: i32) -> Self {
        Self(start)
    }

    fn add_times(&mut self, amount: i32, times: i32) {
        self.0 += amount * times;
    }

    fn r#type(&self) -> Vec<i32> {
        vec![self.0]
    }
}

fn count(case: &str) -> String {
    run(leetcode::solve!(Counter::new(start) { add_times(amount, times), r#type() }), case)
}

#[test]
fn each_call_gets_a_result() {
    let (calls, lists) = (r#"["Counter", "type", "addTimes", "type"]"#, "[[1], [], [2, 3], []]");
    for case in [
        format!("{calls}\n{lists}\n"),
        format!("Input\r\n{calls}\r\n{lists}"),
        format!("Input:\n{calls}\n{lists}"),
        format!("Input: actions = {calls}, values = {lists}"),
    ] {
        assert_eq!(count(&case), "[null,[1],null,[7]]", "{case}");
    }
}

#[test]
fn a_helper_of_a_like_name_is_not_called() {
    struct Twins;

    impl Twins {
        fn new() -> Self {
            Self
        }

        fn _get(&self) -> i32 {
            1
        }

        fn get(&self) -> i32 {
            2
        }
    }

    let case = r#"["Twins","get"] [[],[]]"#;
    assert_eq!(run(leetcode::solve!(Twins::new() { _get(), get() }), case), "[null,2]");
}

#[test]
fn wrong_calls_are_errors() {
    for (calls, error) in [
        ("[]", "column 1: expected a call of Counter"),
        (r#"["type"]"#, r#"column 2: unknown call "type": expected Counter"#),
        (r#"["Counter","pop"]"#, r#"column 12: unknown call "pop": expected add_times or r#type"#),
    ] {
        assert_eq!(count(&format!("{calls}\n[[1],[]]")), format!("line 1, {error}"));
    }
}

#[test]
fn wrong_argument_lists_are_errors() {
    for (lists, error) in [
        ("[[],[2,3],[]]", "3: expected 1 argument (start) for Counter, found 0"),
        ("[[1],[2],[]]", "8: expected 2 arguments (amount, times) for add_times, found 1"),
        ("[[1],[2,3,4],[]]", "10: expected 2 arguments (amount, times) for add_times, found more"),
        ("[[1],[2,3],[4]]", "13: expected no arguments for r#type, found more"),
        ("[[1],[2,3]]", "11: expected as many argument lists as calls (3), found 2"),
        ("[[1],[2,3],[],[]]", "14: expected as many argument lists as calls (3), found more"),
        ("[[1],[2,true],[]]", "9: expected an integer (i32), found `true`"),
        ("[[1],[2,3],[]] []", "16: expected nothing after the calls' arguments"),
        ("[[1],[2,3],[", "13: expected `]`, found the end of the input"),
        ("", "1: expected the calls' arguments, found the end of the input"),
    ] {
        let case = format!("[\"Counter\",\"addTimes\",\"type\"]\n{lists}");
        assert_eq!(count(&case), format!("line 2, column {error}"));
    }
}
