//! `listen`, over real HTTP on loopback.

use crate::sandbox::Sandbox;
use serde_json::{Value, json};
use std::fs;
use std::io::{BufRead, BufReader, Lines, Read, Write};
use std::net::{Shutdown, TcpListener, TcpStream};
use std::process::{Child, ChildStdout, Stdio};

const EXTENSION: &str = "Origin: chrome-extension://abcdef\r\n";

pub struct Listener {
    child: Child,
    lines: Lines<BufReader<ChildStdout>>,
    port: u16,
}

impl Listener {
    pub fn start(sandbox: &Sandbox) -> Self {
        let mut command = sandbox.xtask_command(&["listen", "--port", "0"]);
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        let lines = BufReader::new(child.stdout.take().unwrap()).lines();
        let mut listener = Self { child, lines, port: 0 };
        listener.port =
            listener.report().split([':', '/']).find_map(|part| part.parse().ok()).unwrap();
        listener
    }

    /// What it prints up to its next advice.
    fn report(&mut self) -> String {
        self.lines.by_ref().map(Result::unwrap).take_while(|line| !line.contains("next:")).collect()
    }

    fn exchange(&self, host: &str, request: &str) -> String {
        let mut stream = TcpStream::connect((host, self.port)).unwrap();
        stream.write_all(request.as_bytes()).unwrap();
        stream.shutdown(Shutdown::Write).unwrap();
        let mut answer = String::new();
        stream.read_to_string(&mut answer).unwrap();
        answer
    }

    /// The status code of the answer.
    fn send(&self, host: &str, request: &str) -> u16 {
        self.exchange(host, request)[9..12].parse().unwrap()
    }

    /// The first words of its report, such as `made cses-1-sum`.
    fn import_at(&mut self, url: &str, title: &str) -> String {
        let mut problem = problem("A", "");
        (problem["url"], problem["name"]) = (url.into(), title.into());
        self.import(&problem).split(',').next().unwrap().into()
    }

    pub fn import(&mut self, problem: &Value) -> String {
        assert_eq!(self.send("127.0.0.1", &post(EXTENSION, &problem.to_string())), 200);
        self.report()
    }
}

impl Drop for Listener {
    fn drop(&mut self) {
        self.child.kill().unwrap();
        self.child.wait().unwrap();
    }
}

fn post(headers: &str, body: &str) -> String {
    format!(
        "POST / HTTP/1.1\r\nHost: localhost\r\n{headers}Content-Length: {}\r\n\r\n{body}",
        body.len()
    )
}

pub fn problem(letter: &str, title: &str) -> Value {
    json!({
        "name": format!("{letter}. {title}"),
        "group": "A made-up round",
        "url": format!("https://codeforces.com/contest/99999/problem/{letter}"),
        "timeLimit": 3000,
        "memoryLimit": 64,
        "tests": [{ "input": "2 3\n", "output": "6\n" }, { "input": "4 5\n", "output": "20\n" }],
        "testType": "single",
        "input": { "type": "stdin" },
        "output": { "type": "stdout" },
        "languages": { "java": { "mainClass": "Main" } },
        "batch": { "id": "1", "size": 2 },
        "somethingNew": true,
    })
}

