//! Broken input is named and located.

use crate::{BITS, byte_by_byte, every_split, seeded};
use grid_io::{Input, Result, Size, Usize1};
use proptest::prelude::*;
use proptest::sample::select;
use std::io::{self, Read};

/// Checks each text's message, with the text read whole and in single bytes.
#[track_caller]
fn refuses<T>(read: impl Fn(&mut Input) -> Result<T>, cases: &[(&str, &str)]) {
    for (text, message) in cases {
        for mut input in [Input::new(text.as_bytes()), byte_by_byte(text.as_bytes())] {
            let error = read(&mut input).err().map(|error| error.to_string());
            assert_eq!(error.as_deref(), Some(*message), "reading {text:?}");
        }
    }
}

fn sized_grid(input: &mut Input) -> Result<()> {
    let size = input.size()?;
    input.grid(size, BITS).map(drop)
}

fn arguments(input: &mut Input) -> Result<()> {
    input.arg("m")?.int("m", 1..=9)?;
    input.arg("list")?.array(|item| item.int("an item", 0..=999))?;
    input.arg("s")?.quoted().map(drop)
}

#[test]
fn numbers() {
    refuses(
        |input| input.int::<u8>("n", ..),
        &[
            ("", "line 1, column 1: expected n (u8), found the end of the input"),
            ("\r\n 256", "line 2, column 2: expected n (u8), found `256`"),
            ("-1", "line 1, column 1: expected n (u8), found `-1`"),
            ("\u{a0}1,000", "line 1, column 2: expected n (u8), found `1,000`"),
            (
                "1\0",
                "line 1, column 1: expected n (u8), found bytes that are not text; the input must be saved as UTF-8",
            ),
        ],
    );
    refuses(
        |input| input.float("x", ..),
        &[
            ("NaN", "line 1, column 1: expected x (f64), found `NaN`"),
            ("1e999", "line 1, column 1: expected x (f64), found `1e999`"),
        ],
    );
    refuses(
        |input| input.word("a name").and_then(|_| input.int("n", 0..5)),
        &[
            ("한글 5", "line 1, column 4: expected n (0..5), found `5`"),
            (" ", "line 1, column 2: expected a name, found the end of the input"),
        ],
    );
}

#[test]
fn values_by_type() {
    refuses(
        |input| input.vec::<(Usize1, char)>(usize::MAX),
        &[
            ("1 a\n0 b", "line 2, column 1: expected an index (1..), found `0`"),
            ("1 ab", "line 1, column 3: expected one character, found `ab`"),
            (
                "1 \x01",
                "line 1, column 3: expected one character, found bytes that are not text; the input must be saved as UTF-8",
            ),
            ("1 a 2", "line 1, column 6: expected one character, found the end of the input"),
        ],
    );
}

#[test]
fn lines() {
    refuses(
        |input| Ok(input.line()?.parse::<i32>()? as f64 + input.line()?.parse::<f64>()?),
        &[
            ("x", "invalid digit found in string"),
            ("1\nx", "invalid float literal"),
            ("1", "line 1, column 2: expected a line, found the end of the input"),
            (
                "1\n2\0",
                "line 2, column 2: expected a line, found bytes that are not text; the input must be saved as UTF-8",
            ),
        ],
    );
    refuses(
        |input| input.byte_grid(Size::new(1, 2)),
        &[
            ("#é", "line 1, column 2: expected a cell (printable ASCII), found `é`"),
            (" ##", "line 1, column 3: expected the row to end after cell 2, found `#`"),
            (
                "#\n",
                "line 1, column 2: expected cell 2 of 2 in row 1 of 1, found the end of the line",
            ),
        ],
    );
}

#[test]
fn grids() {
    refuses(
        sized_grid,
        &[
            ("2 2\r0 1\r\n1 2", "line 3, column 3: expected a cell (0 or 1), found `2`"),
            ("1 2\n0\u{200b}1", "line 2, column 2: expected a cell (0 or 1), found `\\u{200b}`"),
            (
                "1\u{200b} 2",
                "line 1, column 1: expected the number of rows (1 to 1000000000), found `1\\u{200b}`",
            ),
            ("1 2\n0é", "line 2, column 2: expected a cell (0 or 1), found `é`"),
            (
                "2 2\n0\n110",
                "line 2, column 2: expected cell 2 of 2 in row 1 of 2, found the end of the line",
            ),
            ("2 2\n011\n0", "line 2, column 3: expected the row to end after cell 2, found `1`"),
            (
                "2 2\n01\n",
                "line 3, column 1: expected cell 1 of 2 in row 2 of 2, found the end of the input",
            ),
            ("10001 10000\n", "line 1, column 12: 10001 x 10000 is over 100000000 cells"),
        ],
    );
    refuses(
        |input| input.marked_grid(Size::new(1, 2), &[(b'.', 0), (b's', 1), (b'S', 1)], ["sS"]),
        &[
            ("sS", "line 1, column 2: found a second `S`"),
            ("..", "line 1, column 3: the grid has no `s`"),
        ],
    );
    refuses(
        |input| input.grid_of(Size::new(2, 2), |cell| cell.int::<u8>("n", ..)),
        &[(
            "10\n20 30 40",
            "line 1, column 3: expected cell 2 of 2 in row 1 of 2, found the end of the line",
        )],
    );
}

