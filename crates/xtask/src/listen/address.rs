//! What an address says about the problem at it.

use super::title::words;
use itertools::Itertools;

/// A word of a host's name, and the judge that it means.
const HOSTS: [(&str, &str); 10] = [
    ("acmicpc", "boj"),
    ("atcoder", "atcoder"),
    ("codeforc", "codeforces"),
    ("codeforces", "codeforces"),
    ("cses", "cses"),
    ("dmoj", "dmoj"),
    ("kattis", "kattis"),
    ("leetcode", "leetcode"),
    ("luogu", "luogu"),
    ("yosupo", "library-checker"),
];

/// Parts of a path that say nothing about the problem.
const FILLER: &str = "challenges contest contests description gym index.html index.php page \
    problem problems problemset statement statements submit task tasks tasks_print view";
/// Last parts of a path to a page of several problems.
const LISTINGS: &str = "problems problemset statements tasks tasks_print";
/// Keys of a query that choose how a page looks, or say how one came to it.
const VIEW_KEYS: &str = "envid envtype fbclid from hl isfullscreen lang language locale mobile \
    ref tab theme view";
/// Keys that only say which contest one is in, provided that the path names the problem.
const CONTEST_KEYS: &str = "contest contest_id contestid";

pub struct Address {
    pub judge: String,
    /// What tells the problem from its judge's others, as words for a name.
    pub id: Vec<String>,
    /// Equal for the different addresses of one problem.
    pub canonical: Vec<String>,
    /// Whether it may be the address of several problems, such as a whole contest's.
    pub is_shared: bool,
}

impl Address {
    pub fn of(url: &str) -> Self {
        // Any text will do here. A parser of URLs would refuse some that browsers send.
        let url = url.split_once("://").map_or(url, |(_, rest)| rest).trim().to_lowercase();
        let (url, fragment) = url.split_once('#').unwrap_or((&url, ""));
        let (url, query) = url.split_once('?').unwrap_or((url, ""));
        let (host, path) = url.split_once('/').unwrap_or((url, ""));

        // A fragment is a place on the page, unless it is a path of its own or a problem's letter.
        let (route, route_query) = fragment.split_once('?').unwrap_or((fragment, ""));
        let route = if route.contains(['/', '=']) || is_local(route) { route } else { "" };
        let whole_path = path.split('/').chain(route.split('/')).filter(|part| !part.is_empty());
        let whole_path = whole_path.collect_vec();
        let parts = whole_path.iter().copied().filter(|part| !has(FILLER, part)).collect_vec();
        let is_listing = match whole_path[..] {
            [.., "contest" | "contests" | "gym", _] => true,
            [.., last] => has(LISTINGS, last) || parts.is_empty(),
            [] => true,
        };

        let labels = words(host.split(':').next().unwrap_or_default());
        let known = HOSTS.iter().find(|(word, _)| labels.iter().any(|label| label == word));
        if let Some(&(_, judge)) = known {
            return Self::at_known_judge(judge, &parts, is_listing);
        }
        let pairs = identifying_pairs(&format!("{query}&{route_query}"), &parts);
        let in_path = parts.iter().filter(|part| !is_script(part));
        let in_path = in_path.map(|part| part.trim_end_matches(".html"));
        let in_query = pairs.iter().filter(|(key, value)| key.ends_with("id") || is_code(value));
        let id = in_path.chain(in_query.map(|(_, value)| value.as_str())).flat_map(words).collect();

        let mut canonical = vec![host.trim_start_matches("www.").to_owned()];
        canonical.extend(parts.iter().map(ToString::to_string));
        canonical.extend(pairs.iter().map(|(key, value)| format!("{key}={value}")).sorted());
        Self { judge: site(&labels), id, canonical, is_shared: is_listing && pairs.is_empty() }
    }

