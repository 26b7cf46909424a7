use grid_io::{Grid, Input, Output, Pos, Result, Size};
use testkit::{Random, grids, naive};

fn main() {
    testkit::problem!()
        .random(small_rooms)
        .reference(move_by_move)
        .survives_junk()
        // The statement does not limit the number of rooms.
        .bench("100-open-rooms", || largest_room().repeat(100) + "0 0\n")
        .run();
}

/// One search over the robot's cell and the set of cells still dirty.
fn move_by_move(input: &mut Input, output: &mut Output) -> Result<()> {
    while let (cols @ 1.., rows) = (input.int("w", ..)?, input.int("h", ..)?) {
        let legend = b".*xo".map(|symbol| (symbol, symbol));
        let (room, [robot]) = input.marked_grid(Size::new(rows, cols), &legend, ["o"])?;
        let bit = |pos: Pos| u64::from(room[pos] == b'*') << (pos.row * cols as i32 + pos.col);
        let all_dirt: u64 = room.size().positions().map(bit).sum();
        let moves = naive::cheapest([(robot, all_dirt)], |(pos, dirt)| {
            let open = naive::sides(pos)
                .into_iter()
                .filter(|&next| room.get(next).is_some_and(|&cell| cell != b'x'));
            open.map(|next| ((next, dirt & !bit(next)), 1)).collect()
        });
        let finished = moves.iter().filter(|((_, dirt), _)| *dirt == 0);
        output.line(finished.map(|(_, &moves)| moves as i64).min().unwrap_or(-1))?;
    }
    Ok(())
}

fn small_rooms(random: &mut Random) -> String {
    let mut rooms = String::new();
    for _ in 0..random.int(1..=2) {
        let (size, dirty) = (random.size(5, 5), random.int(0..=5));
        let mut room = random.grid(size, ".x");
        for _ in 0..dirty {
            room[random.pos(size)] = '*';
        }
        room[random.pos(size)] = 'o';
        rooms += &text(&room);
    }
    rooms + "0 0\n"
}

fn largest_room() -> String {
    let mut room = grids::open(20, '.');
    for i in 0..10 {
        room[Pos::new(2 * i + 1, 7 * i % 20)] = '*';
    }
    room[Pos::new(0, 0)] = 'o';
    text(&room)
}

fn text(room: &Grid<char>) -> String {
    format!("{} {}\n{}", room.size().cols, room.size().rows, grids::text(room, ""))
}
