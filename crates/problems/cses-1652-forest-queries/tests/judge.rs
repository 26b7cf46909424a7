use grid_io::{Input, Output, Pos, Result, Size};
use testkit::{Random, grids};

fn main() {
    testkit::problem!()
        .random(small_forest)
        .reference(cell_by_cell)
        .survives_junk()
        .bench("random-1000", || forest(&mut Random::new(1), 1000, 0.5, 200_000, anywhere))
        .bench("widest-1000", || forest(&mut Random::new(1), 1000, 1.0, 200_000, nearly_all))
        .bench_with_reference("few-queries-1000", || {
            forest(&mut Random::new(2), 1000, 0.9, 50, nearly_all)
        })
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

/// Chooses the first and the last of a query's rows, or of its columns, out of n.
type Span = fn(&mut Random, usize) -> (usize, usize);

fn small_forest(random: &mut Random) -> String {
    let (n, queries) = (random.int(1..=8), random.int(1..=6));
    let density = random.pick(&[0.0, 0.3, 0.5, 0.7, 1.0]);
    forest(random, n, density, queries, anywhere)
}

fn forest(random: &mut Random, n: usize, density: f64, queries: usize, span: Span) -> String {
    let trees = random.scatter(Size::new(n, n), ".*", density);
    let mut text = format!("{n} {queries}\n{}", grids::text(&trees, ""));
    for _ in 0..queries {
        let ((y1, y2), (x1, x2)) = (span(random, n), span(random, n));
        text += &format!("{y1} {x1} {y2} {x2}\n");
    }
    text
}

fn anywhere(random: &mut Random, n: usize) -> (usize, usize) {
    let first = random.int(1..=n);
    (first, random.int(first..=n))
}

/// The worst for counting cell by cell. The ends vary, so remembering old answers does not help.
fn nearly_all(random: &mut Random, n: usize) -> (usize, usize) {
    (random.int(1..=20), random.int(n - 19..=n))
}
