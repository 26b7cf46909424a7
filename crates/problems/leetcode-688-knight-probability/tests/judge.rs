use grid_io::{Input, Output, Result};
use itertools::iproduct;
use testkit::Random;

fn main() {
    testkit::problem!()
        .tolerance(1e-5)
        .random(few_moves)
        .reference(count_sequences)
        .survives_junk()
        .bench("largest", || "25 100 12 12".into())
        .run();
}

/// Tries all 8^k sequences of moves.
fn count_sequences(input: &mut Input, output: &mut Output) -> Result<()> {
    fn surviving(n: i32, k: i32, row: i32, col: i32) -> u32 {
        if !(0..n).contains(&row) || !(0..n).contains(&col) {
            return 0;
        }
        if k == 0 {
            return 1;
        }
        let jumps = iproduct!(-2..=2, -2..=2).filter(|(r, c)| r * r + c * c == 5);
        jumps.map(|(r, c)| surviving(n, k - 1, row + r, col + c)).sum()
    }
    let args = input.list(4, |input| input.int("an argument", ..))?;
    output.line(f64::from(surviving(args[0], args[1], args[2], args[3])) / 8f64.powi(args[1]))
}

fn few_moves(random: &mut Random) -> String {
    let (n, k) = (random.int(1..=9), random.int(0..=4));
    format!("{n}\n{k}\n{}\n{}\n", random.int(0..=n - 1), random.int(0..=n - 1))
}
