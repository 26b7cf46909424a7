//! The check of a bundle.

use crate::demo::{Demo, RIGHT, WRONG_FROM_500};
use judging::task::Prove;
use std::collections::HashSet;

#[test]
fn the_same_program_passes_with_its_counts() {
    for calls in ["random bench", "random bench reference", "random bench interactor"] {
        let demo = Demo::new(calls, RIGHT);
        let proven = demo.ask(&demo.bundle(RIGHT)).0.unwrap();
        assert_eq!((proven.golden, proven.random, proven.large), (1, 200, 1));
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
        .says("expected 1001, found 1000")
        .says("differs from the crate");
}

#[test]
fn each_random_input_is_run_once() {
    for calls in ["random", "random reference"] {
        let demo = Demo::new(calls, RIGHT);
        let noting = "read n; echo $n >> $FIXTURE_ROOT/testdata/demo-1/seen; echo $((2 * n))";
        assert_eq!(demo.ask(&demo.bundle(noting)).0.unwrap().random, 200);
        let seen = demo.saved("seen").unwrap();
        assert_eq!(seen.lines().count(), 1 + 200);
        // 200 draws from 1000 numbers repeat a few, but the two halves must not be the same.
        assert!(seen.lines().collect::<HashSet<_>>().len() > 150, "{seen}");
    }
}

#[test]
fn the_original_and_the_comparison_can_be_chosen() {
    let demo = Demo::new("bench", RIGHT);
    let original = Some(demo.script("under-the-judges-cfg", WRONG_FROM_500));
    assert!(demo.ask(&Prove { original, ..demo.bundle(WRONG_FROM_500) }).0.is_ok());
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
    let demo = Demo::new("bench skip slow", RIGHT).with_plain(WRONG_FROM_500);
    demo.case("edge-large.in", "500\n").case("edge-large.out", "1000");
    let task = Prove { solution: Some("plain".into()), ..demo.bundle(WRONG_FROM_500) };
    let proven = demo.ask(&task).0.unwrap();
    assert_eq!((proven.golden, proven.large), (1, 0));
    assert_eq!(proven.skipped, ["edge-large", "huge"]);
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
