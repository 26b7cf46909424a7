use grid_io::{Grid, Input, Output, Pos, Result, Size};
use itertools::{Itertools, iproduct};
use testkit::{Film, Ink};

testkit::solution!();

fn main() {
    testkit::problem!(solution)
        .random(|random| text(random.int(4..=40)))
        .reference(until_nothing_changes)
        .survives_junk()
        .bench_with_reference("side-1000", || text(1000))
        .scaling("side", [200, 400, 800], text)
        .pictures(draw)
        .run();
}

/// With no queue: improves every square from its neighbours, again and again.
fn until_nothing_changes(input: &mut Input, output: &mut Output) -> Result<()> {
    let side = input.read()?;
    let jumps = iproduct!(-2..=2i32, -2..=2).filter(|(rows, cols)| (rows * cols).abs() == 2);
    let jumps = jumps.map(|(rows, cols)| Pos::new(rows, cols)).collect_vec();
    let mut best = Grid::new(Size::new(side, side), side * side);
    best[Pos::new(0, 0)] = 0;
    loop {
        let before = best.clone();
        for pos in best.size().positions() {
            let around = jumps.iter().filter_map(|&jump| best.get(pos + jump));
            best[pos] = around.fold(best[pos], |least, moves| least.min(moves + 1));
        }
        if best == before {
            return output.grid(&best, " ");
        }
        // A sweep carries news far down but not far right. The task is symmetric, so swap the two.
        best = best.transposed();
    }
}

fn text(side: usize) -> String {
    format!("{side}\n")
}

fn draw(input: &mut Input) -> testkit::Result<Film> {
    let distances = solution::distances(input.int("n, to draw", 4..=100)?);
    let mut film = Film::new(distances.size())?;
    for ring in 0..=distances.cells().iter().copied().max().unwrap_or(0) {
        film.paint_all(|pos| match distances[pos] {
            moves if moves < ring => Ink::Done.tile(moves),
            moves if moves == ring => Ink::Active.tile(moves),
            _ => Ink::Plain.tile('.'),
        });
        film.frame(["the queue holds".into(), format!("distance {ring}")])?;
    }
    Ok(film)
}
