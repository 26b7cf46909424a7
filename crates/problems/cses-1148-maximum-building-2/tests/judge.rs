use grid_io::{Grid, Input, Output, Pos, Result, Size};
use testkit::{Random, grids};

fn main() {
    testkit::problem!()
        .random(small_forest)
        .reference(rectangle_by_rectangle)
        .survives_junk()
        .bench("open-1000", || grids::with_size(&grids::open(1000, '.')))
        .bench("few-trees-1000", || few_trees(1000))
        .bench("stairs-1000", stairs)
        .bench_with_reference("few-trees-1000x100", || scattered(1000, 100, 0.02))
        .scaling("side", [250, 500, 1000], few_trees)
        .run();
}

/// From each top-left corner, counts every rectangle with no tree, one row lower at a time.
fn rectangle_by_rectangle(input: &mut Input, output: &mut Output) -> Result<()> {
    let size = input.size()?;
    let forest = input.byte_grid(size)?;
    let mut counts = Grid::new(size, 0);
    for corner in size.positions() {
        let mut widest = size.cols;
        for (row, counts) in forest.rows().skip(corner.row as usize).zip(counts.rows_mut()) {
            let cells = row[corner.col as usize..].iter().take(widest);
            widest = cells.take_while(|&&cell| cell == b'.').count();
            if widest == 0 {
                break;
            }
            counts[..widest].iter_mut().for_each(|count| *count += 1);
        }
    }
    output.grid(&counts, " ")
}

fn small_forest(random: &mut Random) -> String {
    let most = random.pick(&[4, 8, 30]);
    let size = random.size(most, most);
    grids::with_size(&random.grid(size, ".*"))
}

/// The bars fall to the right, so each column ends a run of another height.
fn stairs() -> String {
    let cell = |Pos { row, col }| if col > row { '*' } else { '.' };
    grids::with_size(&Grid::from_fn(Size::new(1000, 1000), cell))
}

fn few_trees(side: usize) -> String {
    scattered(side, side, 0.02)
}

fn scattered(rows: usize, cols: usize, density: f64) -> String {
    grids::with_size(&Random::new(1).scatter(Size::new(rows, cols), ".*", density))
}
