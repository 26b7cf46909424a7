use grid_io::{Input, Output, Pos, Result, Size};
use testkit::{Random, grids};

fn main() {
    testkit::problem!()
        .random(small_forest)
        .reference(cell_by_cell)
        .survives_junk()
        .bench("random-1000", || forest(&mut Random::new(1), 1000, 200_000))
        .run();
}

fn cell_by_cell(input: &mut Input, output: &mut Output) -> Result<()> {
    let (n, queries) = input.read()?;
    let size = Size::new(n, n);
    let trees = input.grid(size, &[(b'.', false), (b'*', true)])?;
    for _ in 0..queries {
        let (first, last) = (input.pos(size, 1)?, input.pos(size, 1)?);
        let is_inside = |pos: &Pos| {
            (first.row..=last.row).contains(&pos.row) && (first.col..=last.col).contains(&pos.col)
        };
        output.line(size.positions().filter(is_inside).filter(|&pos| trees[pos]).count())?;
    }
    Ok(())
}

fn small_forest(random: &mut Random) -> String {
    let (n, queries) = (random.int(1..=8), random.int(1..=6));
    forest(random, n, queries)
}

fn forest(random: &mut Random, n: usize, queries: usize) -> String {
    let trees = random.scatter(Size::new(n, n), ".*", 0.5);
    let mut text = format!("{n} {queries}\n{}", grids::text(&trees, ""));
    for _ in 0..queries {
        let (y1, x1) = (random.int(1..=n), random.int(1..=n));
        text += &format!("{y1} {x1} {} {}\n", random.int(y1..=n), random.int(x1..=n));
    }
    text
}
