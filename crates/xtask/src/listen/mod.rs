//! `cargo xtask listen`: problems from the Competitive Companion browser extension.

mod http;
mod import;
mod naming;

use anyhow::{Context, Result};
use http::Refusal;
use import::Posted;
use judging::Workspace;
use std::io::ErrorKind;
use std::net::{Ipv4Addr, Ipv6Addr, TcpListener, TcpStream};
use std::sync::mpsc::{self, Sender};
use std::thread;

pub fn run(workspace: &Workspace, port: u16) -> Result<()> {
    let taken = || {
        format!(
            "cannot listen on port {port}; choose another with --port, and add it in the extension"
        )
    };
    let v4 = TcpListener::bind((Ipv4Addr::LOCALHOST, port)).with_context(taken)?;
    let port = v4.local_addr()?.port();
    let v6 = match TcpListener::bind((Ipv6Addr::LOCALHOST, port)) {
        Err(error) if error.kind() == ErrorKind::AddrInUse => {
            return Err(error).with_context(taken);
        }
        // Any other failure means that this machine has no IPv6.
        v6 => v6.ok(),
    };
    println!("listening on http://localhost:{port}/ (Ctrl-C stops)");
    println!("next: open a problem or a contest, and click Competitive Companion's icon");

    let (sender, posts) = mpsc::channel();
    for listener in [v4].into_iter().chain(v6) {
        let sender = sender.clone();
        thread::spawn(move || {
            for stream in listener.incoming().flatten() {
                let sender = sender.clone();
                thread::spawn(move || serve(stream, &sender));
            }
        });
    }
    // The extension waits only half a second, so files are made here, after it has its answer.
    for posted in posts {
        if let Err(error) = posted.import(workspace) {
            eprintln!("error: {error:#}");
        }
    }
    Ok(())
}

fn serve(mut stream: TcpStream, posts: &Sender<Posted>) {
    let posted = http::read_post(&mut stream).and_then(|body| {
        serde_json::from_slice(&body)
            .map_err(|error| Refusal::bad(format!("not a problem: {error}")))
    });
    match posted {
        Ok(posted) => {
            let _ = posts.send(posted);
            http::respond(stream, "200 OK", "");
        }
        Err(Refusal { status, reason }) => {
            eprintln!("refused a request: {reason}");
            http::respond(stream, status, &reason);
        }
    }
}
