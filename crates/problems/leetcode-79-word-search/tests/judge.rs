use grid_io::{Grid, Input, Output, Pos, Result};
use itertools::{Itertools, iproduct};
use testkit::{Random, grids, naive};

fn main() {
    testkit::problem!()
        .random(|random| if random.chance(0.6) { walked_word(random) } else { any_word(random) })
        .reference(list_every_trace)
        .beyond(&["edge-named-arguments"])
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

fn any_word(random: &mut Random) -> String {
    let size = random.size(6, 6);
    let board = random.scatter(size, "Aa", 0.4);
    let word: String = (0..random.int(1..=8)).map(|_| random.pick(&['A', 'A', 'a'])).collect();
    format!("{}\n{word:?}\n", grids::json(&board))
}

/// The word is read along a walk. When that is shut in, and sometimes by a slip, it may take a cell
/// twice or wrap round an edge.
fn walked_word(random: &mut Random) -> String {
    let size = random.size(6, 6);
    let letters = random.pick(&["AaZ", "AZaz", "abcdefghijklmnopqrstuvwxyzXYZ"]);
    let board = random.scatter(size, letters, 0.7);
    let mut walk = vec![random.pos(size)];
    for _ in 1..random.int(1..=15) {
        let sides = naive::sides(walk[walk.len() - 1]).map(|pos| size.wrap(pos));
        let is_fair = |pos: &Pos| !walk.contains(pos) && pos.manhattan(walk[walk.len() - 1]) == 1;
        let fair = sides.into_iter().filter(is_fair).collect_vec();
        let slips = fair.is_empty() || random.chance(0.03);
        walk.push(random.pick(if slips { &sides } else { &fair }));
    }
    let word: String = walk.iter().map(|&pos| board[pos]).collect();
    format!("{}\n{word:?}\n", grids::json(&board))
}

/// The slowest input for `main.rs` that a random search found.
fn runs_into_itself() -> String {
    let rows = ["AABABA", "ABABAA", "BABABA", "ABABAB", "AABABA", "ABABAA"];
    let board = Grid::from_rows(rows.map(|row| row.chars().collect()).into());
    format!("{}\n\"BABABABABABAAAA\"\n", grids::json(&board))
}