#[test]
fn from_a_contest_to_a_bundle() {
    let (sandbox, name) = (Sandbox::new(), "codeforces-99999a-area");
    let mut listener = Listener::start(&sandbox);
    assert_eq!(listener.import(&problem("A", "Area")), format!("made {name}, with 2 new samples"));
    assert!(listener.import(&problem("B", "Поле")).contains("made codeforces-99999b-pole"));

    let main = format!("crates/problems/{name}/src/main.rs");
    sandbox.edit(&main, "input.byte_grid(size)?", "grid_io::Grid::new(size, b'.')");
    sandbox.cargo(&["test", "-p", name]).passes().says("2 passed");
    sandbox.xtask(&["bundle", "area"]).passes().says("for codeforces").says("of 3000 ms");

    let solution = sandbox.read(&main);
    sandbox.case(name, "sample-3", "1 1\n", "1\n");
    let mut again = problem("A", "Area");
    again["url"] = "https://codeforces.com/problemset/problem/99999/A".into();
    again["tests"][1] = json!({ "input": "7 1\n", "output": "7\n" });
    assert_eq!(listener.import(&again), format!("kept {name}, with 1 new sample"));
    assert_eq!(sandbox.read(&main), solution);
    let inputs = [2, 3, 4].map(|n| sandbox.read(&format!("testdata/{name}/sample-{n}.in")));
    assert_eq!(inputs, ["4 5\n", "1 1\n", "7 1\n"]);

    again["tests"][1] = json!({ "input": "7 1 \r\n", "output": "77\n" });
    let report = listener.import(&again);
    assert!(report.contains("sample-4.out was kept") && report.ends_with("77"), "{report}");
    assert_eq!(sandbox.read(&format!("testdata/{name}/sample-4.out")), "7\n");
}

#[test]
fn one_problem_is_one_address_and_one_title() {
    let sandbox = Sandbox::new();
    let mut listener = Listener::start(&sandbox);
    for (url, title, report) in [
        ("codeforces.com/contest/1/problems", "A. One", "made codeforces-1a-one"),
        ("codeforces.com/contest/1/problems", "B. Two", "made codeforces-1b-two"),
        ("codeforces.com/contest/1/problems", "C. Two", "made codeforces-1c-two"),
        ("codeforces.com/contest/1/problems", "B. Two", "kept codeforces-1b-two"),
        ("codeforc.es/problemset/problem/1/B?locale=en", "B. Two", "kept codeforces-1b-two"),
        ("codeforces.com/contest/1/problem/B", "B. Other", "made codeforces-1b-other"),
        ("cses.fi/231/task/A", "Sum", "made cses-231-a-sum"),
        ("cses.fi/232/task/A", "Sum", "made cses-232-a-sum"),
        ("www.acmicpc.net/contest/problem/7/1", "Sum", "made boj-7-1-sum"),
        ("www.acmicpc.net/contest/problem/8/1", "Sum", "made boj-8-1-sum"),
        ("oj.test/problem/100", "Sum", "made oj-100-sum"),
        ("oj.test/problem/100?contestId=7&lang=en&tab=statement", "Sum", "kept oj-100-sum"),
        ("oj.test/problem/100", "Sum!", "made oj-100-sum-2"),
    ] {
        assert_eq!(listener.import_at(&format!("https://{url}"), title), report);
    }
}

#[test]
fn problems_under_released_names_are_recognised() {
    let sandbox = Sandbox::new();
    let mut listener = Listener::start(&sandbox);
    for (name, url, label, title) in [
        ("luogu-p1001-p1001-a-b", "https://www.luogu.com.cn/problem/P1001", "", "P1001 A+B"),
        ("codeforces-1-one", "https://codeforces.com/contest/1/problems", "A. ", "One"),
        ("cses-a-sum", "https://cses.fi/231/task/A", "", "Sum"),
        (
            "usaco-viewproblem2-cpid-840-problem-1-cows",
            "https://usaco.org/index.php?page=viewproblem2&cpid=840",
            "",
            "Problem 1. Cows",
        ),
    ] {
        let manifest = format!("[package.metadata.problem]\ntitle = {title:?}\nurl = {url:?}\n");
        sandbox.write(&format!("crates/problems/{name}/Cargo.toml"), manifest);
        assert_eq!(listener.import_at(url, &format!("{label}{title}")), format!("kept {name}"));
    }
}

#[test]
fn what_gets_a_200_is_on_the_disk() {
    let sandbox = Sandbox::new();
    sandbox.write("crates/problems/cses-1-broken/Cargo.toml", "[package");
    let listener = Listener::start(&sandbox);
    let send = |number: u32| {
        let body = problem("A", &format!("Part {number}")).to_string();
        listener.send("127.0.0.1", &post(EXTENSION, &body))
    };
    sandbox.write("testdata/codeforces-99999a-part-0", "a file where the folder would go");
    assert_eq!(send(0), 500);
    std::thread::scope(|scope| {
        for number in 1..=30 {
            scope.spawn(move || assert_eq!(send(number), 200));
        }
    });
    drop(listener);
    for number in 1..=30 {
        let name = format!("codeforces-99999a-part-{number}");
        assert!(sandbox.read(&format!("crates/problems/{name}/Cargo.toml")).contains(&name));
        assert_eq!(sandbox.read(&format!("testdata/{name}/sample-2.out")), "20\n");
    }
}

