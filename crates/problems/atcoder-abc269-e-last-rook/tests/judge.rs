use grid_io::{Input, Result};
use testkit::{Dialogue, Random, bail, ensure};

const MAX_QUESTIONS: usize = 20;

fn main() {
    testkit::problem!()
        .interactor(talk)
        .random(any_board)
        .survives_junk()
        .bench("random-1000", || board(&mut Random::new(1), 1000))
        .bench("top-right-1000", || with_empty(&mut Random::new(1), 1000, (1, 1000)))
        .bench("bottom-left-1000", || with_empty(&mut Random::new(1), 1000, (1000, 1)))
        .run();
}

/// Plays the judge. A case is the hidden board: n, then the row and column of each of its n − 1
/// rooks, counted from 1.
fn talk(hidden: &mut Input, program: &mut Dialogue) -> testkit::Result<()> {
    let n: usize = hidden.read()?;
    let rooks: Vec<(usize, usize)> = hidden.vec(n - 1)?;
    program.send(n)?;
    let mut questions = 0;
    loop {
        let line = program.receive()?;
        let mut words = Input::new(line.as_bytes());
        match words.word("? or !")?.as_str() {
            "?" => {
                questions += 1;
                ensure!(questions <= MAX_QUESTIONS, "over {MAX_QUESTIONS} questions");
                let (rows, cols) = (read_band(&mut words, n)?, read_band(&mut words, n)?);
                ensure!(words.at_end()?, "`{line}` has over four numbers");
                let inside = rooks.iter().filter(|(r, c)| rows.contains(r) && cols.contains(c));
                program.send(inside.count())?;
            }
            "!" => {
                let (row, col) = (words.int("a row", 1..=n)?, words.int("a column", 1..=n)?);
                ensure!(words.at_end()?, "`{line}` has over two numbers");
                ensure!(rooks.iter().all(|rook| rook.0 != row), "row {row} has a rook");
                ensure!(rooks.iter().all(|rook| rook.1 != col), "column {col} has a rook");
                return Ok(());
            }
            _ => bail!("expected a question or an answer, found `{line}`"),
        }
    }
}

fn read_band(words: &mut Input, n: usize) -> Result<std::ops::RangeInclusive<usize>> {
    let first = words.int("a first line", 1..=n)?;
    Ok(first..=words.int("a last line", first..=n)?)
}

fn any_board(random: &mut Random) -> String {
    let sizes = random.pick(&[2..=10, 2..=1000, 990..=1000]);
    let n = random.int(sizes);
    board(random, n)
}

fn board(random: &mut Random, n: usize) -> String {
    let empty = (random.int(1..=n), random.int(1..=n));
    with_empty(random, n, empty)
}

fn with_empty(random: &mut Random, n: usize, (empty_row, empty_col): (usize, usize)) -> String {
    let mut free_cols: Vec<usize> = (1..=n).filter(|&col| col != empty_col).collect();
    let mut text = format!("{n}\n");
    for row in (1..=n).filter(|&row| row != empty_row) {
        let col = free_cols.swap_remove(random.int(0..=free_cols.len() - 1));
        text += &format!("{row} {col}\n");
    }
    text
}
