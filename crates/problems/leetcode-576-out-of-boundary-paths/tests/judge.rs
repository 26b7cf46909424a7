use grid_io::{Grid, Input, Pos, Size};
use testkit::{Film, Ink, Random};

testkit::solution!();
testkit::solution!(plain);

const MOD: u64 = 1_000_000_007;

fn main() {
    testkit::problem!(solution)
        .random(any_grid)
        .reference(plain::leetcode_main)
        .skip("plain", &["middle-1000", "endless-3000"])
        .beyond(&["edge-huge-grid", "edge-named-arguments", "middle-1000", "endless-3000"])
        .beyond(&["sides-and-moves/100", "sides-and-moves/200"])
        .survives_junk()
        .bench_with_reference("middle-50", || "50 50 50 25 25".into())
        .bench("middle-1000", || "1000 1000 1000 500 500".into())
        .bench("endless-3000", || "1000000000 1000000000 3000 500000000 2999".into())
        // At these sizes the linear work still outweighs the square, so main.rs reads under n^2.
        .scaling("sides-and-moves", [50, 100, 200], |n| format!("{n} {n} {n} {0} {0}", n / 2))
        .pictures(draw)
        .run();
}

fn any_grid(random: &mut Random) -> String {
    let most = random.pick(&[4, 9, 9, 50]);
    let size = random.size(most, most);
    let (max_move, start) = (random.int(0..=50), random.pos(size));
    format!("{}\n{}\n{max_move}\n{}\n{}\n", size.rows, size.cols, start.row, start.col)
}

/// The plain solution's tables. Residues would say nothing about heat, so it also runs on floats.
fn draw(input: &mut Input) -> testkit::Result<Film> {
    let mut arg = |name, range| input.arg(name)?.int(name, range);
    let (m, n) = (arg("m", 1..=1_000_000_000)?, arg("n", 1..=1_000_000_000)?);
    let max_move = arg("maxMove", 0..=i32::MAX)?;
    let (row, column) = (arg("startRow", 0..=m - 1)?, arg("startColumn", 0..=n - 1)?);
    testkit::ensure!(max_move <= 500, "too large to draw: counts overflow after 500 moves");
    let size = Size::new(m as usize, n as usize);
    let mut film = Film::new(size)?;
    let mut residues = Grid::new(size, 0);
    residues[Pos::new(row, column)] = 1;
    let mut walks = residues.map(|&count| count as f64);
    let (mut answer, mut left) = (0, 0.0);
    let short = |count: f64| if count < 1e4 { count.to_string() } else { format!("{count:.0e}") };
    let long = |count: f64| if count < 1e12 { count.to_string() } else { format!("{count:.4e}") };
    for step in 0..=max_move {
        let most = walks.cells().iter().copied().fold(0.0, f64::max);
        film.paint_all(|pos| match walks[pos] {
            count if count > 0.0 => {
                Ink::Heat((4.0 * count / most).round() as u8).tile(short(count))
            }
            _ => Ink::Plain.tile('.'),
        });
        film.frame([
            format!("move {step} of {max_move}"),
            format!("walks inside  {}", long(walks.cells().iter().sum())),
            format!("left so far   {}", long(left)),
            format!("modulo 1e9+7  {answer}"),
        ])?;
        walks = plain::one_move(&walks, &mut left);
        residues = plain::one_move(&residues, &mut answer).map(|count| count % MOD);
        answer %= MOD;
    }
    Ok(film)
}
