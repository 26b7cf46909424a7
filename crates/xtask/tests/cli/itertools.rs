//! itertools on judges that do not have it.

use crate::sandbox::{Sandbox, printing};

const IMPORTS: &str = "use itertools::{Itertools, iproduct};";
const FIVE_ADAPTORS: &str = r#"{
    let sums = iproduct!(0..2, 0..2).map(|(a, b)| a + 2 * b).sorted().join("");
    let rises = (0..3).permutations(3).flatten().tuple_windows().filter(|(a, b)| a < b).count();
    format!("{sums} {rises}")
}"#;
/// 012 021 102 120 201 210 has six rises within its permutations and two between them.
const FIVE_ANSWER: &str = "0123 8";

#[test]
fn five_adaptors_stay_small() {
    let sandbox =
        Sandbox::with_problem("codeforces-1-five", &printing(IMPORTS, FIVE_ADAPTORS), FIVE_ANSWER);
    let bundle = sandbox.xtask(&["bundle", "five"]).passes().fully_pruned().stdout;
    assert!(bundle.len() <= 32 << 10, "{} bytes", bundle.len());
    assert!(
        bundle.contains("// itertools 0.14") && bundle.contains("// Permission is hereby granted")
    );
}

#[test]
fn edition_2024_works_inlined_or_provided() {
    let sandbox =
        Sandbox::with_problem("atcoder-2-five", &printing(IMPORTS, FIVE_ADAPTORS), FIVE_ANSWER);
    assert!(!sandbox.xtask(&["bundle", "five"]).passes().stdout.contains("mod itertools"));
    let inlined =
        sandbox.xtask(&["bundle", "five", "--judge", "library-checker"]).passes().fully_pruned();
    assert!(inlined.says("libraries moved to edition 2024").stdout.contains("mod itertools"));
}

/// Each line is an expression over `v()`, which yields 3, 1, 2, 1, and its `Debug` text.
fn group(name: &str, table: &str) {
    let (expressions, answers): (Vec<_>, Vec<_>) =
        table.trim().lines().map(|line| line.split_once(" => ").unwrap()).unzip();
    let lines: Vec<_> =
        expressions.iter().map(|expression| format!("format!(\"{{:?}}\", {expression})")).collect();
    let items = "use itertools::Itertools;\nfn v() -> std::vec::IntoIter<i32> { vec![3, 1, 2, 1].into_iter() }";
    let solution = printing(items, &format!("[{}].join(\"\\n\")", lines.join(",\n")));
    // Passing shows that it fits Codeforces' limit too.
    Sandbox::with_problem(name, &solution, &answers.join("\n"))
        .xtask(&["bundle", name])
        .passes()
        .fully_pruned();
}

#[test]
fn ordering_methods() {
    group(
        "codeforces-2-ordering",
        "
        v().sorted_unstable().collect_vec() => [1, 1, 2, 3]
        v().sorted_by_key(|x| -x).dedup().collect_vec() => [3, 2, 1]
        v().sorted_by(|a, b| a.cmp(b)).dedup_with_count().collect_vec() => [(2, 1), (1, 2), (1, 3)]
        v().unique().collect_vec() => [3, 1, 2]
        v().unique_by(|x| x % 2).collect_vec() => [3, 2]
        v().duplicates().collect_vec() => [1]
        v().minmax().into_option() => Some((1, 3))
        (v().position_max(), v().position_min()) => (Some(0), Some(1))
        v().k_smallest(2).collect_vec() => [1, 1]
        v().min_set() => [1, 1]
        (v().all_equal(), v().all_unique()) => (false, false)
        v().counts()[&1] => 2
    ",
    );
}

#[test]
fn combining_methods() {
    group(
        "codeforces-3-combining",
        "
        v().combinations(3).count() => 4
        v().combinations_with_replacement(2).count() => 10
        v().powerset().count() => 16
        v().cartesian_product(0..2).last() => Some((1, 1))
        [0..2, 5..6].into_iter().multi_cartesian_product().collect_vec() => [[0, 5], [1, 5]]
        v().interleave(7..8).collect_vec() => [3, 7, 1, 2, 1]
        v().zip_eq(0..4).last() => Some((1, 3))
        v().positions(|x| x == 1).collect_vec() => [1, 3]
        v().find_position(|&x| x == 2) => Some((2, 2))
        v().pad_using(5, |_| 0).collect_vec() => [3, 1, 2, 1, 0]
    ",
    );
}

#[test]
fn grouping_methods() {
    group(
        "codeforces-4-grouping",
        "
        v().chunk_by(|x| x % 2).into_iter().map(|(key, _)| key).collect_vec() => [1, 0, 1]
        v().chunks(3).into_iter().map(Iterator::count).collect_vec() => [3, 1]
        v().into_group_map_by(|x| x % 2)[&1] => [3, 1, 1]
        v().take_while_inclusive(|&x| x > 1).collect_vec() => [3, 1]
        v().dropping(2).format(\"+\").to_string() => \"2+1\"
        v().tail(1).exactly_one().ok() => Some(1)
        v().tree_reduce(|a, b| a + b) => Some(7)
        v().map(|x| vec![x]).concat() => [3, 1, 2, 1]
    ",
    );
}

#[test]
fn tuple_and_merging_methods() {
    group(
        "codeforces-5-tuples",
        "
        v().tuples::<(_, _)>().collect_vec() => [(3, 1), (2, 1)]
        v().tuple_combinations::<(_, _)>().count() => 6
        v().circular_tuple_windows::<(_, _)>().last() => Some((1, 3))
        v().collect_tuple::<(_, _, _, _)>() => Some((3, 1, 2, 1))
        v().next_tuple::<(_, _)>() => Some((3, 1))
        [1, 4].into_iter().merge([2, 3]).collect_vec() => [1, 2, 3, 4]
        [2..4, 0..1].into_iter().kmerge().collect_vec() => [0, 2, 3]
        v().zip_longest(0..1).filter(|pair| pair.is_both()).count() => 1
        itertools::izip!(v(), 0.., 5..).last() => Some((1, 3, 8))
    ",
    );
}
