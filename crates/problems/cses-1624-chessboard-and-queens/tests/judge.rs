use grid_io::{Input, Output, Pos, Result, Size};
use itertools::Itertools;
use std::sync::OnceLock;
use testkit::grids;

const BOARD: Size = Size::new(8, 8);

fn main() {
    testkit::problem!()
        .random(|random| {
            let density = f64::from(random.int(0..=4)) / 10.0;
            grids::text(&random.scatter(BOARD, ".*", density), "")
        })
        .reference(from_all_permutations)
        .survives_junk()
        .bench_with_reference("open", || grids::text(&grids::open(8, '.'), ""))
        .run();
}

fn from_all_permutations(input: &mut Input, output: &mut Output) -> Result<()> {
    static PEACEFUL: OnceLock<Vec<Vec<usize>>> = OnceLock::new();
    let is_peaceful = |cols: &Vec<usize>| {
        (0..8).map(|row| cols[row] + row).all_unique()
            && (0..8).map(|row| cols[row] + 8 - row).all_unique()
    };
    let peaceful = PEACEFUL.get_or_init(|| (0..8).permutations(8).filter(is_peaceful).collect());
    let board = input.byte_grid(BOARD)?;
    let fits = |cols: &&Vec<usize>| (0..8).all(|row| board[Pos::at(row, cols[row])] == b'.');
    output.int(peaceful.iter().filter(fits).count())
}
