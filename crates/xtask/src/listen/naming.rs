//! From a problem's address and title to its name.

use super::address::Address;
use super::title::words;
use crate::new::problem::MAX_NAME;
use itertools::Itertools;

/// `<judge>-<id>-<slug>`, with room left for a number.
pub fn name(address: &Address, title: &str) -> String {
    let id = &address.id[address.id.len().saturating_sub(4)..];
    let mut slug = words(without_number(title));
    // Some sites begin a title with the id, and on some the id is the title.
    let repeated = (1..=id.len()).rfind(|&len| slug.starts_with(&id[id.len() - len..]));
    slug.drain(..repeated.unwrap_or(0));
    let rest = id.iter().chain(&slug).join("-");
    let name = format!("{}-{}", address.judge, if rest.is_empty() { "problem" } else { &rest });
    name[..name.len().min(MAX_NAME - 4)].trim_end_matches('-').into()
}

/// `Cows`, for `Problem 1. Cows`.
fn without_number(title: &str) -> &str {
    let numbered = title.strip_prefix("Problem ").and_then(|rest| rest.split_once(['.', ':']));
    numbered.filter(|(number, _)| number.len() <= 2).map_or(title, |(_, rest)| rest)
}

#[test]
fn names_come_from_address_and_title() {
    for (url, title, expected) in [
        (
            "https://codeforces.com/problemset/problem/1063/B",
            "B. Labyrinth",
            "codeforces-1063b-labyrinth",
        ),
        (
            "https://m1.codeforces.com/contest/1063/problem/B?locale=ru",
            "B. Лабиринт",
            "codeforces-1063b-labirint",
        ),
        (
            "https://atcoder.jp/contests/abc176/tasks/abc176_d",
            "D - Wizard in Maze",
            "atcoder-abc176-d-wizard-in-maze",
        ),
        ("https://cses.fi/problemset/task/1192/", "Counting Rooms", "cses-1192-counting-rooms"),
        ("https://www.acmicpc.net/problem/14503", "로봇 청소기", "boj-14503-robos-ceongsogi"),
        ("https://open.kattis.com/problems/grid", "Grid", "kattis-grid"),
        ("https://judge.yosupo.jp/problem/aplusb", "A + B", "library-checker-aplusb-a-b"),
        ("https://www.luogu.com.cn/problem/P1002", "过河卒", "luogu-p1002-guo-he-zu"),
        ("https://www.luogu.com.cn/problem/P1001?contestId=7", "P1001 A+B", "luogu-p1001-a-b"),
        (
            "https://usaco.org/index.php?page=viewproblem2&cpid=840",
            "Problem 1. Some Cows",
            "usaco-840-some-cows",
        ),
        ("https://cses.fi/231/task/A", "Sum", "cses-231-a-sum"),
        ("https://acm.timus.ru/problem.aspx?space=1&num=1000", "1000. Sum", "timus-1-1000-sum"),
        ("https://oj.test/problem/2048.html", "#2048. 2048", "oj-2048-2048"),
        ("http://127.0.0.1:8080/", "../..", "other-problem"),
    ] {
        assert_eq!(name(&Address::of(url), &super::title::Title::of(title).text), expected);
    }
}
