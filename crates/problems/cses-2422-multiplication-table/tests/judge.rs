use grid_io::{Input, Output, Result};
use itertools::{Itertools, iproduct};

fn main() {
    testkit::problem!()
        .random(|random| format!("{}\n", 2 * random.int(0..=75) + 1))
        .reference(list_every_product)
        .survives_junk()
        .bench_with_reference("side-1001", || "1001\n".into())
        .bench_case("edge-largest")
        .run();
}

fn list_every_product(input: &mut Input, output: &mut Output) -> Result<()> {
    let side: u64 = input.int("n", 1..=5000)?;
    let products = iproduct!(1..=side, 1..=side).map(|(i, j)| i * j).sorted().collect_vec();
    output.line(products[products.len() / 2])
}
