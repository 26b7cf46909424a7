use grid_io::{Input, Output, Result};
use testkit::Random;

const MOD: u64 = 1_000_000_007;
const LONGEST: u64 = 10_u64.pow(18);

/// A row, a first column and a last column, as the input counts them.
type Stretch = (usize, u64, u64);

fn main() {
    testkit::problem!()
        .random(short_track)
        .reference(column_by_column)
        .survives_junk()
        .bench_with_reference("apart-1e6", || apart(1_000_000))
        .bench("apart-1e18", || apart(LONGEST))
        // Thousands of stretches overlap, and the middle row stays free.
        .bench("overlapping-1e18", || {
            let mut random = Random::new(1);
            let stretch = |_| {
                let first = random.int(2..=LONGEST / 2);
                (random.pick(&[1, 3]), first, random.int(first..=LONGEST - 1))
            };
            text(LONGEST, (0..10_000).map(stretch).collect())
        })
        .run();
}

fn column_by_column(input: &mut Input, output: &mut Output) -> Result<()> {
    let (count, cols): (usize, usize) = input.read()?;
    let mut free = vec![[true; 3]; cols + 1];
    for (row, first, last) in input.vec::<(usize, usize, usize)>(count)? {
        free[first..=last].iter_mut().for_each(|column| column[row - 1] = false);
    }
    let mut routes = [0, 1, 0];
    for column in &free[2..] {
        let [top, middle, bottom] = routes;
        let arriving = [top + middle, top + middle + bottom, middle + bottom];
        routes = [0, 1, 2].map(|row| if column[row] { arriving[row] % MOD } else { 0 });
    }
    output.line(routes[1])
}

fn short_track(random: &mut Random) -> String {
    let most = random.pick(&[8, 30, 300]);
    let (cols, count) = (random.int(3..=most), random.int(1..=8));
    let stretch = |_| {
        let first = random.int(2..=cols - 1);
        (random.int(1..=3), first, random.int(first..=first + cols / 3).min(cols - 1))
    };
    text(cols, (0..count).map(stretch).collect())
}

/// The most changes, as far apart as they can be. No two stretches touch, so there are routes.
fn apart(cols: u64) -> String {
    let (mut random, share) = (Random::new(1), cols / 10_000);
    let stretch = |index: u64| {
        let first = index * share + random.int(2..=share / 4);
        (random.int(1..=3), first, first + random.int(share / 4..=share / 2))
    };
    text(cols, (0..10_000).rev().map(stretch).collect())
}

fn text(cols: u64, stretches: Vec<Stretch>) -> String {
    let lines = stretches.iter().map(|(row, first, last)| format!("{row} {first} {last}\n"));
    format!("{} {cols}\n{}", stretches.len(), lines.collect::<String>())
}
