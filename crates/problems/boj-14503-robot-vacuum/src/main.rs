//! # Robot Vacuum (Baekjoon 14503)
//!
//! The robot turns left until it faces dirty floor, and steps there. With no dirt beside it, it
//! reverses without turning, and it stops when that would hit a wall. Count the cells it cleans.
//!
//! Simulating that is linear but for the reverses, which can cross one long cleaned corridor
//! again and again. Dirt never comes back, so a cell that was reversed over once always will be.
//! Every 32nd cell along a reverse therefore remembers where it ended, and the next reverse jumps
//! from there: path compression, on so few cells that an ordinary room does not notice.
//!
//! Time: O(n log n) at worst for n cells. Memory: a byte a cell, and the shortcuts.
//! Limits: 100 million cells (the judge stops at 50 by 50). Outside the room counts as wall.

use grid_io::{Dir, Grid, Input, Output, Pos, Result};
use std::collections::HashMap;

const SHORTCUT_SPACING: i32 = 32;

#[derive(Clone, Copy, PartialEq)]
pub enum Cell {
    Dirty,
    Clean,
    Wall,
}

fn main() -> std::process::ExitCode {
    grid_io::run(solve)
}

pub fn solve(input: &mut Input, output: &mut Output) -> Result<()> {
    let advances = read(input)?.filter(|&step| step == Step::Advance).count();
    output.line(1 + advances)
}

pub fn read(input: &mut Input) -> Result<Robot> {
    let size = input.size()?;
    let place = input.place()?;
    let start = input.pos(size, 0)?;
    let heading = Dir::ALL[input.int::<usize>("a heading", 0..=3)?];
    let room = input.grid(size, &[(b'0', Cell::Dirty), (b'1', Cell::Wall)])?;
    if room[start] == Cell::Wall {
        return Err(place.error("the robot starts on a wall"));
    }
    Ok(Robot::new(room, start, heading))
}

#[derive(Clone, Copy, PartialEq)]
pub enum Step {
    /// One cell forwards, which is now clean.
    Advance,
    /// Straight back over cleaned floor, as far as dirt or a wall.
    Reverse,
}

/// The robot at work: an iterator over its steps.
pub struct Robot {
    pub room: Grid<Cell>,
    pub pos: Pos,
    pub heading: Dir,
    /// Where the last reverse over this cell, in this direction, ended.
    shortcuts: HashMap<(Pos, Dir), Pos>,
}

impl Iterator for Robot {
    type Item = Step;

    #[inline]
    fn next(&mut self) -> Option<Step> {
        let Some(heading) = self.turn_to_dirt() else { return self.reverse() };
        self.heading = heading;
        self.pos = self.pos + heading;
        self.room[self.pos] = Cell::Clean;
        Some(Step::Advance)
    }
}

impl Robot {
    fn new(mut room: Grid<Cell>, pos: Pos, heading: Dir) -> Self {
        room[pos] = Cell::Clean;
        Self { room, pos, heading, shortcuts: HashMap::new() }
    }

    fn cell(&self, dir: Dir) -> Cell {
        *self.room.get(self.pos + dir).unwrap_or(&Cell::Wall)
    }

    /// The turn comes before the look, so straight ahead is tried last.
    fn turn_to_dirt(&self) -> Option<Dir> {
        let ahead = self.heading;
        let turns = [ahead.left(), ahead.back(), ahead.right(), ahead];
        turns.into_iter().find(|&dir| self.cell(dir) == Cell::Dirty)
    }

    /// `None` if a wall is right behind, which stops the robot for good.
    fn reverse(&mut self) -> Option<Step> {
        let (start, back) = (self.pos, self.heading.back());
        let mut passed = Vec::new();
        while self.cell(back) != Cell::Wall && self.turn_to_dirt().is_none() {
            let key = (self.pos, back);
            // Row plus column changes by one with each step, whichever way the robot goes.
            if (self.pos.row + self.pos.col) % SHORTCUT_SPACING == 0 {
                passed.push(key);
                self.pos = self.shortcuts.get(&key).copied().unwrap_or(self.pos + back);
            } else {
                self.pos = self.pos + back;
            }
        }
        self.shortcuts.extend(passed.into_iter().map(|key| (key, self.pos)));
        (self.pos != start).then_some(Step::Reverse)
    }
}
