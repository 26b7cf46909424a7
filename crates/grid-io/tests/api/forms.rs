//! Every ordinary way to save an input reads as the clean file does, wherever a read ends.

use crate::{BITS, every_split, seeded};
use grid_io::{Input, Result, Size, Usize1};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use std::io::{self, Read};

#[derive(Clone, Debug)]
struct Form {
    encoding: &'static str,
    gaps: Vec<&'static str>,
    line_ends: Vec<&'static str>,
    start: &'static str,
    end: &'static str,
}

fn form() -> impl Strategy<Value = Form> {
    let encoding = select(&["utf-8", "utf-8 with mark", "utf-16le", "utf-16be"][..]);
    let gaps =
        vec(select(&[" ", "  ", "\t", "\u{a0}", " \u{202f}", "\u{3000}", "\u{2009}"][..]), 1..4);
    let line_ends =
        vec(select(&["\n", "\r\n", "\r", " \n", "\n\n", "\r\n \t\r\n ", "\n\u{a0}"][..]), 1..4);
    let edge = || select(&["", "\n", "\r\n", " ", "\n \n"][..]);
    (encoding, gaps, line_ends, edge(), edge()).prop_map(
        |(encoding, gaps, line_ends, start, end)| Form { encoding, gaps, line_ends, start, end },
    )
}

impl Form {
    fn save(&self, clean: &str) -> Vec<u8> {
        let (mut gaps, mut line_ends) = (self.gaps.iter().cycle(), self.line_ends.iter().cycle());
        let mut text = self.start.to_string();
        for c in clean.chars() {
            match c {
                ' ' => text += gaps.next().unwrap(),
                '\n' => text += line_ends.next().unwrap(),
                _ => text.push(c),
            }
        }
        text += self.end;
        let marked = format!("\u{feff}{text}");
        match self.encoding {
            "utf-8" => text.into(),
            "utf-8 with mark" => marked.into(),
            "utf-16le" => marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            _ => marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        }
    }
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn values_and_grids(
        form in form(),
        number: i64,
        rows in (1..70usize).prop_flat_map(|cols| vec(vec(0..2u8, cols), 1..4)),
        gap in select(&["", " "][..]),
    ) {
        let mut clean = format!("{number} -0.25 né한🙂\n{} {}", rows.len(), rows[0].len());
        for row in &rows {
            clean += "\n";
            clean += &row.iter().map(u8::to_string).collect::<Vec<_>>().join(gap);
        }
        for mut input in every_split(&form.save(&clean)) {
            prop_assert_eq!(input.int::<i64>("n", ..)?, number);
            prop_assert_eq!(input.float("x", ..)?, -0.25);
            prop_assert_eq!(input.word("a word")?, "né한🙂");
            let size = input.size()?;
            prop_assert_eq!(input.grid(size, BITS)?.cells().to_vec(), rows.concat());
            prop_assert!(input.at_end()?);
        }
    }

    #[test]
    fn values_by_type(form in form(), pairs in vec(any::<(i32, u64)>(), 0..4)) {
        let lines: String = pairs.iter().map(|(a, b)| format!("{a} {b}\n")).collect();
        let clean = format!("{}\n{lines}1 한 1e3 word #.#", pairs.len());
        for mut input in every_split(&form.save(&clean)) {
            let len = input.read()?;
            prop_assert_eq!(&input.vec::<(i32, u64)>(len)?, &pairs);
            let rest = (Usize1(0), '한', 1000.0, "word".to_string(), b"#.#".to_vec());
            prop_assert_eq!(input.read::<(Usize1, char, f64, String, Vec<u8>)>()?, rest);
            prop_assert!(input.at_end()?);
        }
    }

    #[test]
    fn leetcode_keywords_and_escapes(form in form(), start in select(&[
        "true\n",
        "true, nullable = ",
        "Input\ntrue_or_not = true\n",
        "Input:true_or_not=true,nullable=",
    ][..])) {
        let clean = format!(r#"{start}[null, false,"\"\\\/\b\f\n\r\t\u00e9\ud83d\ude42한"]"#);
        for mut input in every_split(&form.save(&clean)) {
            prop_assert!(input.arg("true_or_not")?.boolean()?);
            input.arg_if("list", |given| given == "nullable")?.expect(b'[', "a list")?;
            prop_assert!(input.null()? && input.eat(b',')?);
            prop_assert!(!input.null()? && !input.boolean()? && input.eat(b',')?);
            prop_assert_eq!(input.quoted()?, "\"\\/\x08\x0c\n\r\té🙂한");
            prop_assert!(input.eat(b']')? && input.at_end()?);
        }
    }

    #[test]
    fn leetcode_arguments(form in form(), clean in select(&[
        "7\n[[1,-2],[]]\n\"ab\"",
        "7 [[1,-2],[]] \"ab\"",
        "7,[[1,-2],[]],\"ab\"",
        "k=7,grid=[[1,-2],[]],s=\"ab\"",
        "Input: k = 7, grid = [ [1, -2],\n[ ]\n], s = \"ab\"",
        "k =\n7\ngrid =\n[[1,-2],[]]\ns =\n\"ab\"",
    ][..])) {
        for mut input in every_split(&form.save(clean)) {
            prop_assert_eq!(input.arg("k")?.int("k", 0..10)?, 7);
            let grid = input.arg("grid")?.array(|row| row.array(|cell| cell.int::<i8>("a cell", ..)))?;
            prop_assert_eq!(grid, [vec![1, -2], vec![]]);
            prop_assert_eq!(input.arg("s")?.quoted()?, "ab");
            prop_assert!(input.at_end()?);
        }
    }
}

#[test]
fn an_array_needs_no_argument_before_it() -> Result<()> {
    assert_eq!(Input::new("[1,2]".as_bytes()).array(Input::read::<u8>)?, [1, 2]);
    Ok(())
}

#[test]
fn nothing_is_read_past_the_last_line() -> Result<()> {
    struct Terminal;
    impl Read for Terminal {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            panic!("waited for input that may never come");
        }
    }
    let typed = |text: &'static str| Input::new(text.as_bytes().chain(Terminal));
    assert_eq!(typed("0 1\n").grid(Size::new(1, 2), BITS)?.cells(), [0, 1]);
    assert_eq!(typed("\u{feff}5\n").int::<u8>("n", ..)?, 5);
    assert_eq!(typed(" a b\r\n").line()?, " a b");
    assert_eq!(typed(" #\n").byte_grid(Size::new(1, 2))?.cells(), b" #");
    assert!(typed("true\n").arg("a")?.boolean()?);
    assert_eq!(typed("a = [5]\n").arg("a")?.array(|item| item.int::<u8>("n", ..))?, [5]);
    Ok(())
}
