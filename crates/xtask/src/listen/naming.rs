//! From a problem's address and title to its name.

use crate::new::problem::MAX_NAME;
use itertools::Itertools;

/// Which problem an address means. Different addresses of one problem give the same.
#[derive(PartialEq)]
pub struct Identity {
    pub judge: String,
    id: Vec<String>,
}

/// A word of a host's name, and the judge that it means.
const HOSTS: [(&str, &str); 8] = [
    ("acmicpc", "boj"),
    ("atcoder", "atcoder"),
    ("codeforces", "codeforces"),
    ("cses", "cses"),
    ("dmoj", "dmoj"),
    ("kattis", "kattis"),
    ("leetcode", "leetcode"),
    ("yosupo", "library-checker"),
];

/// Parts of a path that say nothing about the problem.
const FILLER: &str = "challenges contest contests description gym html index page php problem \
    problems problemset task tasks";

impl Identity {
    pub fn of(url: &str) -> Self {
        let url = url.split_once("://").map_or(url, |(_, rest)| rest).to_lowercase();
        let (host, rest) = url.split_once('/').unwrap_or((&url, ""));
        let labels = words(host.split(':').next().unwrap_or_default());
        let tells = |part: &str| !part.is_empty() && !FILLER.split(' ').contains(&part);
        let known = HOSTS.iter().find(|(word, _)| labels.iter().any(|label| label == word));
        let Some(&(_, judge)) = known else {
            let id = words(rest).into_iter().filter(|word| tells(word)).collect();
            return Self { judge: site(&labels), id };
        };
        // On these judges the query only picks a language or a view.
        let path = rest.split(['?', '#']).next().unwrap_or_default();
        let segments = path.split('/').filter(|segment| tells(segment));
        // Codeforces names a problem by its contest and its letter.
        let id = segments.tail(if judge == "codeforces" { 2 } else { 1 }).join("");
        Self { judge: judge.into(), id: words(&id) }
    }

    /// Whether it tells one problem from another.
    pub fn is_specific(&self) -> bool {
        !self.id.is_empty()
    }

    /// `<judge>-<id>-<slug>`, with room left for a number.
    pub fn name(&self, title: &str) -> String {
        let slug = words(title);
        let id = if self.id == slug { &[] } else { &self.id[self.id.len().saturating_sub(4)..] };
        let rest = id.iter().chain(&slug).join("-");
        let name = format!("{}-{}", self.judge, if rest.is_empty() { "problem" } else { &rest });
        name[..name.len().min(MAX_NAME - 4)].trim_end_matches('-').into()
    }
}

/// The part of a host's name that people call it by: `luogu` in `www.luogu.com.cn`.
fn site(labels: &[String]) -> String {
    let is_suffix = |label: &str| ["ac", "co", "com", "edu", "org"].contains(&label);
    match labels.iter().rev().skip(1).find(|label| !is_suffix(label)) {
        Some(label) if label.starts_with(char::is_alphabetic) => format!("{label:.20}"),
        _ => "other".into(),
    }
}

/// Lower-case ASCII words, from any script.
fn words(text: &str) -> Vec<String> {
    let ascii = deunicode::deunicode_with_tofu(text, " ").to_lowercase().replace('\'', "");
    ascii
        .split(|c: char| !c.is_ascii_alphanumeric())
        .filter(|word| !word.is_empty())
        .map(String::from)
        .collect()
}

/// One line that is safe in a comment and on a terminal, without a label such as `B. ` or `D - `.
pub fn clean_title(title: &str) -> String {
    let reorders_text = |c| matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let title = title
        .replace(|c: char| c.is_control() || reorders_text(c), " ")
        .split_whitespace()
        .join(" ");
    let is_label = |label: &str| {
        label.len() <= 2
            && label.starts_with(|c: char| c.is_ascii_uppercase())
            && !label.ends_with(char::is_lowercase)
    };
    let labelled = [". ", " - "]
        .iter()
        .find_map(|mark| title.split_once(mark).filter(|(label, _)| is_label(label)));
    labelled.map_or(&title[..], |(_, rest)| rest).chars().take(200).collect()
}

#[test]
fn names_come_from_address_and_title() {
    for (url, title, name) in [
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
        ("http://127.0.0.1:8080/", "../..", "other-problem"),
    ] {
        assert_eq!(Identity::of(url).name(&clean_title(title)), name);
    }
}
