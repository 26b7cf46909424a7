use grid_io::{Input, Output, Pos, Result, Size};
use testkit::{Random, grids};

fn main() {
    testkit::problem!()
        .random(|random| {
            let side = random.int(1..=20);
            square(random, side)
        })
        .reference(into_a_second_square)
        .beyond(&["edge-named-arguments", "side"])
        .survives_junk()
        .bench_with_reference("random-20", || square(&mut Random::new(1), 20))
        // Walking down the columns of a large square misses the cache, so this can read over n^2.
        .scaling("side", [100, 200, 400], |side| square(&mut Random::new(1), side))
        .run();
}

fn into_a_second_square(input: &mut Input, output: &mut Output) -> Result<()> {
    let old = grids::read_numbers(input)?;
    let (mut new, last) = (old.clone(), old.size().last().row);
    for (pos, &cell) in old.iter() {
        new[Pos::new(pos.col, last - pos.row)] = cell;
    }
    output.line(grids::json(&new))
}

fn square(random: &mut Random, side: usize) -> String {
    grids::json(&random.numbers(Size::new(side, side), -1000..=1000)) + "\n"
}
