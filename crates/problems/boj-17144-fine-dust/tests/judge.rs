use grid_io::{Grid, Input, Output, Pos, Result, Size};
use testkit::{Random, grids, naive};

fn main() {
    testkit::problem!()
        .random(small_room)
        .reference(cell_by_cell)
        .survives_junk()
        .bench_with_reference("dusty-50", || large(1000))
        .bench_with_reference("full-50", || text(Grid::new(Size::new(50, 50), 1000), 46, 1))
        .bench_with_reference("tall-50", || text(Grid::new(Size::new(50, 6), 1000), 2, 1000))
        .bench_with_reference("wide-50", || text(Grid::new(Size::new(6, 50), 1000), 2, 1000))
        .scaling("seconds", [100, 200, 400], large)
        .run();
}

/// Each cell works out where its own dust comes from.
fn cell_by_cell(input: &mut Input, output: &mut Output) -> Result<()> {
    let (size, seconds) = (input.size()?, input.read()?);
    let mut room = input.grid_of(size, Input::read::<i32>)?;
    let upper = room.position(|&cell| cell < 0).expect("there is a purifier").row;
    for _ in 0..seconds {
        let spread = Grid::from_fn(size, |pos| {
            let beside = naive::sides(pos).into_iter().filter_map(|side| room.get(side));
            let gain = beside.filter(|&&cell| cell >= 0).map(|cell| cell / 5 - room[pos] / 5);
            if room[pos] < 0 { -1 } else { room[pos] + gain.sum::<i32>() }
        });
        room = Grid::from_fn(size, |pos| match spread[pos] {
            -1 => -1,
            _ => spread[upwind(pos, upper, size.last())].max(0),
        });
    }
    output.int(room.cells().iter().sum::<i32>() + 2)
}

fn upwind(Pos { row, col }: Pos, upper: i32, last: Pos) -> Pos {
    let outwards = if row <= upper { -1 } else { 1 };
    if row == upper || row == upper + 1 {
        Pos::new(row, col - 1)
    } else if col == last.col {
        Pos::new(row - outwards, col)
    } else if row == 0 || row == last.row {
        Pos::new(row, col + 1)
    } else if col == 0 {
        Pos::new(row + outwards, col)
    } else {
        Pos::new(row, col)
    }
}

/// Amounts below 5 do not spread. With those, the total can stand still and then fall again.
fn small_room(random: &mut Random) -> String {
    let size = Size::new(random.int(6..=12), random.int(6..=12));
    let (longest, most) = (random.pick(&[5, 20, 100]), random.pick(&[4, 12, 1000, 1000]));
    let (seconds, upper) = (random.int(1..=longest), random.int(2..=size.rows - 4));
    let dusty = random.pick(&[0.1, 1.0]);
    let dust = Grid::from_fn(size, |_| if random.chance(dusty) { random.int(0..=most) } else { 0 });
    text(dust, upper, seconds)
}

fn large(seconds: usize) -> String {
    let mut random = Random::new(1);
    let upper = random.int(2..=46);
    text(random.numbers(Size::new(50, 50), 0..=1000), upper, seconds)
}

/// Puts the purifier's upper cell in the row `upper`, counted from 0.
fn text(mut room: Grid<i32>, upper: usize, seconds: usize) -> String {
    room[Pos::at(upper, 0)] = -1;
    room[Pos::at(upper + 1, 0)] = -1;
    let Size { rows, cols } = room.size();
    format!("{rows} {cols} {seconds}\n{}", grids::text(&room, " "))
}
