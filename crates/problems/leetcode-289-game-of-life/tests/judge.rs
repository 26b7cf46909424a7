use grid_io::{Grid, Input, Output, Pos, Result, Size};
use testkit::Random;

fn main() {
    testkit::problem!()
        .random(small_board)
        .reference(on_a_second_board)
        .survives_junk()
        .bench("random-25", || board(&mut Random::new(1), Size::new(25, 25), 0.4))
        .run();
}

/// The statement's four rules, one by one.
fn on_a_second_board(input: &mut Input, output: &mut Output) -> Result<()> {
    let rows = input.arg("board")?.array(|row| row.array(|cell| cell.int("a cell", 0..=1)))?;
    let now: Grid<i32> = Grid::from_rows(rows);
    let next = Grid::from_fn(now.size(), |pos: Pos| {
        let neighbours: i32 = pos.neighbours8().into_iter().filter_map(|near| now.get(near)).sum();
        match (now[pos], neighbours) {
            (1, 0..=1) => 0,
            (1, 2..=3) => 1,
            (1, 4..) => 0,
            (0, 3) => 1,
            (cell, _) => cell,
        }
    });
    leetcode::print(output, next.to_rows())
}

fn small_board(random: &mut Random) -> String {
    let (size, density) = (random.size(6, 6), f64::from(random.int(0..=10)) / 10.0);
    board(random, size, density)
}

fn board(random: &mut Random, size: Size, density: f64) -> String {
    format!("{:?}\n", Grid::from_fn(size, |_| u8::from(random.chance(density))).to_rows())
}
