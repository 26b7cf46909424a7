use grid_io::{Dir, Grid, Input, Pos, Size};
use solution::{Cell, Step};
use testkit::{Film, Ink, Random, grids};

testkit::solution!();
testkit::solution!(plain);

fn main() {
    testkit::problem!(solution)
        .random(walled_room)
        .random_beyond(any_room)
        .reference(plain::solve)
        .skip("plain", &["corridors-7x10000", "corridors-7x100000"])
        .beyond(&["edge-long-reverses", "edge-no-border-packed", "edge-shortcut-ends-beside-dirt"])
        .beyond(&["edge-one-cell", "edge-one-column", "edge-one-row"])
        .beyond(&["open-2000", "corridors-7x*", "corridors"])
        .survives_junk()
        .bench_with_reference("open-50", || open(50))
        .bench_with_reference("corridors-50", || from_corner(&corridors(50, 50)))
        .bench_with_reference("open-2000", || open(2000))
        .bench_with_reference("corridors-7x2000", || from_corner(&corridors(7, 2000)))
        .bench("corridors-7x10000", || from_corner(&corridors(7, 10_000)))
        .bench("corridors-7x100000", || from_corner(&corridors(7, 100_000)))
        .scaling("corridors", [500, 1000, 1500, 2000], |cols| from_corner(&corridors(7, cols)))
        .pictures(draw)
        .run();
}

fn walled_room(random: &mut Random) -> String {
    let most = random.pick(&[6, 10, 10, 48]);
    let inside = random.size(most, most);
    let (start, heading) = (random.pos(inside) + Pos::new(1, 1), random.int(0..=3));
    let mut room = random.grid(Size::new(inside.rows + 2, inside.cols + 2), "01");
    room.size().border().for_each(|pos| room[pos] = '1');
    room[start] = '0';
    text(&room, start, heading)
}

/// Of any size, and with no wall round it.
fn any_room(random: &mut Random) -> String {
    if random.chance(0.1) {
        return damaged_corridors(random);
    }
    let size = random.size(10, 10);
    let (start, heading) = (random.pos(size), random.int(0..=3));
    let mut room = random.grid(size, "01");
    room[start] = '0';
    text(&room, start, heading)
}

/// Only long, repeated reverses take the shortcuts. Turning the room tries them each way.
fn damaged_corridors(random: &mut Random) -> String {
    let mut room = corridors(random.int(7..=13), random.int(20..=150));
    for _ in 0..random.int(0..=3) {
        let pos = random.pos(room.size());
        room[pos] = random.pick(&['0', '1']);
    }
    let (mut start, turns) = (Pos::new(1, 1), random.int(0..=3));
    room[start] = '0';
    for _ in 0..turns {
        room = room.rotated();
        start = Pos::new(start.col, room.size().cols as i32 - 1 - start.row);
    }
    text(&room, start, (1 + turns) % 4)
}

/// The plain simulation's worst case. In each band of six rows the robot weaves east and leaves
/// single dirty cells beside a corridor. It then enters the corridor's middle, and reverses from
/// end to end for each of them.
fn corridors(rows: usize, cols: usize) -> Grid<char> {
    let half = ((cols - 10) / 8) as i32;
    let (middle, last) = (4 * half + 2, 8 * half + 7);
    let is_floor = |Pos { row, col }| {
        let beat = if col <= middle { col % 4 } else { (col - 1) % 4 };
        match row % 6 {
            _ if col > last => false,
            0 => beat != 3,
            1 => col == last || (col > 0 && col != middle && beat % 2 == 0),
            2 => col != last - 1,
            3 => col == 0 || col == middle || col == last,
            4 => col == 0 || col >= middle,
            _ => col == 0,
        }
    };
    let mut room = Grid::new(Size::new(rows, cols), '1');
    let whole_bands = Size::new((rows - 2).min((rows - 1) / 6 * 6), cols - 2);
    for pos in whole_bands.positions().filter(|&pos| is_floor(pos)) {
        room[pos + Pos::new(1, 1)] = '0';
    }
    room
}

fn open(side: usize) -> String {
    let mut room = grids::open(side, '0');
    room.size().border().for_each(|pos| room[pos] = '1');
    from_corner(&room)
}

fn from_corner(room: &Grid<char>) -> String {
    text(room, Pos::new(1, 1), 1)
}

fn text(room: &Grid<char>, start: Pos, heading: u8) -> String {
    let Size { rows, cols } = room.size();
    format!("{rows} {cols}\n{} {} {heading}\n{}", start.row, start.col, grids::text(room, " "))
}

fn draw(input: &mut Input) -> testkit::Result<Film> {
    let mut robot = solution::read(input)?;
    let mut film = Film::new(robot.room.size())?;
    film.paint_all(|pos| match robot.room[pos] {
        Cell::Wall => Ink::Wall.tile('#'),
        _ => Ink::Plain.tile('.'),
    });
    let mut pos = robot.pos;
    let mut tally = Tally { cleaned: 1, steps_back: 0 };
    draw_robot(&mut film, pos, robot.heading, "starts", &tally)?;
    while let Some(step) = robot.next() {
        // A reverse is one step of the solution, but a frame for each cell.
        while pos != robot.pos {
            let action = match step {
                Step::Advance => {
                    film.paint(pos, Ink::Done.tile('o'));
                    pos += robot.heading;
                    tally.cleaned += 1;
                    "cleans"
                }
                Step::Reverse => {
                    film.paint(pos, Ink::Marked.tile('='));
                    pos += robot.heading.back();
                    tally.steps_back += 1;
                    "reverses"
                }
            };
            draw_robot(&mut film, pos, robot.heading, action, &tally)?;
        }
    }
    draw_robot(&mut film, pos, robot.heading, "stops: wall behind", &tally)?;
    Ok(film)
}

struct Tally {
    cleaned: u32,
    steps_back: u32,
}

fn draw_robot(
    film: &mut Film,
    pos: Pos,
    heading: Dir,
    action: &str,
    tally: &Tally,
) -> testkit::Result<()> {
    film.paint(pos, Ink::Active.tile(['^', '>', 'v', '<'][heading as usize]));
    let counts = format!("cleaned    {}\nsteps back {}", tally.cleaned, tally.steps_back);
    film.frame(format!("{action}\n\n{counts}\n\n. dirty\no cleaned\n= reversed over").lines())
}