#[test]
fn only_an_extension_is_told_that_it_may_post() {
    let sandbox = Sandbox::new();
    let listener = Listener::start(&sandbox);
    let ask =
        |origin| listener.exchange("127.0.0.1", &format!("OPTIONS / HTTP/1.1\r\n{origin}\r\n"));
    let answer = ask(EXTENSION);
    for part in [
        " 200 ",
        "Allow-Origin: chrome-extension://abcdef\r",
        "Methods: POST",
        "Headers: Content-Type",
    ] {
        assert!(answer.contains(part), "{answer}");
    }
    let answer = ask("Origin: https://example.com\r\n");
    assert!(answer.contains(" 403 ") && !answer.contains("Access-Control"), "{answer}");
}

#[test]
fn an_interactive_statement_gives_transcripts_and_no_cases() {
    let sandbox = Sandbox::new();
    let mut listener = Listener::start(&sandbox);
    let mut guessing = problem("E", "Guess");
    guessing["interactive"] = true.into();
    for _ in 0..2 {
        assert!(listener.import(&guessing).contains(".interactor(talk)"));
    }
    let folder = "testdata/codeforces-99999e-guess";
    assert_eq!(fs::read_dir(sandbox.root.join(folder)).unwrap().count(), 2);
    let transcript = sandbox.read(&format!("{folder}/sample-2.transcript"));
    assert_eq!(transcript, "The judge says:\n4 5\n\nThe program says:\n20\n");
}

#[test]
fn refusals_leave_nothing_and_the_server_goes_on() {
    let sandbox = Sandbox::new();
    let mut listener = Listener::start(&sandbox);
    let body = problem("C", "Later").to_string();
    for (request, status) in [
        (post("Origin: https://example.com\r\n", &body), 403),
        (post("origin: null\r\n", &body), 403),
        (post(EXTENSION, "{ not JSON"), 400),
        (post(EXTENSION, "{}"), 400),
        (post(EXTENSION, &body)[..200].into(), 400),
        (post(EXTENSION, &" ".repeat((16 << 20) + 1)), 413),
        ("GET / HTTP/1.1\r\n\r\n".into(), 405),
        ("POST / HTTP/1.1\r\n\r\n".into(), 411),
        ("\0junk".into(), 400),
    ] {
        assert_eq!(listener.send("127.0.0.1", &request), status, "{request:.100}");
    }
    assert_eq!(fs::read_dir(sandbox.root.join("crates/problems")).unwrap().count(), 0);
    sandbox.xtask(&["listen", "--port", &listener.port.to_string()]).fails().says("choose another");

    let _idle = TcpStream::connect(("127.0.0.1", listener.port)).unwrap();
    let host = if TcpListener::bind("[::1]:0").is_ok() { "::1" } else { "127.0.0.1" };
    assert_eq!(listener.send(host, &post("Origin: moz-extension://abcdef\r\n", &body)), 200);
    assert!(listener.report().contains("made codeforces-99999c-later"));
}

#[test]
fn titles_stay_text_and_unsupported_problems_are_named() {
    let sandbox = Sandbox::new();
    let mut listener = Listener::start(&sandbox);
    let mut odd = problem("D", "../../\"\"\"\n[x] */ \\ {name}\r\u{202e}fn (");
    odd["input"] = json!({ "type": "file", "fileName": "in.txt" });
    let report = listener.import(&odd);
    assert!(report.contains("named files"), "{report}");
    sandbox.xtask(&["list"]).passes().says("../../\"\"\" [x] */ \\ {name} fn (");
    sandbox.cargo(&["build", "-p", "codeforces-99999d-x-name-fn"]).passes();
}
