//! One POST to a connection, from the extension and never from a web page.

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

/// The body of the request.
pub fn read_post(stream: &mut TcpStream) -> Result<Vec<u8>, Refusal> {
    stream.set_read_timeout(Some(PATIENCE)).map_err(Refusal::bad)?;
    let mut received = Vec::new();
    let (head_len, body_len) = loop {
        let mut headers = [httparse::EMPTY_HEADER; 64];
        let mut request = httparse::Request::new(&mut headers);
        if let httparse::Status::Complete(len) = request.parse(&received).map_err(Refusal::bad)? {
            let body_len = admit(&request)?;
            if header(&request, "expect").is_some() {
                stream.write_all(b"HTTP/1.1 100 Continue\r\n\r\n").map_err(Refusal::bad)?;
            }
            break (len, body_len);
        }
        let mut chunk = [0; 4096];
        match stream.read(&mut chunk) {
            Ok(len @ 1..) if received.len() < MAX_HEAD => received.extend(&chunk[..len]),
            _ => return Err(Refusal::bad("its headers do not end")),
        }
    };
    let mut body = vec![0; body_len as usize];
    let read = received[head_len..].chain(stream).read_exact(&mut body);
    read.map(|()| body).map_err(|_| Refusal::bad("its body is cut off"))
}

/// The length of the body, if the request is welcome.
fn admit(request: &httparse::Request) -> Result<u64, Refusal> {
    let refuse = |status, reason: &str| Err(Refusal { status, reason: reason.into() });
    // A browser names the origin of every POST. With none, it comes from a local program.
    let is_extension = |origin: &str| {
        ["chrome-extension://", "moz-extension://"].iter().any(|s| origin.starts_with(s))
    };
    if header(request, "origin").is_some_and(|origin| !is_extension(origin)) {
        return refuse("403 Forbidden", "it comes from a web page");
    }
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

pub fn respond(mut stream: TcpStream, status: &str, text: &str) {
    let head = format!("HTTP/1.1 {status}\r\nContent-Type: text/plain\r\nConnection: close");
    let _ = stream
        .write_all(format!("{head}\r\nContent-Length: {}\r\n\r\n{text}", text.len()).as_bytes());
    // Closing on unread data resets the connection, and the client would lose the answer.
    let _ = stream.shutdown(Shutdown::Write);
    let _ = io::copy(&mut stream.take(4 * MAX_BODY), &mut io::sink());
}
