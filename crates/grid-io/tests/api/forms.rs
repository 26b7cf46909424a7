//! Every ordinary way to save an input reads as the clean file does, wherever a chunk ends.

use crate::{BITS, every_split, seeded};
use grid_io::{Grid, Input, Output, Result, Size, Usize1};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use std::io::{self, Cursor, Read};

#[derive(Clone, Debug)]
struct Form {
    mark: &'static str,
    gaps: Vec<&'static str>,
    line_ends: Vec<&'static str>,
    start: &'static str,
    end: &'static str,
}

fn form() -> impl Strategy<Value = Form> {
    let mark = select(&["", "\u{feff}"][..]);
    let gaps =
        vec(select(&[" ", "  ", "\t", "\u{a0}", " \u{202f}", "\u{3000}", "\u{2009}"][..]), 1..4);
    let line_ends =
        vec(select(&["\n", "\r\n", "\r", " \n", "\n\n", "\r\n \t\r\n ", "\n\u{a0}"][..]), 1..4);
    let edge = || select(&["", "\n", "\r\n", " ", "\n \n"][..]);
    (mark, gaps, line_ends, edge(), edge()).prop_map(|(mark, gaps, line_ends, start, end)| Form {
        mark,
        gaps,
        line_ends,
        start,
        end,
    })
}

impl Form {
    fn save(&self, clean: &str) -> Vec<u8> {
        let (mut gaps, mut line_ends) = (self.gaps.iter().cycle(), self.line_ends.iter().cycle());
        let mut text = [self.mark, self.start].concat();
        for c in clean.chars() {
            match c {
                ' ' => text += gaps.next().unwrap(),
                '\n' => text += line_ends.next().unwrap(),
                _ => text.push(c),
            }
        }
        (text + self.end).into()
    }
}

/// Fills the whole of its first read: with spaces, and then with `text` up to `cut`.
struct AtChunksEnd<'a> {
    text: &'a [u8],
    cut: Option<usize>,
}

impl Read for AtChunksEnd<'_> {
    fn read(&mut self, chunk: &mut [u8]) -> io::Result<usize> {
        let Some(cut) = self.cut.take() else { return self.text.read(chunk) };
        let (spaces, end) = chunk.split_at_mut(chunk.len() - cut);
        spaces.fill(b' ');
        self.text.read_exact(end)?;
        Ok(chunk.len())
    }
}

/// With each byte in turn as the last of a short read, and of a full chunk.
fn every_cut(text: &[u8]) -> impl Iterator<Item = Input<'_>> {
    let full = (0..=text.len()).map(|cut| Input::new(AtChunksEnd { text, cut: Some(cut) }));
    every_split(text).chain(full)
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
        for mut input in every_cut(&form.save(&clean)) {
            prop_assert_eq!(input.int::<i64>("n", ..)?, number);
            prop_assert_eq!(input.float("x", ..)?, -0.25);
            prop_assert_eq!(input.word("a word")?, "né한🙂");
            let size = input.size()?;
            prop_assert_eq!(input.grid(size, BITS)?.cells().to_vec(), rows.concat());
            prop_assert!(input.at_end()?);
        }
    }

    #[test]
    fn rows_read_as_a_grid_does(form in form(), clean in "([01]{3}\n|[01] [01] [01]\n|[0-2 ]{0,5}\n){2}") {
        let (text, size) = (form.save(&clean), Size::new(2, 3));
        let grid = Input::new(&text[..]).grid(size, &[(b'0', b'0'), (b'1', b'1')]);
        let expected = grid.map(|grid| grid.to_rows()).map_err(|error| error.to_string());
        for mut input in every_split(&text) {
            let mut rows = Vec::new();
            let read = input.byte_rows(size, |byte| b"01".contains(&byte), |row| rows.push(row.to_vec()));
            prop_assert_eq!(&read.map(|()| rows).map_err(|error| error.to_string()), &expected);
        }
    }

    #[test]
    fn many_chunks(form in form(), seed: u64, gap in select(&["", " "][..])) {
        let mut rng = fastrand::Rng::with_seed(seed);
        let numbers: Vec<i64> = (0..8000).map(|_| rng.i64(..) >> rng.u32(..64)).collect();
        let grid = Grid::from_fn(Size::new(2, 40_000), |_| rng.u8(0..2));
        let mut clean = Vec::new();
        let mut output = Output::new(&mut clean);
        output.ints(&numbers)?;
        output.grid(&grid, gap)?;
        drop(output);

        let text = form.save(std::str::from_utf8(&clean)?);
        let mut input = Input::new(&text[..]);
        prop_assert!(input.vec::<i64>(numbers.len())? == numbers);
        prop_assert!(input.grid(grid.size(), BITS)? == grid);
        prop_assert!(input.at_end()?);
    }

    #[test]
    fn lines_are_counted_wherever_a_read_ends(blanks in "[ \r\n]{0,8}") {
        let plain = blanks.replace("\r\n", "\n").replace('\r', "\n");
        let lines: Vec<_> = plain.split('\n').collect();
        let expected = format!("line {}, column {}: ", lines.len(), lines[lines.len() - 1].len() + 1);
        let text = format!("{blanks}x");
        for mut input in every_split(text.as_bytes()) {
            prop_assert_eq!(&input.place()?.error("").to_string(), &expected);
        }
        for mut input in every_split(text.as_bytes()) {
            prop_assert!(input.size().unwrap_err().to_string().starts_with(&expected));
        }
    }

    #[test]
    fn values_by_type(form in form(), pairs in vec(any::<(i32, u64)>(), 0..4)) {
        let lines: String = pairs.iter().map(|(a, b)| format!("{a} {b}\n")).collect();
        let clean = format!("{}\n{lines}1 한 1e3 word #.#", pairs.len());
        for mut input in every_cut(&form.save(&clean)) {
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
        for mut input in every_cut(&form.save(&clean)) {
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
        for mut input in every_cut(&form.save(clean)) {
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
    for end in ["\n", "\r\n", "\r"] {
        let typed = |text: &str| Input::new(Cursor::new(format!("{text}{end}")).chain(Terminal));
        assert_eq!(typed("0 1").grid(Size::new(1, 2), BITS)?.cells(), [0, 1]);
        assert_eq!(typed("\u{feff}5").int::<u8>("n", ..)?, 5);
        assert_eq!(typed("2 3").size()?, Size::new(2, 3));
        assert_eq!(typed("é 한").read::<(char, String)>()?, ('é', "한".into()));
        assert_eq!(typed(" a b").line()?, " a b");
        assert_eq!(typed(" #").byte_grid(Size::new(1, 2))?.cells(), b" #");
        assert!(typed("true").arg("a")?.boolean()?);
    }
    // These show by themselves that they are whole.
    let sent = |text: &'static str| Input::new(text.as_bytes().chain(Terminal));
    assert_eq!(sent("5 6").read::<u8>()?, 5);
    assert_eq!(sent("a = [5]").arg("a")?.array(Input::read::<u8>)?, [5]);
    assert_eq!(sent("\"é\"").arg("a")?.quoted()?, "é");
    Ok(())
}
