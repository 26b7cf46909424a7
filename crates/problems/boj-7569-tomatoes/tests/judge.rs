use grid_io::{Grid, Input, Output, Pos, Result, Size};
use itertools::iproduct;
use std::collections::BTreeMap;
use testkit::{Random, grids, naive};

fn main() {
    testkit::problem!()
        .random(small_stack)
        .reference(by_distances)
        .survives_junk()
        .bench("from-a-corner-100", || from_a_corner(100))
        .bench_with_reference("one-corridor-100", one_corridor)
        .bench("nearly-ripe-100", nearly_ripe)
        .scaling("side", [20, 40, 80], from_a_corner)
        .run();
}

/// A tomato ripens on the day that is its distance from the nearest ripe one.
fn by_distances(input: &mut Input, output: &mut Output) -> Result<()> {
    let (cols, rows, layers): (i32, i32, i32) = input.read()?;
    let cells: Vec<i8> = input.vec((cols * rows * layers) as usize)?;
    let places = iproduct!(0..layers, 0..rows, 0..cols);
    let tomatoes: BTreeMap<_, _> = places.zip(cells).filter(|&(_, cell)| cell >= 0).collect();
    let ripe = tomatoes.keys().copied().filter(|place| tomatoes[place] == 1);
    let days = naive::cheapest(ripe, |(z, y, x)| {
        let beside = [-1, 1].map(|step| [(z + step, y, x), (z, y + step, x), (z, y, x + step)]);
        let beside = beside.into_iter().flatten();
        beside.filter(|next| tomatoes.contains_key(next)).map(|next| (next, 1)).collect()
    });
    match days.values().max() {
        Some(last) if days.len() == tomatoes.len() => output.line(last),
        _ => output.int(-1),
    }
}

fn small_stack(random: &mut Random) -> String {
    let (cols, rows, layers) = (random.int(2..=6), random.int(2..=6), random.int(1..=5));
    let size = Size::new(rows * layers, cols);
    let (empty, ripe) = (random.pick(&[0.0, 0.1, 0.3, 0.6]), random.pick(&[0.0, 0.05, 0.2, 1.0]));
    let mut cell = || if random.chance(empty) { -1 } else { i32::from(random.chance(ripe)) };
    let mut cells = Grid::from_fn(size, |_| cell());
    cells[random.pos(size)] = random.pick(&[1, 1, 1, 0]);
    format!("{cols} {rows} {layers}\n{}", grids::text(&cells, " "))
}

fn from_a_corner(side: usize) -> String {
    let mut cells = Grid::new(Size::new(side * side, side), 0);
    cells[Pos::new(0, 0)] = 1;
    format!("{side} {side} {side}\n{}", grids::text(&cells, " "))
}

/// Only the lowest tray is unripe, so nearly a million starts wait in the queue together.
fn nearly_ripe() -> String {
    let cells = Grid::from_fn(Size::new(100 * 100, 100), |pos| i32::from(pos.row >= 100));
    format!("100 100 100\n{}", grids::text(&cells, " "))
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
