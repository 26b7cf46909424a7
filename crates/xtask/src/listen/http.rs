//! One request to a connection, from the extension and never from a web page.
//!
//! `httparse` does the parsing. A server crate would bring an async runtime to the first build.

use std::io::{self, Read, Write};
use std::net::{Shutdown, TcpStream};
use std::time::Duration;

const MAX_HEAD: usize = 64 << 10;
const MAX_BODY: u64 = 16 << 20;
const PATIENCE: Duration = Duration::from_secs(5);

pub struct Refusal {
    pub status: &'static str,
    pub reason: String,
}

impl Refusal {
    pub fn bad(reason: impl ToString) -> Self {
        Self { status: "400 Bad Request", reason: reason.to_string() }
    }
}

/// A request that is welcome.
pub struct Request {
    /// The extension that sent it. A local program has no origin.
    pub origin: Option<String>,
    /// What was posted. A browser that only asks whether it may post sends nothing.
    pub body: Option<Vec<u8>>,
}

pub fn read_request(stream: &mut TcpStream) -> Result<Request, Refusal> {
    stream.set_read_timeout(Some(PATIENCE)).map_err(Refusal::bad)?;
    let mut received = Vec::new();
    let (head_len, body_len, origin) = loop {
        let mut headers = [httparse::EMPTY_HEADER; 64];
        let mut request = httparse::Request::new(&mut headers);
        if let httparse::Status::Complete(len) = request.parse(&received).map_err(Refusal::bad)? {
            let origin = admit_origin(&request)?;
            if request.method == Some("OPTIONS") {
                return Ok(Request { origin, body: None });
            }
            let body_len = admit_post(&request)?;
            if header(&request, "expect").is_some() {
                stream.write_all(b"HTTP/1.1 100 Continue\r\n\r\n").map_err(Refusal::bad)?;
            }
            break (len, body_len, origin);
        }
        let mut chunk = [0; 4096];
        match stream.read(&mut chunk) {
            Ok(len @ 1..) if received.len() < MAX_HEAD => received.extend(&chunk[..len]),
            _ => return Err(Refusal::bad("its headers do not end")),
        }
    };
    let mut body = vec![0; body_len as usize];
    let read = received[head_len..].chain(stream).read_exact(&mut body);
    read.map_err(|_| Refusal::bad("its body is cut off"))?;
    Ok(Request { origin, body: Some(body) })
}

/// A browser names the origin of every POST. With none, it comes from a local program.
fn admit_origin(request: &httparse::Request) -> Result<Option<String>, Refusal> {
    let origin = header(request, "origin");
    let is_extension = |origin: &str| {
        ["chrome-extension://", "moz-extension://"].iter().any(|s| origin.starts_with(s))
    };
    if origin.is_some_and(|origin| !is_extension(origin)) {
        return Err(Refusal { status: "403 Forbidden", reason: "it comes from a web page".into() });
    }
    Ok(origin.map(String::from))
}

/// The length of the body.
fn admit_post(request: &httparse::Request) -> Result<u64, Refusal> {
    let refuse = |status, reason: &str| Err(Refusal { status, reason: reason.into() });
    if request.method != Some("POST") {
        return refuse("405 Method Not Allowed", "it is not a POST");
    }
    match header(request, "content-length").map(str::parse) {
        Some(Ok(len @ ..=MAX_BODY)) => Ok(len),
        Some(Ok(_)) => refuse("413 Content Too Large", "it is over 16 MiB"),
        _ => refuse("411 Length Required", "it does not give its length"),
    }
}

fn header<'a>(request: &httparse::Request<'_, 'a>, name: &str) -> Option<&'a str> {
    let header = request.headers.iter().find(|header| header.name.eq_ignore_ascii_case(name))?;
    Some(str::from_utf8(header.value).unwrap_or_default())
}

/// An extension's `origin` is told that it may post, and may read the answer.
pub fn respond(mut stream: TcpStream, origin: Option<&str>, status: &str, text: &str) {
    let mut head = vec![
        format!("HTTP/1.1 {status}"),
        "Connection: close".into(),
        "Content-Type: text/plain; charset=utf-8".into(),
        format!("Content-Length: {}", text.len()),
    ];
    if let Some(origin) = origin {
        head.extend([
            format!("Access-Control-Allow-Origin: {origin}"),
            "Access-Control-Allow-Methods: POST".into(),
            "Access-Control-Allow-Headers: Content-Type".into(),
            "Access-Control-Allow-Private-Network: true".into(),
        ]);
    }
    let _ = stream.write_all(format!("{}\r\n\r\n{text}", head.join("\r\n")).as_bytes());
    // Closing on unread data resets the connection, and the client would lose the answer.
    let _ = stream.shutdown(Shutdown::Write);
    let _ = io::copy(&mut stream.take(4 * MAX_BODY), &mut io::sink());
}
