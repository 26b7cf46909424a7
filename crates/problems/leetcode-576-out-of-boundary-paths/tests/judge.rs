use grid_io::{Grid, Input, Output, Pos, Result, Size};
use testkit::{Random, naive};

testkit::solution!();

fn main() {
    testkit::problem!(solution)
        .random(small_grid)
        .reference(table_per_move)
        .survives_junk()
        .bench_with_reference("middle-50", || "50 50 50 25 25".into())
        .bench("middle-1000", || "1000 1000 1000 500 500".into())
        .bench("endless-10000", || "1000000000 1000000000 10000 500000000 9999".into())
        .run();
}

/// The usual DP, in O(max_move · m · n).
fn table_per_move(input: &mut Input, output: &mut Output) -> Result<()> {
    let [m, n, max_move, row, column] = solution::read(input)?;
    let mut walks = Grid::new(Size::new(m as usize, n as usize), 0u32);
    walks[Pos::new(row, column)] = 1;
    let mut left = 0;
    for _ in 0..max_move {
        walks = spread(&walks, &mut left, |a, b| (a + b) % 1_000_000_007);
    }
    output.line(left)
}

/// How many `walks` end on each cell after one more move. Those that go outside are added to `left`.
fn spread<T: Copy + Default>(walks: &Grid<T>, left: &mut T, add: impl Fn(T, T) -> T) -> Grid<T> {
    let mut longer = Grid::new(walks.size(), T::default());
    for pos in walks.size().positions() {
        for next in naive::sides(pos) {
            let count = longer.get_mut(next).unwrap_or(left);
            *count = add(*count, walks[pos]);
        }
    }
    longer
}

fn small_grid(random: &mut Random) -> String {
    let size = random.size(9, 9);
    let (max_move, start) = (random.int(0..=30), random.pos(size));
    format!("{}\n{}\n{max_move}\n{}\n{}\n", size.rows, size.cols, start.row, start.col)
}
