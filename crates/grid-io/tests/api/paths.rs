//! The fast paths give the careful paths' values, errors and places.

use crate::{byte_by_byte, seeded};
use grid_io::{Input, Size, Usize1};
use proptest::prelude::*;
use proptest::sample::{Index, select};

fn both<T: std::fmt::Debug>(text: &[u8], read: impl Fn(&mut Input) -> T) -> [String; 2] {
    [Input::new(text), byte_by_byte(text)].map(|mut input| {
        // This fills the buffer, so that even the first value can take the fast path.
        let start = input.place();
        format!("{start:?}: {:?}, then {:?}", read(&mut input), input.place())
    })
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn integers(
        gap in "[ \t\r\n]{0,2}",
        token in "[-+]?[0-9]{0,26}[:/xé\x01]?|-0|-?922337203685477580[6-9]|1844674407370955161[4-7]",
    ) {
        let text = format!("{gap}{token}{:40}", "\n");
        for [fast, careful] in [
            both(text.as_bytes(), |input| input.read::<i64>()),
            both(text.as_bytes(), |input| input.read::<u64>()),
            both(text.as_bytes(), |input| input.read::<Usize1>()),
            both(text.as_bytes(), |input| input.int("n", -500..=99_999)),
        ] {
            prop_assert_eq!(fast, careful);
        }
        prop_assert_eq!(Input::new(text.as_bytes()).int::<i128>("n", ..).ok(), token.parse().ok());
    }

    #[test]
    fn grids(
        cells in "[.#]{2,260}",
        gap in select(&["", " "][..]),
        damage in prop::collection::vec((any::<Index>(), select(&b"SSS? \t\n."[..])), 0..3),
    ) {
        let size = Size::new(2, cells.len() / 2);
        let mut text = Vec::new();
        for row in cells.as_bytes().chunks_exact(size.cols).take(2) {
            text.extend(row.chunks(1).collect::<Vec<_>>().join(gap.as_bytes()));
            text.push(b'\n');
        }
        for (index, byte) in damage {
            *index.get_mut(&mut text) = byte;
        }
        let legend = [(b'.', 0), (b'#', 1), (b'S', 2)];
        for [fast, careful] in [
            both(&text, |input| input.grid(size, &legend)),
            both(&text, |input| input.marked_grid(size, &legend, ["S"])),
        ] {
            prop_assert_eq!(fast, careful);
        }
    }
}
