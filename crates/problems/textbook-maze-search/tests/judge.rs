use grid_io::{Grid, Input, Output, Pos, Result};
use solution::{Cell, Search};
use testkit::{Film, Ink, Random, grids, naive};

testkit::solution!();

fn main() {
    testkit::problem!(solution)
        .exact()
        .random(small_maze)
        .reference(by_recursion)
        .beyond(&["edge-exit-waits-on-the-stack", "open-1000", "spiral-1000", "side/1000"])
        .survives_junk()
        .bench_with_reference("open-500", || from_corner(grids::open(500, '0')))
        .bench_with_reference("spiral-500", || from_corner(grids::spiral(500, ['0', '1'])))
        .bench_with_reference("open-1000", || from_corner(grids::open(1000, '0')))
        .bench_with_reference("spiral-1000", || from_corner(grids::spiral(1000, ['0', '1'])))
        .scaling("side", [250, 500, 1000], |side| from_corner(grids::open(side, '0')))
        .pictures(draw)
        .run();
}

/// With no stack of its own: a call lists its open neighbours, then visits them last to first.
fn by_recursion(input: &mut Input, output: &mut Output) -> Result<()> {
    fn escapes(maze: &mut Grid<u8>, pos: Pos, output: &mut Output) -> Result<bool> {
        output.line(format_args!("({}, {})", pos.row, pos.col))?;
        if std::mem::replace(&mut maze[pos], b'1') == b'x' {
            return Ok(true);
        }
        let open =
            naive::sides(pos).map(|next| maze.get(next).filter(|&&c| c != b'1').and(Some(next)));
        for next in open.into_iter().flatten().rev() {
            if escapes(maze, next, output)? {
                return Ok(true);
            }
        }
        Ok(false)
    }
    let size = input.size()?;
    let (mut maze, [entrance]) = input.marked_grid(size, &b"01ex".map(|c| (c, c)), ["e"])?;
    let verdict = if escapes(&mut maze, entrance, output)? { "Success" } else { "Fail" };
    output.line(format!("Maze Search {verdict}"))
}

fn small_maze(random: &mut Random) -> String {
    let size = random.size(12, 12);
    let entrance = random.pos(size);
    let symbols = random.pick(&["01", "0111111111x"]);
    let mut maze = random.grid(size, symbols);
    maze[entrance] = 'e';
    grids::with_size(&maze)
}

fn from_corner(mut maze: Grid<char>) -> String {
    maze[Pos::new(0, 0)] = 'e';
    grids::with_size(&maze)
}

fn draw(input: &mut Input) -> testkit::Result<Film> {
    let mut search = solution::read(input)?;
    let mut film = Film::new(search.maze.size())?;
    draw_state(&mut film, &search, None, "push the entrance")?;
    let mut current = None;
    while let Some(pos) = search.next() {
        current = Some(pos);
        draw_state(&mut film, &search, current, &format!("pop ({}, {})", pos.row, pos.col))?;
    }
    let verdict = if search.escaped { "Success" } else { "Fail" };
    draw_state(&mut film, &search, current, verdict).map(|()| film)
}

fn draw_state(
    film: &mut Film,
    search: &Search,
    current: Option<Pos>,
    action: &str,
) -> testkit::Result<()> {
    const SHOWN: usize = 8;
    let mut stacked = search.maze.map(|_| false);
    search.stack.iter().for_each(|&pos| stacked[pos] = true);
    film.paint_all(|pos| match search.maze[pos] {
        _ if Some(pos) == current => Ink::Active.tile('@'),
        Cell::Wall => Ink::Wall.tile('#'),
        Cell::Passed => Ink::Done.tile('o'),
        Cell::Exit if stacked[pos] => Ink::Marked.tile('X'),
        Cell::Exit => Ink::Plain.tile('x'),
        Cell::Path if stacked[pos] => Ink::Marked.tile('?'),
        Cell::Path => Ink::Plain.tile('.'),
    });
    let mut notes = vec![action.into(), "o passed  ? stacked".into(), String::new()];
    notes.push(format!("stack of {}, top first", search.stack.len()));
    notes.extend(
        search.stack.iter().rev().take(SHOWN).map(|pos| format!("| ({}, {})", pos.row, pos.col)),
    );
    if search.stack.len() > SHOWN {
        notes.push("| ...".into());
    }
    film.frame(notes)
}
