//! Which requests are welcome, and what their answers promise.

use super::{EXTENSION, Listener, post, problem};
use crate::sandbox::Sandbox;
use std::fs;
use std::net::{TcpListener, TcpStream};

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
