use grid_io::{Grid, Input, Output, Pos, Result, Size};
use testkit::{Random, grids};

fn main() {
    testkit::problem!()
        .random(any_board)
        .reference(on_a_second_board)
        .beyond(&["edge-named-arguments"])
        .survives_junk()
        .bench_with_reference("random-25", || board(&mut Random::new(1), Size::new(25, 25), 0.4))
        .run();
}

fn on_a_second_board(input: &mut Input, output: &mut Output) -> Result<()> {
    let now = grids::read_numbers(input)?;
    let next = Grid::from_fn(now.size(), |pos: Pos| {
        let neighbours: i32 = pos.neighbours8().into_iter().filter_map(|near| now.get(near)).sum();
        match (now[pos], neighbours) {
            (1, 2..=3) | (0, 3) => 1,
            _ => 0,
        }
    });
    leetcode::print(output, next.to_rows())
}

fn any_board(random: &mut Random) -> String {
    let most = random.pick(&[6, 6, 25]);
    let (size, density) = (random.size(most, most), f64::from(random.int(0..=10)) / 10.0);
    board(random, size, density)
}

fn board(random: &mut Random, size: Size, density: f64) -> String {
    grids::json(&Grid::from_fn(size, |_| u8::from(random.chance(density)))) + "\n"
}
