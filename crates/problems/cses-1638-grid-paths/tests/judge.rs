use grid_io::{Dir, Grid, Input, Output, Pos, Result, Size};
use testkit::{Film, Ink, Random, grids};

testkit::solution!();

fn main() {
    testkit::problem!(solution)
        .random(small_grid)
        .reference(path_by_path)
        .survives_junk()
        .bench("open-1000", || text(&grids::open(1000, '.')))
        .bench("random-1000", || text(&Random::new(1).scatter(Size::new(1000, 1000), ".*", 0.5)))
        .bench("few-traps-1000", few_traps)
        .bench("cut-in-two-1000", cut_in_two)
        .pictures(draw)
        .run();
}

/// Walks every path.
fn path_by_path(input: &mut Input, output: &mut Output) -> Result<()> {
    fn count(free: &Grid<bool>, row: i32, col: i32) -> u32 {
        let last = free.size().rows as i32 - 1;
        if free.get(Pos::new(row, col)) != Some(&true) {
            0
        } else if row == last && col == last {
            1
        } else {
            count(free, row + 1, col) + count(free, row, col + 1)
        }
    }
    output.line(count(&solution::read(input)?, 0, 0))
}

/// Traps are few, or hardly any grid would have a path.
fn small_grid(random: &mut Random) -> String {
    let n = random.int(1..=9);
    text(&random.grid(Size::new(n, n), "..*"))
}

fn few_traps() -> String {
    text(&Random::new(1).scatter(Size::new(1000, 1000), ".*", 0.05))
}

/// Countless paths from either corner all end at a line of traps. A memo that takes a count of 0
/// for "not known yet" walks every one of them.
fn cut_in_two() -> String {
    let cell = |Pos { row, col }| if row + col == 999 { '*' } else { '.' };
    text(&Grid::from_fn(Size::new(1000, 1000), cell))
}

fn text(grid: &Grid<char>) -> String {
    format!("{}\n{}", grid.size().rows, grids::text(grid, ""))
}

/// The table as it fills, with the two cells that each count is the sum of.
fn draw(input: &mut Input) -> testkit::Result<Film> {
    let free = solution::read(input)?;
    let mut film = Film::new(free.size())?;
    let paths = solution::count_paths(&free);
    film.paint_all(|pos| if free[pos] { Ink::Plain.tile('.') } else { Ink::Wall.tile('*') });
    let paint = |film: &mut Film, cells: &[Pos], ink: Ink| {
        for &pos in cells.iter().filter(|&&pos| free.get(pos) == Some(&true)) {
            film.paint(pos, ink.tile(paths[pos]));
        }
    };
    for pos in free.size().positions().filter(|&pos| free[pos]) {
        let [above, left] = [pos + Dir::North, pos + Dir::West];
        paint(&mut film, &[above, left], Ink::Marked);
        paint(&mut film, &[pos], Ink::Active);
        if pos == Pos::new(0, 0) {
            film.frame(["the start has one path"])?;
        } else {
            film.frame([
                format!("from above     {}", paths.get(above).unwrap_or(&0)),
                format!("from the left  {}", paths.get(left).unwrap_or(&0)),
                format!("paths to here  {}", paths[pos]),
            ])?;
        }
        paint(&mut film, &[above, left, pos], Ink::Done);
    }
    film.frame([format!("paths to the goal  {}", paths.cells()[paths.cells().len() - 1])])?;
    Ok(film)
}
