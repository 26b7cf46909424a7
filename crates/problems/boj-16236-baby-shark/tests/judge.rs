use grid_io::{Grid, Input, Output, Pos, Result, Size};
use testkit::{Random, grids, naive};

fn main() {
    testkit::problem!()
        .random(small_sea)
        .reference(second_by_second)
        .beyond(&["side/40"])
        .survives_junk()
        .bench_with_reference("full-20", || full(20))
        .bench_with_reference("every-size-20", || {
            let sea = Random::new(1).scatter(Size::new(20, 20), "0111223456", 0.9);
            text(sea, Pos::new(19, 19))
        })
        .bench_with_reference("winding-20", winding)
        .scaling("side", [10, 20, 40], full)
        .run();
}

/// Grows the area that the shark can reach, and scans it in reading order each second.
fn second_by_second(input: &mut Input, output: &mut Output) -> Result<()> {
    let side = input.read()?;
    let mut sea = input.grid_of(Size::new(side, side), Input::read::<usize>)?;
    let mut area = sea.map(|&cell| cell == 9);
    sea = sea.map(|&cell| cell % 9);
    let (mut size, mut hunger, mut last_meal, mut second) = (2, 2, 0, 0);
    while second - last_meal < side * side {
        second += 1;
        let is_near = |pos| naive::sides(pos).iter().any(|&side| area.get(side) == Some(&true));
        area = Grid::from_fn(sea.size(), |pos| area[pos] || (sea[pos] <= size && is_near(pos)));
        let meal = sea.size().positions().find(|&pos| area[pos] && (1..size).contains(&sea[pos]));
        if let Some(meal) = meal {
            (sea[meal], last_meal) = (0, second);
            area = Grid::from_fn(sea.size(), |pos| pos == meal);
            (size, hunger) = if hunger == 1 { (size + 1, size + 1) } else { (size, hunger - 1) };
        }
    }
    output.int(last_meal)
}

fn small_sea(random: &mut Random) -> String {
    let (side, density) = (random.int(2..=8), random.pick(&[0.2, 0.5, 0.9]));
    let sea = random.scatter(Size::new(side, side), "01111223456", density);
    let shark = random.pos(sea.size());
    text(sea, shark)
}

fn full(side: usize) -> String {
    text(grids::open(side, '1'), Pos::at(side / 2, side / 2))
}

/// The shark swims a corridor from end to end, grows there, and comes all the way back.
fn winding() -> String {
    let mut sea = grids::serpentine(20, ['0', '6']);
    sea[Pos::new(0, 0)] = '2';
    sea[Pos::new(18, 0)] = '1';
    sea[Pos::new(19, 0)] = '1';
    text(sea, Pos::new(0, 1))
}

fn text(mut sea: Grid<char>, shark: Pos) -> String {
    sea[shark] = '9';
    format!("{}\n{}", sea.size().rows, grids::text(&sea, " "))
}
