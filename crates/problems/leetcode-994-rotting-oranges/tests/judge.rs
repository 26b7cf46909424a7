use grid_io::{Grid, Input, Output, Pos, Result, Size};
use solution::{FRESH, ROTTEN};
use testkit::{Film, Ink, Random, grids, naive};

testkit::solution!();

fn main() {
    testkit::problem!(solution)
        .random(any_box)
        .reference(scan_each_minute)
        .beyond(&["edge-named-arguments", "side"])
        .survives_junk()
        .bench_with_reference("from-a-corner-10", || from_a_corner(10))
        .scaling("side", [100, 200, 400], from_a_corner)
        .pictures(draw)
        .run();
}

fn scan_each_minute(input: &mut Input, output: &mut Output) -> Result<()> {
    let mut now = grids::read_numbers(input)?;
    for minute in 0..=now.cells().len() {
        if !now.cells().contains(&1) {
            return output.int(minute);
        }
        let touches_rot = |pos| naive::sides(pos).iter().any(|&side| now.get(side) == Some(&2));
        now =
            Grid::from_fn(
                now.size(),
                |pos| if now[pos] == 1 && touches_rot(pos) { 2 } else { now[pos] },
            );
    }
    output.int(-1)
}

/// With few rotten oranges, so that the rot has far to go.
fn any_box(random: &mut Random) -> String {
    let (size, gaps) = (random.size(10, 10), random.pick(&[0.0, 0.1, 0.2, 0.3, 0.9]));
    let mut oranges = Grid::from_fn(size, |_| if random.chance(gaps) { 0 } else { FRESH });
    for _ in 0..random.pick(&[0, 1, 1, 2, 2, 3, 5, 20]) {
        oranges[random.pos(size)] = ROTTEN;
    }
    grids::json(&oranges) + "\n"
}

fn from_a_corner(side: usize) -> String {
    let mut oranges = Grid::new(Size::new(side, side), FRESH);
    oranges[Pos::new(0, 0)] = ROTTEN;
    grids::json(&oranges) + "\n"
}

fn draw(input: &mut Input) -> testkit::Result<Film> {
    let mut oranges = grids::read_numbers(input)?;
    let mut film = Film::new(oranges.size())?;
    let (mut newest, mut minute) = (solution::all_rotten(&oranges), 0);
    while minute == 0 || !newest.is_empty() {
        film.paint_all(|pos| match oranges[pos] {
            FRESH => Ink::Marked.tile('o'),
            ROTTEN => Ink::Wall.tile('x'),
            _ => Ink::Plain.tile('.'),
        });
        newest.iter().for_each(|&pos| film.paint(pos, Ink::Active.tile('X')));
        film.frame([&format!("minute {minute}"), "", "o fresh", "X just rotted"])?;
        newest = solution::spread(&mut oranges, &newest);
        minute += 1;
    }
    Ok(film)
}
