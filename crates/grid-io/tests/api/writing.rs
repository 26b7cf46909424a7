//! What is written is what `fmt` would write, wherever the buffer fills.

use crate::seeded;
use grid_io::{Output, Result};
use proptest::collection::vec;
use proptest::prelude::*;
use std::io::{self, Write};

/// It leaves the sending to `drop`.
fn written(write: impl FnOnce(&mut Output) -> Result<()>) -> String {
    let mut text = Vec::new();
    write(&mut Output::new(&mut text)).unwrap();
    String::from_utf8(text).unwrap()
}

#[test]
fn every_type_at_its_ends_and_at_each_power_of_ten() {
    let near_powers = (0..=38).flat_map(|power| [-1, 0, 1].map(|step| 10i128.pow(power) + step));
    let wide: Vec<i128> = near_powers.flat_map(|value| [value, -value]).collect();
    macro_rules! check {
        ($($type:ty),+) => {$(
            let fitting = wide.iter().filter_map(|&value| <$type>::try_from(value).ok());
            for value in fitting.chain([<$type>::MIN, <$type>::MAX - 1, <$type>::MAX]) {
                let line = format!("{value}\n");
                assert_eq!(written(|output| output.int(value)), line);
                assert_eq!(written(|output| output.ints(&[value][..])), line);
                let padded = format!("{line:60}");
                assert_eq!(grid_io::Input::new(padded.as_bytes()).read::<$type>().unwrap(), value);
            }
        )+};
    }
    check!(i8, i16, i32, i64, i128, isize, u8, u16, u32, u64, u128, usize);
}

#[test]
fn an_empty_list_is_an_empty_line() {
    assert_eq!(written(|output| output.ints(0..0)), "\n");
}

#[test]
fn a_failed_write_is_reported_by_each_method() {
    struct Full;
    impl Write for Full {
        fn write(&mut self, _: &[u8]) -> io::Result<usize> {
            Err(io::Error::new(io::ErrorKind::Other, "full"))
        }
        fn flush(&mut self) -> io::Result<()> {
            Ok(())
        }
    }
    let methods: [fn(&mut Output) -> Result<()>; 4] =
        [|o| o.int(7), |o| o.ints([7, 8]), |o| o.bytes(b"7"), |o| writeln!(o, "{}", 0.5)];
    for method in methods {
        let mut output = Output::new(Full);
        let error = (0..100_000).try_for_each(|_| method(&mut output)).unwrap_err();
        assert_eq!(error.to_string(), "cannot write the output: full");
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn any_mixture_across_the_end_of_the_buffer(
        filler in prop_oneof![65_400..65_600usize, 131_000..131_100usize],
        values in vec((any::<i64>(), 0..64u32).prop_map(|(value, shift)| value >> shift), 1..20),
    ) {
        let filler = "x".repeat(filler);
        let found = written(|output| {
            write!(output, "{filler}")?;
            output.ints(&values)?;
            output.int_then(values[0], filler.as_bytes())?;
            output.line(values[0])
        });
        let list = values.iter().map(i64::to_string).collect::<Vec<_>>().join(" ");
        let expected = format!("{filler}{list}\n{0}{filler}{0}\n", values[0]);
        prop_assert!(found == expected);
    }
}
