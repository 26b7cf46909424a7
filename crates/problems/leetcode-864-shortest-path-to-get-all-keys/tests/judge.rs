use grid_io::{Grid, Input, Output, Pos, Result, Size};
use testkit::{Random, grids, naive};

fn main() {
    testkit::problem!()
        .random(small_maze)
        .reference(every_order)
        .survives_junk()
        .bench_with_reference("one-far-key-30", || one_far_key(30))
        .run();
}

/// Tries every order of the keys, with a shortest walk from each to the next.
fn every_order(input: &mut Input, output: &mut Output) -> Result<()> {
    /// A key that is taken turns into floor, and so does its lock.
    fn fewest(maze: &Grid<u8>, from: Pos) -> Option<usize> {
        if !maze.cells().iter().any(u8::is_ascii_lowercase) {
            return Some(0);
        }
        let floor = maze.map(|&cell| cell != b'#' && !cell.is_ascii_uppercase());
        let reached = naive::distances(&floor, [from]);
        let keys = reached.iter().filter(|(&pos, _)| maze[pos].is_ascii_lowercase());
        let totals = keys.filter_map(|(&key, moves)| {
            let open = |&cell: &u8| if cell.eq_ignore_ascii_case(&maze[key]) { b'.' } else { cell };
            Some(moves + fewest(&maze.map(open), key)?)
        });
        totals.min()
    }
    let maze = Grid::from_rows(input.arg("grid")?.array(|row| Ok(row.quoted()?.into_bytes()))?);
    let start = maze.position(|&cell| cell == b'@').expect("the generator places a start");
    output.line(fewest(&maze, start).map_or(-1, |moves| moves as i64))
}

fn small_maze(random: &mut Random) -> String {
    let keys = random.int(1..=4);
    let size = Size::new(random.int(3..=6), random.int(3..=6));
    let mut maze = random.grid(size, "..#");
    let mut unused: Vec<Pos> = size.positions().collect();
    for symbol in "@aAbBcCdD".chars().take(1 + 2 * keys) {
        maze[unused.remove(random.int(0..=unused.len() - 1))] = symbol;
    }
    text(&maze)
}

/// Five keys lie near the start, and the sixth is in the far corner. So the search
/// covers nearly all of 32 copies of the maze before it has every key.
fn one_far_key(side: usize) -> String {
    let mut maze = grids::open(side, '.');
    for (col, symbol) in (0..).step_by(2).zip("@abcdeABCDEF".chars()) {
        maze[Pos::new(0, col)] = symbol;
    }
    maze[Pos::new(side as i32 - 1, side as i32 - 1)] = 'f';
    text(&maze)
}

fn text(maze: &Grid<char>) -> String {
    format!("{:?}\n", maze.rows().map(String::from_iter).collect::<Vec<_>>())
}
