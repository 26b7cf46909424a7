//! `listen`, over real HTTP on loopback.

mod imports;
mod requests;

use crate::sandbox::Sandbox;
use serde_json::{Value, json};
use std::io::{BufRead, BufReader, Lines, Read, Write};
use std::net::{Shutdown, TcpStream};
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
