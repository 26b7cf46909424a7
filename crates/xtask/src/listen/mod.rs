//! `cargo xtask listen`: problems from the Competitive Companion browser extension.

mod address;
mod http;
mod import;
mod naming;
mod samples;
mod title;

use anyhow::{Context, Result};
use http::{Refusal, Request};
use import::Posted;
use judging::Workspace;
use std::io::ErrorKind;
use std::net::{Ipv4Addr, Ipv6Addr, TcpListener, TcpStream};
use std::sync::{Mutex, PoisonError};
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

    // One import at a time, so that two cannot choose the same name.
    let workspace = &Mutex::new(workspace);
    thread::scope(|scope| {
        for listener in [v4].into_iter().chain(v6) {
            scope.spawn(move || {
                for stream in listener.incoming().flatten() {
                    scope.spawn(move || serve(stream, workspace));
                }
            });
        }
    });
    Ok(())
}

/// The answer comes after the import, so a problem that got a 200 is on the disk.
fn serve(mut stream: TcpStream, workspace: &Mutex<&Workspace>) {
    let (origin, result) = match http::read_request(&mut stream) {
        Ok(Request { origin, body: Some(body) }) => (origin, import(&body, workspace)),
        Ok(Request { origin, body: None }) => (origin, Ok(())),
        Err(refusal) => (None, Err(refusal)),
    };
    match result {
        Ok(()) => http::respond(stream, origin.as_deref(), "200 OK", ""),
        Err(Refusal { status, reason }) => {
            eprintln!("refused a request: {reason}");
            http::respond(stream, origin.as_deref(), status, &reason);
        }
    }
}

fn import(body: &[u8], workspace: &Mutex<&Workspace>) -> Result<(), Refusal> {
    let posted: Posted = serde_json::from_str(&judging::text::decode(body))
        .map_err(|error| Refusal::bad(format!("not a problem: {error}")))?;
    let workspace = workspace.lock().unwrap_or_else(PoisonError::into_inner);
    posted.import(&workspace).map_err(|error| Refusal {
        status: "500 Internal Server Error",
        reason: format!("{error:#}"),
    })
}
