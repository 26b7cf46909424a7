//! # Rolling the Dice (Baekjoon 14499)
//!
//! Print a die's top face as it rolls over a map and trades digits with the cells.
//!
//! The hard part is to keep track of the faces. Do not number them: store what is on top, what is
//! at the bottom, and what points in each direction. A roll then moves four values round a ring,
//! and it is the same ring for every direction. The top comes to the front, the front goes to the
//! bottom, the bottom goes to the back, and the back comes to the top.
//!
//! Time: O(rows · cols + k) for k commands. Memory: the same.
//! Limits: sides up to 1000 and a million commands (the judge stops at 20 and 1000).
//!
//! Practise next: Robot Vacuum (Baekjoon 14503), then Snake (Baekjoon 3190).

use grid_io::{Dir, Grid, Input, Output, Pos, Result, Size};

const COMMANDS: [Dir; 4] = [Dir::East, Dir::West, Dir::North, Dir::South];

fn main() -> std::process::ExitCode {
    grid_io::run(solve)
}

pub fn solve(input: &mut Input, output: &mut Output) -> Result<()> {
    let size = Size::new(input.int("N", 1..=1000)?, input.int("M", 1..=1000)?);
    let place = input.place()?;
    let start = input.pos(size, 0)?;
    let count = input.int("K", 1..=1_000_000)?;
    let map = input.grid_of(size, |input| input.int("a digit", 0..=9))?;
    if map[start] != 0 {
        return Err(place.error("the die must start on a 0"));
    }
    let read_command = |input: &mut Input| Ok(COMMANDS[input.int("a command", 1..=4usize)? - 1]);
    let commands = input.list(count, read_command)?;
    top_faces(map, start, &commands).iter().try_for_each(|top| output.int(top))
}

#[derive(Default)]
struct Die {
    top: u8,
    bottom: u8,
    /// By the direction in which they point.
    sides: [u8; 4],
}

impl Die {
    fn roll(&mut self, dir: Dir) {
        let (front, back) = (dir as usize, dir.back() as usize);
        (self.sides[front], self.bottom, self.sides[back], self.top) =
            (self.top, self.sides[front], self.bottom, self.sides[back]);
    }
}

fn top_faces(mut map: Grid<u8>, mut pos: Pos, commands: &[Dir]) -> Vec<u8> {
    let (mut die, mut tops) = (Die::default(), Vec::new());
    for &dir in commands {
        let Some(cell) = map.get_mut(pos + dir) else { continue };
        pos += dir;
        die.roll(dir);
        if *cell == 0 {
            *cell = die.bottom;
        } else {
            die.bottom = *cell;
            *cell = 0;
        }
        tops.push(die.top);
    }
    tops
}
