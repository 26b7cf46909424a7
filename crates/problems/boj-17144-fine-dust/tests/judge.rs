use grid_io::{Grid, Input, Output, Pos, Result, Size};
use testkit::{Random, grids, naive};

fn main() {
    testkit::problem!()
        .random(|random| {
            let size = Size::new(random.int(6..=9), random.int(6..=9));
            let seconds = random.int(1..=12);
            room(random, size, seconds)
        })
        .reference(cell_by_cell)
        .survives_junk()
        .bench_with_reference("dusty-50", || large(1000))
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

fn room(random: &mut Random, size: Size, seconds: usize) -> String {
    let (upper, mut room) = (random.int(2..=size.rows - 4), random.numbers(size, 0..=1000));
    room[Pos::at(upper, 0)] = -1;
    room[Pos::at(upper + 1, 0)] = -1;
    format!("{} {} {seconds}\n{}", size.rows, size.cols, grids::text(&room, " "))
}

fn large(seconds: usize) -> String {
    room(&mut Random::new(1), Size::new(50, 50), seconds)
}
