use grid_io::{Input, Output, Pos, Result, Size};
use solution::Rooms;
use testkit::{Film, Ink, Random, grids, naive};

testkit::solution!();

fn main() {
    testkit::problem!(solution)
        .random(small_map)
        .reference(count_first_cells)
        .survives_junk()
        .bench("open-1000", || grids::with_size(&grids::open(1000, '.')))
        .bench("spiral-1000", || grids::with_size(&grids::spiral(1000, ['.', '#'])))
        .bench_with_reference("checkerboard-1000", || {
            grids::with_size(&grids::checkerboard(1000, ['.', '#']))
        })
        .bench("random-1000", || scattered(1000, 1000))
        .bench_with_reference("one-row-1000", || scattered(1, 1000))
        .bench_with_reference("one-column-1000", || scattered(1000, 1))
        .pictures(draw)
        .run();
}

/// Each room has exactly one cell that reaches no earlier cell.
fn count_first_cells(input: &mut Input, output: &mut Output) -> Result<()> {
    let size = input.size()?;
    let floor = input.grid(size, &[(b'.', true), (b'#', false)])?;
    let is_first = |pos| naive::distances(&floor, [pos]).into_keys().min() == Some(pos);
    output.line(size.positions().filter(|&pos| floor[pos] && is_first(pos)).count())
}

fn small_map(random: &mut Random) -> String {
    let size = random.size(8, 8);
    grids::with_size(&random.grid(size, ".#"))
}

fn scattered(rows: usize, cols: usize) -> String {
    grids::with_size(&Random::new(1).scatter(Size::new(rows, cols), ".#", 0.4))
}

/// A frame for each row. Every run shows the room that it is known to belong to so far.
fn draw(input: &mut Input) -> testkit::Result<Film> {
    let size = input.size()?;
    let floor = input.grid(size, &[(b'.', true), (b'#', false)])?;
    let mut film = Film::new(size)?;
    film.paint_all(|pos| if floor[pos] { Ink::Plain.tile('.') } else { Ink::Wall.tile('#') });
    let (mut rooms, mut runs) = (Rooms::default(), Vec::new());
    for (newest, cells) in (0..).zip(floor.rows()) {
        let before = rooms.count;
        rooms.add_row(cells);
        runs.extend(rooms.last_row.iter().map(|&run| (newest, run)));
        for &(row, run) in &runs {
            let ink = if row == newest { Ink::Marked } else { Ink::Done };
            let tile = ink.tile(rooms.root(run.id) + 1);
            for col in run.start..run.end {
                film.paint(Pos::new(row, col as i32), tile.clone());
            }
        }
        let new = rooms.last_row.len();
        film.frame([
            format!("row {}", newest + 1),
            format!("new runs: {new}"),
            format!("joins: {}", before + new - rooms.count),
            format!("rooms: {}", rooms.count),
            "one number, one room".into(),
        ])?;
    }
    Ok(film)
}
