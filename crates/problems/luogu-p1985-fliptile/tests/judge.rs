use grid_io::{Grid, Input, Output, Pos, Result, Size};
use testkit::{Film, Ink, Random, grids, naive};

testkit::solution!();

fn main() {
    testkit::problem!(solution)
        .random(small_grid)
        .reference(decide_cell_by_cell)
        .survives_junk()
        .bench_with_reference("all-set-15", || grids::with_size(&Grid::new(Size::new(15, 15), 1)))
        // At this size, 16 plans clear any grid that can be cleared.
        .bench_with_reference("pressed-14", || {
            grids::with_size(&pressed(&mut Random::new(1), Size::new(14, 14)))
        })
        .bench_with_reference("impossible-14", || {
            grids::with_size(&Random::new(1).numbers(Size::new(14, 14), 0..=1))
        })
        .pictures(draw)
        .run();
}

fn press(tiles: &mut Grid<u32>, pos: Pos) {
    for flipped in naive::sides(pos).into_iter().chain([pos]) {
        if let Some(tile) = tiles.get_mut(flipped) {
            *tile ^= 1;
        }
    }
}

/// Tries both choices in each cell, and gives up only when a 1 is out of reach.
fn decide_cell_by_cell(input: &mut Input, output: &mut Output) -> Result<()> {
    fn list(tiles: &mut Grid<u32>, cells: &[Pos], plan: &mut Grid<u32>, all: &mut Vec<Grid<u32>>) {
        let Some((&pos, rest)) = cells.split_first() else {
            if !tiles.cells().contains(&1) {
                all.push(plan.clone());
            }
            return;
        };
        for _ in 0..2 {
            if tiles.get(pos - Pos::new(1, 0)) != Some(&1) {
                list(tiles, rest, plan, all);
            }
            press(tiles, pos);
            plan[pos] ^= 1;
        }
    }
    let size = input.size()?;
    let mut tiles = input.grid_of(size, Input::read)?;
    let (cells, mut plans) = (Vec::from_iter(size.positions()), Vec::new());
    list(&mut tiles, &cells, &mut Grid::new(size, 0), &mut plans);
    match plans.iter().min_by_key(|plan| (plan.cells().iter().sum::<u32>(), plan.cells())) {
        Some(best) => output.grid(best, " "),
        None => output.line("IMPOSSIBLE"),
    }
}

/// Most sizes have just one plan for each grid, so half the grids get a size that has several.
fn small_grid(random: &mut Random) -> String {
    let mut size = random.size(7, 7);
    if random.chance(0.5) {
        let (rows, cols) = random.pick(&[(1, 2), (2, 3), (3, 5), (4, 4), (5, 5), (7, 5), (9, 9)]);
        size = random.pick(&[Size::new(rows, cols), Size::new(cols, rows)]);
    }
    let tiles =
        if random.chance(0.7) { pressed(random, size) } else { random.numbers(size, 0..=1) };
    grids::with_size(&tiles)
}

/// A grid that can be cleared.
fn pressed(random: &mut Random, size: Size) -> Grid<u32> {
    let mut tiles = Grid::new(size, 0);
    size.positions().filter(|_| random.chance(0.5)).for_each(|pos| press(&mut tiles, pos));
    tiles
}

/// The best plan, a press at a time.
fn draw(input: &mut Input) -> testkit::Result<Film> {
    const KEY: &str = "[ ] pressed";
    let mut tiles = solution::read(input)?;
    let mut film = Film::new(tiles.size())?;
    let plan = solution::best_plan(&tiles);
    let presses = plan.iter().flat_map(Grid::iter).filter(|&(_, &count)| count == 1);
    let mut done = Vec::new();
    let mut frame = |tiles: &Grid<u32>, done: &[Pos], event: &str| {
        film.paint_all(|pos| match (tiles[pos], done.contains(&pos)) {
            (tile, true) if done.last() == Some(&pos) => Ink::Active.tile(format!("[{tile}]")),
            (0, true) => Ink::Done.tile("[0]"),
            (_, true) => Ink::Marked.tile("[1]"),
            (0, false) => Ink::Plain.tile(0),
            (_, false) => Ink::Marked.tile(1),
        });
        film.frame([event, "", KEY])
    };
    frame(&tiles, &done, if plan.is_some() { "the start" } else { "no plan works" })?;
    for (pos, _) in presses {
        press(&mut tiles, pos);
        done.push(pos);
        let reason =
            if pos.row == 0 { "a choice in the first row" } else { "forced by a 1 above it" };
        frame(&tiles, &done, reason)?;
    }
    Ok(film)
}
