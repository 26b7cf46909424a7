use grid_io::{Input, Output, Pos, Result, Size};
use testkit::{Random, grids};

fn main() {
    testkit::problem!()
        .random(small_forest)
        .reference(cell_by_cell)
        .survives_junk()
        .bench("random-counts-1000", || largest(any_count))
        .bench("most-blocks-1000", || largest(count_of_most_blocks))
        .bench("corner-flips-1000", || largest(|_, _| "1 1 1\n".into()))
        .bench("flips-and-wide-counts-1000", || largest(flip_or_wide_count))
        .bench_with_reference("few-queries-1000", || {
            forest(&mut Random::new(2), 1000, 0.99, 100, flip_or_wide_count)
        })
        .run();
}

fn cell_by_cell(input: &mut Input, output: &mut Output) -> Result<()> {
    let (n, queries) = input.read()?;
    let size = Size::new(n, n);
    let mut trees = input.grid(size, &[(b'.', false), (b'*', true)])?;
    for _ in 0..queries {
        let (kind, first) = (input.read::<u8>()?, input.pos(size, 1)?);
        if kind == 1 {
            trees[first] = !trees[first];
            continue;
        }
        let last = input.pos(size, 1)?;
        let is_inside = |pos: &Pos| {
            (first.row..=last.row).contains(&pos.row) && (first.col..=last.col).contains(&pos.col)
        };
        output.line(size.positions().filter(is_inside).filter(|&pos| trees[pos]).count())?;
    }
    Ok(())
}

/// Makes a line that is a query on an n by n forest.
type MakeQuery = fn(&mut Random, usize) -> String;

fn small_forest(random: &mut Random) -> String {
    let (n, queries) = (random.int(1..=17), random.int(1..=30));
    let density = random.pick(&[0.0, 0.3, 0.5, 0.7, 1.0]);
    forest(random, n, density, queries, any_query)
}

fn largest(query: MakeQuery) -> String {
    forest(&mut Random::new(1), 1000, 0.5, 200_000, query)
}

fn forest(random: &mut Random, n: usize, density: f64, queries: usize, query: MakeQuery) -> String {
    let trees = random.scatter(Size::new(n, n), ".*", density);
    let lines: String = (0..queries).map(|_| query(random, n)).collect();
    format!("{n} {queries}\n{}{lines}", grids::text(&trees, ""))
}

fn any_query(random: &mut Random, n: usize) -> String {
    if random.chance(0.5) { any_flip(random, n) } else { any_count(random, n) }
}

fn any_flip(random: &mut Random, n: usize) -> String {
    format!("1 {} {}\n", random.int(1..=n), random.int(1..=n))
}

fn any_count(random: &mut Random, n: usize) -> String {
    let (y1, x1) = (random.int(1..=n), random.int(1..=n));
    format!("2 {y1} {x1} {} {}\n", random.int(y1..=n), random.int(x1..=n))
}

/// The worst for counting cell by cell, and for putting off the changes until a count needs them.
fn flip_or_wide_count(random: &mut Random, n: usize) -> String {
    if random.chance(0.5) {
        return any_flip(random, n);
    }
    let [y1, x1] = [(); 2].map(|()| random.int(1..=20));
    let [y2, x2] = [(); 2].map(|()| random.int(n - 19..=n));
    format!("2 {y1} {x1} {y2} {x2}\n")
}

/// Every prefix has a length with eight or nine bits set, and no length up to 1000 has more.
fn count_of_most_blocks(random: &mut Random, _: usize) -> String {
    let [y1, x1] = [(); 2].map(|()| random.pick(&[255, 383, 447, 479, 511]) + 1);
    let [y2, x2] = [(); 2].map(|()| random.pick(&[703, 767, 895, 959, 991]));
    format!("2 {y1} {x1} {y2} {x2}\n")
}
