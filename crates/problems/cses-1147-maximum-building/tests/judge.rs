use grid_io::{Grid, Input, Output, Pos, Result, Size};
use testkit::{Random, grids};

fn main() {
    testkit::problem!()
        .random(small_forest)
        .reference(every_band_of_rows)
        .survives_junk()
        .bench("open-1000", || grids::with_size(&grids::open(1000, '.')))
        .bench("random-1000", || scattered(1000, 1000, 0.2))
        .bench("stairs-1000", stairs)
        .bench_with_reference("few-trees-300x1000", || scattered(300, 1000, 0.00002))
        .run();
}

/// For each top and bottom row, looks for the longest run of columns with no tree between them.
fn every_band_of_rows(input: &mut Input, output: &mut Output) -> Result<()> {
    let size = input.size()?;
    let forest = input.byte_grid(size)?;
    let mut best = 0;
    for top in 0..size.rows {
        let mut is_clear = vec![true; size.cols];
        for (height, row) in (1..).zip(forest.rows().skip(top)) {
            let mut width = 0;
            for (is_clear, &cell) in is_clear.iter_mut().zip(row) {
                *is_clear &= cell == b'.';
                width = if *is_clear { width + 1 } else { 0 };
                best = best.max(height * width);
            }
        }
    }
    output.line(best)
}

fn small_forest(random: &mut Random) -> String {
    let (rows, cols) = random.pick(&[(8, 8), (8, 8), (8, 8), (25, 25), (2, 300), (300, 2)]);
    let size = random.size(rows, cols);
    grids::with_size(&random.grid(size, ".*"))
}

/// Each row's bars rise to the right, so the stack grows as deep as it can.
fn stairs() -> String {
    let cell = |Pos { row, col }| if row + col < 999 { '*' } else { '.' };
    grids::with_size(&Grid::from_fn(Size::new(1000, 1000), cell))
}

fn scattered(rows: usize, cols: usize, density: f64) -> String {
    grids::with_size(&Random::new(1).scatter(Size::new(rows, cols), ".*", density))
}
