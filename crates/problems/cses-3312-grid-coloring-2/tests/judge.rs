use grid_io::{Grid, Input, Output, Pos, Result, Size};
use testkit::{Random, ensure, grids, naive};

fn main() {
    testkit::problem!()
        .checker(check)
        .accepts("edge-equal-neighbours", "BC")
        .accepts("edge-equal-neighbours", "CB")
        .rejects("edge-equal-neighbours", "BB", "row 1, column 1")
        .rejects("edge-equal-neighbours", "BA", "row 1, column 2")
        .rejects("edge-equal-neighbours", "IMPOSSIBLE", "expected a cell")
        .rejects("edge-equal-neighbours", "BC\nBC", "one word for each row")
        .rejects("edge-first-choice-fails-later", "BA\nBC", "row 1, column 1")
        .rejects("edge-smallest-impossible", "ABC\nBAC", "expected IMPOSSIBLE")
        .random(|random| {
            let size = random.size(5, 5);
            grids::with_size(&Grid::from_fn(size, |_| random.pick(&['A', 'B', 'C'])))
        })
        .reference(by_backtracking)
        .survives_junk()
        .bench("one-letter-500", || grids::with_size(&grids::open(500, 'A')))
        .bench("solvable-500", || solvable(500))
        .bench("late-clashes-500", || grids::with_size(&late_clashes(500, "ABC")))
        .bench("late-clashes-reversed-500", || grids::with_size(&late_clashes(500, "CBA")))
        .bench("late-clashes-upwards-500", || {
            grids::with_size(&late_clashes(500, "ABC").rotated().rotated())
        })
        .bench("impossible-at-the-end-500", || impossible_at_the_end(500))
        .scaling("side", [125, 250, 500], solvable)
        .run();
}

fn read(input: &mut Input) -> Result<Grid<u8>> {
    let size = input.size()?;
    input.byte_grid(size)
}

fn keeps_the_rules(old: &Grid<u8>, new: &Grid<u8>, pos: Pos) -> bool {
    new[pos] != old[pos] && naive::sides(pos).iter().all(|&side| new.get(side) != Some(&new[pos]))
}

fn check(input: &mut Input, expected: &str, found: &str) -> testkit::Result<()> {
    if expected.trim() == "IMPOSSIBLE" {
        ensure!(found.trim() == "IMPOSSIBLE", "expected IMPOSSIBLE");
        return Ok(());
    }
    let old = read(input)?;
    let new =
        Input::new(found.as_bytes()).grid(old.size(), &b"ABC".map(|letter| (letter, letter)))?;
    ensure!(found.split_whitespace().count() == old.size().rows, "expected one word for each row");
    for pos in old.size().positions() {
        ensure!(
            keeps_the_rules(&old, &new, pos),
            "row {}, column {} breaks a rule",
            pos.row + 1,
            pos.col + 1
        );
    }
    Ok(())
}

fn by_backtracking(input: &mut Input, output: &mut Output) -> Result<()> {
    fn finish(old: &Grid<u8>, new: &mut Grid<u8>) -> bool {
        let Some(pos) = new.position(|&letter| letter == b'?') else { return true };
        for letter in *b"ABC" {
            new[pos] = letter;
            if keeps_the_rules(old, new, pos) && finish(old, new) {
                return true;
            }
        }
        new[pos] = b'?';
        false
    }
    let old = read(input)?;
    let mut new = old.map(|_| b'?');
    if finish(&old, &mut new) {
        output.grid(&new.map(|&it| char::from(it)), "")
    } else {
        output.line("IMPOSSIBLE")
    }
}

/// Diagonal stripes of the three letters are an answer.
fn solvable(side: usize) -> String {
    let random = &mut Random::new(1);
    let other_letter =
        |pos: Pos| ['A', 'B', 'C'][(pos.row + pos.col + random.int(1..=2)) as usize % 3];
    grids::with_size(&Grid::from_fn(Size::new(side, side), other_letter))
}

/// In diagonal stripes, one of each cell's letters forces all that is below and to the right, and
/// the odd cell in that corner makes it clash. Trials with no limit take quadratic time here.
fn late_clashes(side: usize, letters: &str) -> Grid<char> {
    let odd = Pos::at(side - 2, side - 1);
    let stripe = |pos: Pos| (pos.row + pos.col + if pos == odd { 2 } else { 0 }) as usize % 3;
    Grid::from_fn(Size::new(side, side), |pos| char::from(letters.as_bytes()[stripe(pos)]))
}

/// Only the last corner has no answer. Backtracking tries each of the many answers for the rest.
fn impossible_at_the_end(side: usize) -> String {
    let mut letters = late_clashes(side, "ABC");
    letters.row_mut(side - 2)[side - 3..].copy_from_slice(&['B', 'C', 'A']);
    letters.row_mut(side - 1)[side - 3..].copy_from_slice(&['A', 'C', 'B']);
    grids::with_size(&letters)
}
