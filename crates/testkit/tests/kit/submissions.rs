//! `bundle` and `judge`: a program before the judge.

use crate::demo::{Demo, HANGS_WHEN_HUGE, RIGHT, WRONG_FROM_500, WRONG_WHEN_HUGE};
use judging::task::{Origin, Submit};
use std::collections::HashSet;

#[test]
fn the_same_program_passes_with_its_counts() {
    for calls in ["random bench", "random bench reference", "random bench interactor"] {
        let demo = Demo::new(calls, RIGHT);
        let proven = demo.ask(&demo.bundle(RIGHT)).0.unwrap();
        assert_eq!((proven.cases, proven.random, proven.large), (1, 300, 1));
    }
}

#[test]
fn a_difference_beyond_the_samples_fails() {
    for (calls, place) in [("random", "seed"), ("bench", "the large input huge")] {
        let demo = Demo::new(calls, RIGHT);
        let said = demo.refuses(&demo.bundle(WRONG_FROM_500));
        said.says(&format!("wrong answer: {place}")).says("differs from the crate");
    }
}

#[test]
fn agreeing_with_the_reference_is_not_enough() {
    let demo = Demo::new("random reference", WRONG_FROM_500);
    demo.refuses(&demo.bundle(RIGHT))
        .says("expected 1000, found 1001")
        .says("this was the crate's own binary");
}

#[test]
fn each_random_input_is_run_once() {
    for calls in ["random", "random reference"] {
        let demo = Demo::new(calls, RIGHT);
        let noting = "read n; echo $n >> $FIXTURE_ROOT/testdata/demo-1/seen; echo $((2 * n))";
        assert_eq!(demo.ask(&demo.bundle(noting)).0.unwrap().random, 300);
        let seen = demo.saved("seen").unwrap();
        assert_eq!(seen.lines().count(), 1 + 300);
        // 300 draws from 1000 numbers repeat a few, but the two halves must not be the same.
        assert!(seen.lines().collect::<HashSet<_>>().len() > 200, "{seen}");
    }
}

#[test]
fn the_original_and_the_comparison_can_be_chosen() {
    let demo = Demo::new("bench", RIGHT);
    let original = Some(demo.script("under-the-judges-cfg", WRONG_FROM_500));
    let origin = Origin::Bundle { solution: None, original, skip_bad_input: false };
    assert!(demo.ask(&Submit { origin, ..demo.bundle(WRONG_FROM_500) }).0.is_ok());
    let demo = Demo::new("bench checker", RIGHT);
    assert!(demo.ask(&demo.bundle(WRONG_FROM_500)).0.is_ok());
}

#[test]
fn a_time_out_or_crash_is_never_passed() {
    for (fault, verdict) in [("sleep 100", "time-out"), ("kill -9 $$", "run-time error")] {
        let script = format!("read n; echo $((2 * n)); [ $n -lt 500 ] || {fault}");
        let demo = Demo::new("bench", &script).hasty();
        demo.refuses(&demo.bundle(&script)).says(&format!("{verdict}: the large input huge"));
    }
}

#[test]
fn what_is_skipped_is_not_counted() {
    let demo = Demo::new("bench skip slow", RIGHT).with_plain(HANGS_WHEN_HUGE).hasty();
    demo.case("edge-large.in", "500\n").case("edge-large.out", "0");
    let proven = demo.ask(&demo.bundle_of(Some("plain"), HANGS_WHEN_HUGE)).0.unwrap();
    assert_eq!((proven.cases, proven.large), (1, 0));
    assert_eq!(proven.skipped, ["edge-large", "huge (too slow)"]);
}

/// These work, or hold 64 MB, only on the large input.
const WORKS: &str =
    "read n; awk \"BEGIN { for (i = 0; i < $n * 5; i++) s += i }\"; echo $((2 * n))";
const EATS: &str =
    r#"read n; awk "BEGIN { s = \"x\"; while (length(s) < $n * 60) s = s s }"; echo $((2 * n))"#;

#[test]
fn only_a_stated_limit_rejects_and_only_on_a_legal_input() {
    for (script, limit, verdict) in [
        (WORKS, "time-limit-ms = 25", "too slow: the large input huge"),
        (EATS, "memory-limit-mb = 32", "too much memory: the large input huge"),
    ] {
        let demo = Demo::new("bench-alone", RIGHT).about(limit);
        demo.refuses(&demo.bundle(script)).says(verdict).omits("differs");
        demo.refuses(&demo.attempt(script)).says(verdict);
        let demo = Demo::new("bench-alone slow", RIGHT).about(limit).with_plain(script);
        demo.refuses(&demo.bundle_of(Some("plain"), script)).says(verdict);

        for demo in
            [Demo::new("bench-alone", RIGHT), Demo::new("bench-alone beyond", RIGHT).about(limit)]
        {
            assert_eq!(demo.ask(&demo.bundle(script)).0.unwrap().large, 1);
        }
    }
}

#[test]
fn time_asleep_is_not_counted() {
    let demo = Demo::new("", RIGHT).about("time-limit-ms = 200");
    assert_eq!(demo.ask(&demo.bundle(&format!("sleep 0.5; {RIGHT}"))).0.unwrap().cases, 1);
}

#[test]
fn an_overflow_in_the_crate_is_named_and_is_the_solutions_fault() {
    let panic = "echo 'attempt to subtract with overflow' >&2; exit 101";
    for calls in ["bench-alone", "bench reference", "random", "random reference"] {
        let demo =
            Demo::new(calls, &format!("read n; [ $n -lt 500 ] || {{ {panic}; }}; echo $((2 * n))"));
        let said = demo.refuses(&demo.bundle(RIGHT)).says("run-time error").omits("not judged");
        said.says("an integer overflowed").says("overflow-checks = false");
    }
}

#[test]
fn an_attempt_is_rejected_on_the_smallest_input_and_told_how_to_run_it() {
    let demo = Demo::new("random reference bench", RIGHT);
    demo.case("edge.in", "123456\n").case("edge.out", "246912\n");
    let said = demo.refuses(&demo.attempt(WRONG_FROM_500));
    said.says("input      500\n").says("rerun: ./mine < target/judge/demo-1.in");
    assert_eq!(std::fs::read(demo.path("target/judge/demo-1.in")).unwrap(), b"500\n");
    demo.refuses(&demo.attempt(WRONG_WHEN_HUGE)).says("large input huge").omits("tests/judge.rs");
}

#[test]
fn an_attempt_meets_only_legal_inputs_and_may_leave_some_unread() {
    let demo = Demo::new("random random-beyond bench-alone beyond", RIGHT);
    demo.case("bad.in", "x").case("bad.err", "no").case("edge.in", "7").case("edge.out", "14");
    let lazy = format!("{WRONG_WHEN_HUGE}; echo warning: line 1, column 1: input left over >&2");
    let accepted = demo.ask(&demo.attempt(&lazy)).0.unwrap();
    assert_eq!((accepted.cases, accepted.random, accepted.large), (2, 300, 0));
    demo.refuses(&demo.attempt(WRONG_FROM_500)).says("wrong answer: seed");
}

#[test]
fn the_memory_is_the_programs_own() {
    let demo = Demo::new("bench-padded", RIGHT);
    let costs = demo.ask(&demo.bundle(RIGHT)).0.unwrap().costs;
    assert_eq!(costs.len(), 2);
    for (case, cost) in costs {
        assert!((1..5 << 20).contains(&cost.memory), "{} bytes on {case}", cost.memory);
    }
}
