//! `cargo bench`, with each benchmark run once.

use crate::demo::{Demo, RIGHT, Said, WRONG_FROM_500};

fn bench(demo: Demo) -> Said {
    demo.test(&["--bench", "--test"])
}

#[test]
fn a_solution_is_timed_beside_its_reference() {
    for calls in ["bench reference", "bench reference solve"] {
        bench(Demo::new(calls, RIGHT)).passes().says("demo-1/huge/solution").says("huge/reference");
    }
}

#[test]
fn a_case_is_timed_only_if_it_passes() {
    for calls in ["", "bench-case", "interactor"] {
        bench(Demo::new(calls, RIGHT)).passes().says("demo-1/sample-1/solution");
        bench(Demo::new(calls, "echo 41")).fails().says("wrong answer");
    }
}

#[test]
fn second_solutions_are_timed_as_processes_and_must_agree() {
    let timed = |calls, plain| bench(Demo::new(calls, RIGHT).with_plain(plain));
    timed("bench solve", RIGHT)
        .passes()
        .says("processes/huge/solution")
        .says("processes/huge/plain");
    timed("bench", WRONG_FROM_500).fails().says("disagrees");
    timed("bench slow", WRONG_FROM_500).passes().omits("huge/plain");
}
