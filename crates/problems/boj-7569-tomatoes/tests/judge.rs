use grid_io::{Grid, Input, Output, Pos, Result, Size};
use itertools::{Itertools, iproduct};
use testkit::{Random, grids};

fn main() {
    testkit::problem!()
        .random(small_stack)
        .reference(pair_by_pair)
        .survives_junk()
        .bench("from-a-corner-100", || from_a_corner(100))
        .bench("one-corridor-100", one_corridor)
        .scaling("side", [20, 40, 80], from_a_corner)
        .run();
}

/// Each day, compares every unripe tomato with every ripe one.
fn pair_by_pair(input: &mut Input, output: &mut Output) -> Result<()> {
    let (cols, rows, layers): (i32, i32, i32) = input.read()?;
    let cells: Vec<i8> = input.vec((cols * rows * layers) as usize)?;
    let places = |wanted| {
        let all = iproduct!(0..layers, 0..rows, 0..cols).zip(&cells);
        all.filter(|&(_, &cell)| cell == wanted).map(|(place, _)| place).collect_vec()
    };
    let (mut ripe, mut unripe) = (places(1), places(0));
    for day in 0..=cells.len() {
        if unripe.is_empty() {
            return output.int(day);
        }
        let (ripened, rest): (Vec<_>, _) = unripe.iter().partition(|&&(x, y, z)| {
            ripe.iter().any(|&(a, b, c)| (a - x).abs() + (b - y).abs() + (c - z).abs() == 1)
        });
        ripe.extend(ripened);
        unripe = rest;
    }
    output.int(-1)
}

fn small_stack(random: &mut Random) -> String {
    let (cols, rows, layers) = (random.int(2..=4), random.int(2..=4), random.int(1..=4));
    let choices = [0, 0, 0, 0, 0, 0, -1, -1, 1];
    let cells = Grid::from_fn(Size::new(rows * layers, cols), |_| random.pick(&choices));
    format!("{cols} {rows} {layers}\n{}", grids::text(&cells, " "))
}

fn from_a_corner(side: usize) -> String {
    let mut cells = Grid::new(Size::new(side * side, side), 0);
    cells[Pos::new(0, 0)] = 1;
    format!("{side} {side} {side}\n{}", grids::text(&cells, " "))
}

/// It winds along every other row of every other tray, and takes 252,498 days to ripen. So a
/// solution that scans the box each day is too slow.
fn one_corridor() -> String {
    let mut cells = Grid::from_fn(Size::new(100 * 100, 100), |Pos { row, col }| {
        let (layer, row) = (row / 100, row % 100);
        let is_corridor = match (layer % 4, row % 4) {
            _ if layer == 99 || row == 99 => false,
            (1, _) => (row, col) == (98, 0),
            (3, _) => (row, col) == (0, 0),
            (_, 1) => col == 99,
            (_, 3) => col == 0,
            _ => true,
        };
        if is_corridor { 0 } else { -1 }
    });
    cells[Pos::new(0, 0)] = 1;
    format!("100 100 100\n{}", grids::text(&cells, " "))
}