    /// On these, the end of the path names the problem, and the query only picks a view.
    fn at_known_judge(judge: &str, parts: &[&str], is_shared: bool) -> Self {
        let needs_contest = !is_shared && parts.last().is_some_and(|last| is_local(last));
        let len = if needs_contest || judge == "codeforces" { 2 } else { 1 };
        let parts = &parts[parts.len().saturating_sub(len)..];
        let mut id = parts.iter().copied().flat_map(words).collect_vec();
        let canonical = [&[judge.to_owned()], &id[..]].concat();
        if judge == "codeforces" {
            // Its own spelling is 1063B.
            id = words(&id.concat());
        }
        Self { judge: judge.into(), id, canonical, is_shared }
    }
}

/// The keys and values of a query that may tell one problem from another.
fn identifying_pairs(query: &str, path: &[&str]) -> Vec<(String, String)> {
    let path_names_it = path.last().is_some_and(|last| is_code(last) && !is_local(last));
    let is_view = |key: &str| {
        has(VIEW_KEYS, key) || key.starts_with("utm_") || (path_names_it && has(CONTEST_KEYS, key))
    };
    query
        .split('&')
        .filter(|pair| !pair.is_empty())
        .map(|pair| pair.split_once('=').unwrap_or(("", pair)))
        .filter(|(key, _)| !is_view(key))
        .map(|(key, value)| (key.into(), value.into()))
        .collect()
}

fn has(list: &str, word: &str) -> bool {
    list.split(' ').any(|listed| listed == word)
}

/// Whether it names a problem only within its contest, like `a`, `e2` or `12`.
fn is_local(part: &str) -> bool {
    (1..=2).contains(&part.len())
}

/// Whether it looks like a problem's number or letter, such as `840`, `p1001` or `a`.
fn is_code(text: &str) -> bool {
    is_local(text) || text.bytes().filter(u8::is_ascii_digit).count() >= 2
}

fn is_script(part: &str) -> bool {
    [".asp", ".aspx", ".cgi", ".do", ".jsp", ".php"].iter().any(|ending| part.ends_with(ending))
}

/// The part of a host's name that people call it by: `hdu` in `acm.hdu.edu.cn`.
fn site(labels: &[String]) -> String {
    let is_suffix = |label: &str| has("ac co com edu org", label);
    match labels.iter().rev().skip(1).find(|label| !is_suffix(label)) {
        Some(label) if label.starts_with(char::is_alphabetic) => format!("{label:.20}"),
        _ => "other".into(),
    }
}

#[test]
fn each_line_is_one_problem() {
    let problems = "\
        codeforces.com/contest/1/problem/A codeforc.es/problemset/problem/1/A?locale=ru \
            m1.codeforces.com/contest/1/problems#A
        codeforces.com/contest/1/problem/11
        codeforces.com/contest/11/problem/1
        atcoder.jp/contests/abc9/tasks/abc9_d?lang=en atcoder.jp/contests/abc9/tasks_print#D
        cses.fi/231/task/A cses.fi/231/task/A/#input
        cses.fi/232/task/A
        www.acmicpc.net/contest/problem/7/1
        www.acmicpc.net/contest/problem/8/1
        www.luogu.com.cn/problem/P1001 luogu.com/problem/P1001?contestId=7
        oj.test/problem/1001 www.oj.test/problem/1001/?contestId=7&lang=en oj.test/problem/1001#top
        oj.test/problem/A?contestId=7 oj.test/problem/A?tab=statement&contestId=7
        oj.test/problem/A?contestId=8
        oj.test/show.php?cid=7&pid=1 oj.test/show.php?pid=1&cid=7&utm_source=x
        oj.test/show.php?cid=1&pid=7
        oj.test/contest/7#problem/A
        oj.test/contest/7#problem/B
        oj.test/#/problem?id=5 oj.test/#/problem?id=5&lang=en
        oj.test/#/problem?id=6
        other.oj.test/problem/1001";
    let canonical = |url| Address::of(&format!("https://{url}")).canonical;
    let lines = problems.lines().map(|line| line.split_whitespace().map(canonical).collect_vec());
    let mut seen = Vec::new();
    for addresses in lines {
        assert!(addresses.iter().all_equal() && !seen.contains(&addresses[0]), "{addresses:?}");
        seen.push(addresses[0].clone());
    }
}
