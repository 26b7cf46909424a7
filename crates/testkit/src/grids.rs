//! The usual hard shapes, and grids as judges write them.
//!
//! ```
//! use testkit::grids;
//!
//! assert_eq!(grids::with_size(&grids::serpentine(3, ['.', '#'])), "3 3\n...\n##.\n...\n");
//! assert_eq!(grids::text(&grids::checkerboard(2, ['0', '1']), " "), "0 1\n1 0\n");
//! assert_eq!(grids::text(&grids::spiral(5, ['.', '#']), ""), ".....\n####.\n...#.\n.###.\n.....\n");
//! ```

use grid_io::{Grid, Pos, Size};

/// A square of `floor`.
pub fn open(side: usize, floor: char) -> Grid<char> {
    Grid::new(Size::new(side, side), floor)
}

/// Floor cells that touch only at their corners.
pub fn checkerboard(side: usize, symbols: [char; 2]) -> Grid<char> {
    square(side, symbols, |Pos { row, col }| (row + col) % 2 == 1)
}

/// One corridor from the top-left corner, along every other row and turning at alternate ends.
pub fn serpentine(side: usize, symbols: [char; 2]) -> Grid<char> {
    let gap = |row| if row % 4 == 1 { side as i32 - 1 } else { 0 };
    square(side, symbols, |Pos { row, col }| row % 2 == 1 && col != gap(row))
}

/// One corridor from the top-left corner, winding clockwise to the middle.
pub fn spiral(side: usize, symbols: [char; 2]) -> Grid<char> {
    let last = side as i32 - 1;
    square(side, symbols, |Pos { row, col }| {
        // Rings of floor and wall alternate, and swap just below each ring's first corner.
        let ring = row.min(col).min(last - row).min(last - col);
        (ring % 2 == 1) != (col == ring && row == ring + 1)
    })
}

fn square(side: usize, [floor, wall]: [char; 2], is_wall: impl Fn(Pos) -> bool) -> Grid<char> {
    let size = Size::new(side, side);
    Grid::from_cells(
        size,
        size.positions().map(|pos| if is_wall(pos) { wall } else { floor }).collect(),
    )
}

/// A line for each row, with `separator` between its cells.
pub fn text(grid: &Grid<char>, separator: &str) -> String {
    let mut text = String::new();
    for row in grid.cells().chunks(grid.size().cols) {
        for &cell in row {
            text.push(cell);
            text += separator;
        }
        text.truncate(text.len() - separator.len());
        text.push('\n');
    }
    text
}

/// The line `rows cols`, then the packed rows.
pub fn with_size(grid: &Grid<char>) -> String {
    let Size { rows, cols } = grid.size();
    format!("{rows} {cols}\n{}", text(grid, ""))
}
