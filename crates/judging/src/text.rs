//! Bytes as text.

use std::borrow::Cow;

/// The text of a file saved as UTF-8 or UTF-16, without its byte-order mark.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    encoding_rs::UTF_8.decode(bytes).0
}
