use grid_io::{Input, Output, Result};

fn main() {
    testkit::problem!()
        .random(|random| format!("{}\n", random.int(1..=4)))
        .reference(list_every_grid)
        .survives_junk()
        .bench("largest", || "1000000000\n".into())
        .run();
}

/// A grid is a number with a bit for each cell. Counts those that no turn makes smaller.
fn list_every_grid(input: &mut Input, output: &mut Output) -> Result<()> {
    let side: u32 = input.int("n", 1..=5)?;
    let cells = side * side;
    let targets: Vec<u32> =
        (0..cells).map(|cell| cell % side * side + side - 1 - cell / side).collect();
    let turned =
        |grid: u32| (0..).zip(&targets).fold(0, |new, (from, to)| new | (grid >> from & 1) << to);
    let is_smallest = |&grid: &u32| {
        std::iter::successors(Some(grid), |&form| Some(turned(form)))
            .take(4)
            .all(|form| form >= grid)
    };
    output.int((0..1 << cells).filter(is_smallest).count())
}
