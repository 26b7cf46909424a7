use grid_io::{Dir, Input, Output, Pos, Result, Size};
use itertools::Itertools;
use solution::Cell;
use testkit::{Film, Ink, Random};

testkit::solution!();

fn main() {
    testkit::problem!(solution)
        .random(small_game)
        .reference(from_the_trail)
        .beyond(&["turns"])
        .survives_junk()
        .bench_with_reference("laps-100", || laps(100, 99, 100))
        .bench_with_reference("longest-snake-100", longest_snake)
        .scaling("turns", [5_000, 20_000, 80_000], |turns| laps(10, 9, turns))
        .pictures(draw)
        .run();
}

/// With no board: the snake is the newest part of its head's trail.
fn from_the_trail(input: &mut Input, output: &mut Output) -> Result<()> {
    let (side, count): (i32, usize) = input.read()?;
    let mut apples: Vec<(i32, i32)> = input.vec(count)?;
    let count = input.read()?;
    let turns: Vec<(usize, char)> = input.vec(count)?;
    let (mut trail, mut step, mut length) = (vec![(1, 1)], (0, 1), 1);
    loop {
        let second = trail.len();
        let head = (trail[second - 1].0 + step.0, trail[second - 1].1 + step.1);
        let is_inside = (1..=side).contains(&head.0) && (1..=side).contains(&head.1);
        if !is_inside || trail[second - length..].contains(&head) {
            return output.int(second);
        }
        trail.push(head);
        length += usize::from(apples.contains(&head));
        apples.retain(|&apple| apple != head);
        if turns.contains(&(second, 'L')) {
            step = (-step.1, step.0);
        } else if turns.contains(&(second, 'D')) {
            step = (step.1, -step.0);
        }
    }
}

/// The turns mostly keep the snake on the board, so that it lives long enough to meet itself.
fn small_game(random: &mut Random) -> String {
    let side = random.int(2..=7);
    let map = random.grid(Size::new(side, side), ".a");
    let apples = map.size().positions().skip(1).filter(|&pos| map[pos] == 'a').collect_vec();
    let (mut head, mut heading) = (Pos::new(0, 0), Dir::East);
    let mut turns = Vec::new();
    for second in 1..=random.int(1..=60) {
        head += heading;
        let (letter, turned) = random.pick(&[('D', heading.right()), ('L', heading.left())]);
        let is_open = |dir: Dir| map.size().contains(head + dir);
        if !is_open(heading) && !is_open(turned) && random.chance(0.9) {
            turns.push((second, if letter == 'D' { 'L' } else { 'D' }));
            heading = turned.back();
        } else if !is_open(heading) || (is_open(turned) && random.chance(0.5)) {
            turns.push((second, letter));
            heading = turned;
        }
    }
    if turns.is_empty() {
        turns.push((random.int(1..=10_000), 'L'));
    }
    text(side, &apples, &turns)
}

/// On the largest board, with legs of 99 and 100 turns, this is the longest game.
fn laps(side: usize, leg: usize, turns: usize) -> String {
    let turns = (1..=turns).map(|turn| (turn * leg, 'D')).collect_vec();
    text(side, &[Pos::new(0, 1), Pos::new(0, 2)], &turns)
}

/// It grows to 101 cells on a ring of 102, so its head follows just behind its tail.
fn longest_snake() -> String {
    let apples = Size::new(26, 27).border().filter(|pos| pos.col > 0 || pos.row > 1).collect_vec();
    let turns = (1..=100).map(|turn| (turn / 2 * 51 + turn % 2 * 26, 'D')).collect_vec();
    text(100, &apples, &turns)
}

fn text(side: usize, apples: &[Pos], turns: &[(usize, char)]) -> String {
    let apple_lines =
        apples.iter().map(|pos| format!("{} {}\n", pos.row + 1, pos.col + 1)).join("");
    let turn_lines = turns.iter().map(|(second, letter)| format!("{second} {letter}\n")).join("");
    format!("{side}\n{}\n{apple_lines}{}\n{turn_lines}", apples.len(), turns.len())
}

fn draw(input: &mut Input) -> testkit::Result<Film> {
    let mut game = solution::read(input)?;
    let mut film = Film::new(game.board.size())?;
    loop {
        film.paint_all(|pos| match game.board[pos] {
            _ if pos == game.snake[0] => {
                Ink::Active.tile(['^', '>', 'v', '<'][game.heading as usize])
            }
            Cell::Snake => Ink::Done.tile('o'),
            Cell::Apple => Ink::Marked.tile('*'),
            Cell::Empty => Ink::Plain.tile('.'),
        });
        film.frame([format!("second {}", game.second), format!("length {}", game.snake.len())])?;
        if !game.advance() {
            film.frame([format!("second {}", game.second), "it crashes".into()])?;
            return Ok(film);
        }
    }
}
