//! Turns what editors and shells save into plain UTF-8, so that the parsers meet no odd forms.

use std::io::{self, Read};

const CHUNK: usize = 1 << 16;

pub(crate) struct Decoder<'a> {
    reader: Box<dyn Read + 'a>,
    /// How two bytes make a code unit, once a UTF-16 byte-order mark has said so.
    utf16: Option<fn([u8; 2]) -> u16>,
    started: bool,
}

impl<'a> Decoder<'a> {
    pub(crate) fn new(reader: impl Read + 'a) -> Self {
        Self { reader: Box::new(reader), utf16: None, started: false }
    }

    /// Puts whatever one read gives after the first `kept` bytes of `chunk`, in place of the rest.
    /// Says whether that was anything.
    pub(crate) fn refill(&mut self, chunk: &mut Vec<u8>, kept: usize) -> io::Result<bool> {
        // Starting small spares a small input the cost of clearing a large buffer.
        chunk.resize(kept + (16 * chunk.len()).clamp(CHUNK / 16, CHUNK), 0);
        let len = loop {
            match self.reader.read(&mut chunk[kept..]) {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                other => break other?,
            }
        };
        chunk.truncate(kept + len);
        if self.utf16.is_some() || !chunk[kept..].is_ascii() {
            let text = self.decode(&mut chunk.split_off(kept))?.replace('\u{feff}', "");
            chunk.extend(text.replace(|c: char| c.is_whitespace() && !c.is_ascii(), " ").bytes());
        }
        self.started = true;
        Ok(len > 0)
    }

    /// Reads on by up to three bytes if `raw` stops in the middle of a character.
    fn decode(&mut self, raw: &mut Vec<u8>) -> io::Result<String> {
        for _ in 0..3 {
            self.utf16 = match (self.started, &raw[..]) {
                (false, [0xff, 0xfe, ..]) => Some(u16::from_le_bytes),
                (false, [0xfe, 0xff, ..]) => Some(u16::from_be_bytes),
                _ => self.utf16,
            };
            let cut = match (self.utf16, &raw[..]) {
                (_, [0xfe | 0xff]) => true,
                (Some(_), _) if raw.len() % 2 == 1 => true,
                (Some(unit), &[.., a, b]) => (0xd800..0xdc00).contains(&unit([a, b])),
                _ => std::str::from_utf8(raw).is_err_and(|error| error.error_len().is_none()),
            };
            if !cut || self.reader.by_ref().take(1).read_to_end(raw)? == 0 {
                break;
            }
        }
        let Some(unit) = self.utf16 else { return Ok(String::from_utf8_lossy(raw).into()) };
        let units = raw.chunks(2).map(|pair| pair.try_into().map_or(0xfffd, unit));
        Ok(String::from_utf16_lossy(&units.collect::<Vec<_>>()))
    }
}
