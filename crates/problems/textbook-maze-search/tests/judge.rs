use grid_io::{Grid, Input, Output, Pos, Result};
use testkit::{Random, grids, naive};

fn main() {
    testkit::problem!()
        .exact()
        .random(small_maze)
        .reference(by_recursion)
        .survives_junk()
        .bench_with_reference("open-1000", || from_corner(grids::open(1000, '0')))
        .bench_with_reference("spiral-1000", || from_corner(grids::spiral(1000, ['0', '1'])))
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
