use grid_io::{Input, Output, Pos, Result, Size};
use itertools::{Itertools, iproduct};
use testkit::{Film, Ink, Random};

testkit::solution!();

fn main() {
    testkit::problem!(solution)
        .random(small_patch)
        .reference(relabel_pairs)
        .survives_junk()
        .bench_with_reference("diagonal-1000", || text((1..=1000).map(|i| Pos::new(-i, -i))))
        .bench_with_reference("apart-1000", || text((1..=1000).map(|i| Pos::new(i, -i))))
        .bench_with_reference("crowded-1000", || {
            let (mut random, size) = (Random::new(1), Size::new(45, 45));
            text(std::iter::repeat_with(|| random.pos(size)).unique().take(1000))
        })
        .pictures(draw)
        .run();
}

/// With no list of steps: cells touch if the largest change in X, Y and X − Y is 1.
fn relabel_pairs(input: &mut Input, output: &mut Output) -> Result<()> {
    let n = input.read()?;
    let cells: Vec<(i32, i32)> = input.vec(n)?;
    let mut labels = (0..n).collect_vec();
    for (a, b) in (0..n).tuple_combinations() {
        let (dx, dy) = (cells[a].0 - cells[b].0, cells[a].1 - cells[b].1);
        if dx.abs().max(dy.abs()).max((dx - dy).abs()) == 1 {
            let (old, new) = (labels[a], labels[b]);
            labels.iter_mut().filter(|label| **label == old).for_each(|label| *label = new);
        }
    }
    output.line(labels.iter().unique().count())
}

/// Round the origin, or against an end of the range.
fn small_patch(random: &mut Random) -> String {
    let size = random.size(7, 7);
    let [top, left] = [size.rows, size.cols].map(|side| {
        let side = side as i32;
        random.pick(&[-side / 2, -1000, 1001 - side])
    });
    let tries = random.int(1..=size.rows * size.cols);
    text((0..tries).map(|_| Pos::new(top, left) + random.pos(size)).unique())
}

fn text(cells: impl Iterator<Item = Pos>) -> String {
    let lines = cells.map(|cell| format!("{} {}\n", cell.row, cell.col)).collect_vec();
    format!("{}\n{}", lines.len(), lines.concat())
}

/// Bricks in a wall touch as hexagons do. A brick is two tiles, which hold its X and its Y.
fn draw(input: &mut Input) -> testkit::Result<Film> {
    const INKS: [Ink; 4] = [Ink::Done, Ink::Marked, Ink::Active, Ink::Heat(2)];
    let marked = solution::read(input)?;
    let span = |part: fn(&Pos) -> i32| marked.iter().map(part).minmax().into_option();
    let (top, bottom) = span(|cell| cell.row).expect("a cell is marked");
    let (left, right) = span(|cell| cell.col).expect("a cell is marked");
    let left_half = |cell: Pos| Pos::new(cell.row - top, 2 * (cell.col - left) + bottom - cell.row);
    let width = left_half(Pos::new(top, right)).col + 2;
    let mut film = Film::new(Size::new((bottom - top + 1) as usize, width as usize))?;
    let paint = |film: &mut Film, cell: Pos, ink: Ink| {
        film.paint(left_half(cell), ink.tile(format!("({}", cell.row)));
        film.paint(left_half(cell) + Pos::new(0, 1), ink.tile(format!("{})", cell.col)));
    };
    for (row, col) in iproduct!(top..=bottom, left..=right) {
        paint(&mut film, Pos::new(row, col), Ink::Plain);
    }
    for (number, group) in solution::groups(&marked).into_iter().enumerate() {
        for cell in group {
            paint(&mut film, cell, INKS[number % INKS.len()]);
            film.frame([format!("group {}", number + 1), format!("({} {})", cell.row, cell.col)])?;
        }
    }
    Ok(film)
}
