use grid_io::{Grid, Input, Output, Pos, Result, Size};
use itertools::{Itertools, iproduct};
use testkit::Random;

fn main() {
    testkit::problem!()
        .tolerance(1e-5)
        .accepts("sample-1", "0.062509")
        .rejects("sample-1", "0.06252", "0.06252")
        .random(any_board)
        .reference(follow_the_knight)
        .survives_junk()
        .bench_with_reference("largest", || "25\n100\n12\n12\n".into())
        .run();
}

/// Works forwards, with the chance that the knight stands on each cell.
fn follow_the_knight(input: &mut Input, output: &mut Output) -> Result<()> {
    let (n, k): (usize, u32) = (input.read()?, input.read()?);
    let start = Pos::new(input.read()?, input.read()?);
    let jumps = iproduct!(-2..=2, -2..=2).filter(|(r, c)| r * r + c * c == 5).collect_vec();
    let mut chances = Grid::new(Size::new(n, n), 0.0);
    chances[start] = 1.0;
    for _ in 0..k {
        let mut moved = chances.map(|_| 0.0);
        for (pos, &(row, col)) in iproduct!(chances.size().positions(), &jumps) {
            if let Some(chance) = moved.get_mut(pos + Pos::new(row, col)) {
                *chance += chances[pos] / 8.0;
            }
        }
        chances = moved;
    }
    output.line(chances.cells().iter().sum::<f64>())
}

fn any_board(random: &mut Random) -> String {
    let (largest, longest) = random.pick(&[(5, 3), (9, 10), (25, 100)]);
    let (n, k) = (random.int(1..=largest), random.int(0..=longest));
    format!("{n}\n{k}\n{}\n{}\n", random.int(0..=n - 1), random.int(0..=n - 1))
}
