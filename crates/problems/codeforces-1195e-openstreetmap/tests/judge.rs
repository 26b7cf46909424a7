use grid_io::{Grid, Input, Output, Result, Size};
use testkit::Random;

/// g0, x, y and z, for entries in no order.
const MIXED: &str = "123456789 987654321 555555555 999999937";

fn main() {
    testkit::problem!()
        .random(small_table)
        .reference(look_through_each_window)
        .survives_junk()
        .bench_with_reference("mixed-5x3", || format!("500 700 5 3\n{MIXED}\n"))
        .bench("mixed-1500x700", || format!("3000 3000 1500 700\n{MIXED}\n"))
        // The minimum leaves the window at every step, and the queue is as long as it can be.
        .bench("rising-1000x1500", || "3000 3000 1000 1500\n0 1 111 1000000000\n".into())
        .bench_case("edge-largest-sum")
        .run();
}

fn look_through_each_window(input: &mut Input, output: &mut Output) -> Result<()> {
    let (size, window) = (input.size()?, input.size()?);
    let (mut next, x, y, z): (u64, u64, u64, u64) = input.read()?;
    let table = Grid::from_fn(size, |_| {
        let entry = next;
        next = (entry * x + y) % z;
        entry
    });
    let corners = Size::new(size.rows - window.rows + 1, size.cols - window.cols + 1).positions();
    let minima = corners.filter_map(|corner| window.positions().map(|at| table[corner + at]).min());
    output.line(minima.sum::<u64>())
}

/// A small z gives many equal entries, and x = 1 gives long rises and falls.
fn small_table(random: &mut Random) -> String {
    let Size { rows, cols } = random.size(12, 12);
    let window = random.size(rows, cols);
    let largest_z = random.pick(&[7, 100, 1_000_000_000]);
    let z: u64 = random.int(1..=largest_z);
    let [first, x, y] = [(); 3].map(|()| random.int(0..=z - 1));
    let x = if random.chance(0.2) { 1 % z } else { x };
    format!("{rows} {cols} {} {}\n{first} {x} {y} {z}\n", window.rows, window.cols)
}