#[test]
fn leetcode_arguments() {
    refuses(
        arguments,
        &[
            ("n = 2", "line 1, column 1: expected the argument `m`, found `n`"),
            ("m 2", "line 1, column 3: expected `=`, found `2`"),
            ("2 [1 2]", "line 1, column 6: expected `,` or `]`, found `2`"),
            ("2 [1,]", "line 1, column 6: expected an item (0 to 999), found `]`"),
            ("2 [1", "line 1, column 5: expected `,` or `]`, found the end of the input"),
            (
                "2,[]\n\"a\"",
                "line 2, column 1: expected commas between all arguments or between none",
            ),
            ("2 [] \"a\n\"", "line 1, column 6: expected plain text and a closing `\"`"),
        ],
    );
    let broken = "line 1, column 1: expected plain text and a closing `\"`";
    let texts = [r#""\x""#, r#""\u12""#, r#""\ud83d""#, r#""a\"#, r#""a\""#];
    refuses(|input| input.quoted(), &texts.map(|text| (text, broken)));
    refuses(
        |input| input.boolean(),
        &[("True", "line 1, column 1: expected `true` or `false`, found `True`")],
    );
}

#[test]
fn endless_junk_is_refused_without_reading_it_all() {
    for byte in [0, b'0', b'9', b'x', 0xd8, 0xe2, 0xff] {
        assert!(sized_grid(&mut Input::new(io::repeat(byte))).is_err());
        assert!(sized_grid(&mut Input::new(b"1 9 ".chain(io::repeat(byte)))).is_err());
        assert!(arguments(&mut Input::new(io::repeat(byte))).is_err());
        assert!(Input::new(io::repeat(byte)).read::<char>().is_err());
    }
    for byte in [0, 0x7f, 0xff] {
        assert!(Input::new(io::repeat(byte)).word("a word").is_err());
        assert!(Input::new(io::repeat(byte)).line().is_err());
        assert!(Input::new(b"\"".chain(io::repeat(byte))).quoted().is_err());
    }
}

#[test]
fn utf16_must_be_saved_as_utf8() {
    type Reader = fn(&mut Input) -> Result<()>;
    let readers: [(&str, Reader); 8] = [
        ("1 2\r\n01\r\n", sized_grid),
        ("\r\n7\r\n", |input| input.read::<u8>().map(drop)),
        ("a\r\n", |input| input.read::<char>().map(drop)),
        ("word\r\n", |input| input.word("a word").map(drop)),
        (" a line\r\n", |input| input.line().map(drop)),
        ("#\r\n", |input| input.byte_grid(Size::new(1, 1)).map(drop)),
        ("m = 1, list = [], s = \"\"", arguments),
        ("\"a\"", |input| input.arg("s")?.quoted().map(drop)),
    ];
    for (text, read) in readers {
        for text in [text.to_owned(), format!("\u{feff}{text}")] {
            for order in [u16::to_le_bytes, u16::to_be_bytes] {
                let bytes: Vec<u8> = text.encode_utf16().flat_map(order).collect();
                for mut input in every_split(&bytes) {
                    let message = read(&mut input).unwrap_err().to_string();
                    assert!(message.ends_with("must be saved as UTF-8"), "{text:?}: {message}");
                }
            }
        }
    }
}

const STARTS: &[&[u8]] = &[b"", b"\xff\xfe", b"\xfe\xff", b"2 40\n", b"1 [", b"1 [] \""];

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn any_bytes_give_a_value_or_one_line(
        start in select(STARTS),
        rest in prop::collection::vec(prop_oneof![any::<u8>(), select(&b"01 \n\r-,]\\u"[..])], 0..80),
    ) {
        let text = [start, &rest].concat();
        let readers: [fn(&mut Input) -> Result<()>; 7] = [
            sized_grid,
            arguments,
            |input| input.read::<(String, char, Usize1, f64)>().map(drop),
            |input| input.vec::<i64>(99).map(drop),
            |input| input.list(99, Input::line).map(drop),
            |input| input.size().and_then(|size| input.byte_grid(size)).map(drop),
            |input| input.array(|item| Ok(item.null()? || item.boolean()?)).map(drop),
        ];
        for read in readers {
            let [whole, by_bytes] = [Input::new(&text[..]), byte_by_byte(&text)]
                .map(|mut input| read(&mut input).err().map(|error| error.to_string()));
            prop_assert_eq!(whole.is_some(), by_bytes.is_some());
            for message in [whole, by_bytes].into_iter().flatten() {
                prop_assert!(!message.contains(char::is_control), "{:?}", message);
            }
        }
    }
}
