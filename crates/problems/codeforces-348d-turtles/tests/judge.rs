use grid_io::{Grid, Input, Output, Pos, Result, Size};
use itertools::{Itertools, iproduct};
use testkit::{Random, grids};

const MOD: u64 = 1_000_000_007;

fn main() {
    testkit::problem!()
        .random(small_field)
        .reference(move_both_at_once)
        .survives_junk()
        .bench_with_reference("rocks-150", || rocks(Size::new(150, 150), 2000))
        .bench_with_reference("rocks-20x3000", || rocks(Size::new(20, 3000), 20))
        .bench("open-3000", || rocks(Size::new(3000, 3000), 0))
        .bench("rocks-3000", || rocks(Size::new(3000, 3000), 1_000_000))
        .run();
}

/// After equal numbers of steps, two walks are in one cell only if they are in one row.
fn move_both_at_once(input: &mut Input, output: &mut Output) -> Result<()> {
    let size = input.size()?;
    let free = input.grid(size, &[(b'.', true), (b'#', false)])?;
    // By the upper walker's row and the lower one's. The first step goes right and down.
    let mut pairs = Grid::new(Size::new(size.rows, size.rows), 0);
    let mut arriving = pairs.clone();
    arriving[Pos::new(0, 1)] = 1;
    for steps in 1..size.last().row + size.last().col {
        let rows = (0..size.rows as i32)
            .filter(|&row| free.get(Pos::new(row, steps - row)) == Some(&true));
        pairs.cells_mut().fill(0);
        for (upper, lower) in rows.tuple_combinations() {
            pairs[Pos::new(upper, lower)] = arriving[Pos::new(upper, lower)] % MOD;
        }
        arriving = Grid::from_fn(pairs.size(), |rows| {
            iproduct!(0..2, 0..2).filter_map(|(a, b)| pairs.get(rows - Pos::new(a, b))).sum()
        });
    }
    output.line(arriving[arriving.size().last()] % MOD)
}

fn small_field(random: &mut Random) -> String {
    let most = random.pick(&[4, 8, 30]);
    let size = Size::new(random.int(2..=most), random.int(2..=most));
    let density = random.pick(&[0.0, 0.02, 0.05, 0.1, 0.2]);
    text(random.scatter(size, ".#", density))
}

/// The rocks keep away from the edges, so that there are walks.
fn rocks(size: Size, count: usize) -> String {
    let (mut random, mut field) = (Random::new(1), Grid::new(size, '.'));
    for _ in 0..count {
        field[random.pos(Size::new(size.rows - 2, size.cols - 2)) + Pos::new(1, 1)] = '#';
    }
    text(field)
}

fn text(mut field: Grid<char>) -> String {
    for corner in [Pos::new(0, 0), field.size().last()] {
        field[corner] = '.';
    }
    grids::with_size(&field)
}
