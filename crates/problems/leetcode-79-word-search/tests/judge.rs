use grid_io::{Grid, Input, Output, Pos, Result};
use itertools::{Itertools, iproduct};
use testkit::{Random, grids};

fn main() {
    testkit::problem!()
        .random(small_puzzle)
        .reference(list_every_trace)
        .survives_junk()
        .bench("fails-on-the-last-letter", || {
            format!("{}\n\"{}B\"\n", grids::json(&grids::open(6, 'A')), "A".repeat(14))
        })
        .bench("runs-into-itself", runs_into_itself)
        .run();
}

/// Keeps all the traces of the word so far, each as a list of its cells.
fn list_every_trace(input: &mut Input, output: &mut Output) -> Result<()> {
    let board = grids::read_chars(input)?;
    let mut traces: Vec<Vec<Pos>> = vec![Vec::new()];
    for letter in input.arg("word")?.quoted()?.chars() {
        let cells = board.size().positions().filter(|&pos| board[pos] == letter).collect_vec();
        traces = iproduct!(&traces, cells)
            .filter(|(trace, pos)| trace.last().map_or(1, |last| last.manhattan(*pos)) == 1)
            .filter(|(trace, pos)| !trace.contains(pos))
            .map(|(trace, pos)| [&trace[..], &[pos]].concat())
            .collect();
    }
    output.line(!traces.is_empty())
}

fn small_puzzle(random: &mut Random) -> String {
    let size = random.size(6, 6);
    let board = random.scatter(size, "Aa", 0.4);
    let word: String = (0..random.int(1..=8)).map(|_| random.pick(&['A', 'A', 'a'])).collect();
    format!("{}\n{word:?}\n", grids::json(&board))
}

/// The slowest input for `main.rs` that a random search found.
fn runs_into_itself() -> String {
    let rows = ["AABABA", "ABABAA", "BABABA", "ABABAB", "AABABA", "ABABAA"];
    let board = Grid::from_rows(rows.map(|row| row.chars().collect()).into());
    format!("{}\n\"BABABABABABAAAA\"\n", grids::json(&board))
}
