//! Lines and grids that keep their spaces, wherever a read ends.

use crate::{every_split, seeded};
use grid_io::{Input, Result, Size};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

const LINE_ENDS: &[&str] = &["\n", "\r\n", "\r"];

/// Looking ahead must change nothing.
fn look_ahead(input: &mut Input, wanted: bool) -> Result<()> {
    if wanted {
        input.place()?;
        input.at_end()?;
    }
    Ok(())
}

proptest! {
    #![proptest_config(seeded(128))]

    #[test]
    fn lines(
        lines in vec("[ \ta한]{0,5}", 1..5),
        (end, trailing) in (select(LINE_ENDS), select(&["", " \t"][..])),
        looks: bool,
    ) {
        let text = format!("{}{trailing}{end}{}{end}", lines.len(), lines.join(end));
        let past_the_end = format!(
            "line {}, column 1: expected a line, found the end of the input",
            lines.len() + 2
        );
        for mut input in every_split(text.as_bytes()) {
            prop_assert_eq!(input.read::<usize>()?, lines.len());
            for line in &lines {
                look_ahead(&mut input, looks)?;
                prop_assert_eq!(&input.line()?, line);
            }
            prop_assert_eq!(&input.line().unwrap_err().to_string(), &past_the_end);
        }
    }

    #[test]
    fn grids(
        rows in (1..80usize).prop_flat_map(|cols| vec(vec(select(&b"  #"[..]), cols), 1..4)),
        (end, trailing) in (select(LINE_ENDS), select(&["", " \t"][..])),
        (header, looks, has_legend) in any::<(bool, bool, bool)>(),
    ) {
        let size = Size::new(rows.len(), rows[0].len());
        let mut lines: Vec<_> = rows.iter().map(|row| String::from_utf8_lossy(row)).collect();
        if header {
            lines.insert(0, "7".into());
        }
        let text = lines.join(&format!("{trailing}{end}"));
        for mut input in every_split(text.as_bytes()) {
            if header {
                prop_assert_eq!(input.read::<u8>()?, 7);
            }
            look_ahead(&mut input, looks)?;
            let legend = [(b' ', b' '), (b'#', b'#')];
            let grid = if has_legend { input.grid(size, &legend)? } else { input.byte_grid(size)? };
            prop_assert_eq!(&grid.to_rows(), &rows);
        }
    }
}

#[test]
fn a_wall_and_a_space_in_turn_are_not_a_spaced_row() -> Result<()> {
    let text = "# ".repeat(100);
    let grid = Input::new(text.as_bytes()).grid(Size::new(1, 200), &[(b'#', 1), (b' ', 0)])?;
    assert_eq!(grid.cells(), [1, 0].repeat(100));
    Ok(())
}

#[test]
fn a_line_may_outgrow_the_buffer() -> Result<()> {
    let long = " é".repeat(100_000);
    let text = format!("{long}\r\n5");
    let mut input = Input::new(text.as_bytes());
    assert!(input.line()? == long);
    assert_eq!(input.place()?.error("here").to_string(), "line 2, column 1: here");
    Ok(())
}
