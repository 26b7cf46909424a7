use grid_io::{Input, Output, Pos, Result, Size};
use testkit::{Film, Ink, Random};

testkit::solution!();

const MOST_STEPS: u64 = 10u64.pow(18);

fn main() {
    testkit::problem!(solution)
        .random(|random| {
            let (count, most_steps) = (random.int(1..=5), random.pick(&[10, 200, MOST_STEPS]));
            cases(random, count, 12, most_steps)
        })
        .reference(step_by_step)
        .survives_junk()
        .bench_with_reference("small-grids", || cases(&mut Random::new(1), 1000, 100, MOST_STEPS))
        .bench("large-grids", || cases(&mut Random::new(1), 1000, 1_000_000_000, MOST_STEPS))
        .pictures(draw)
        .run();
}

/// Follows the rules. Once the ball is back at its start, it skips all further whole rounds.
fn step_by_step(input: &mut Input, output: &mut Output) -> Result<()> {
    let count = input.read()?;
    for (rows, cols, steps) in input.vec::<(i32, i32, u64)>(count)? {
        let start = Pos::new(1, 1);
        let (mut pos, mut heading, mut done, mut bounces) = (start, Pos::new(1, 1), 0, 0);
        while done < steps {
            pos += heading;
            done += 1;
            let before = heading;
            if pos.row == 1 || pos.row == rows {
                heading.row *= -1;
            }
            if pos.col == 1 || pos.col == cols {
                heading.col *= -1;
            }
            bounces += u64::from(heading != before);
            if pos == start {
                let rounds = steps / done;
                (done, bounces) = (done * rounds, bounces * rounds);
            }
        }
        output.line(format!("{} {} {bounces}", pos.row, pos.col))?;
    }
    Ok(())
}

fn cases(random: &mut Random, count: usize, longest_side: u64, most_steps: u64) -> String {
    let case = |_| {
        let [rows, cols] = [(); 2].map(|()| random.int(2..=longest_side));
        format!("{rows} {cols} {}\n", random.int(0..=most_steps))
    };
    format!("{count}\n{}", (0..count).map(case).collect::<String>())
}

/// The first case: the grid on the left, and its mirror images on the right.
fn draw(input: &mut Input) -> testkit::Result<Film> {
    const KEY: &str = "left:  the grid\nright: unfolded\n| - +  its walls\n*      a bounce";
    input.int("t", 1..)?;
    let (rows, cols) = (input.int("n, to draw", 2..=30)?, input.int("m, to draw", 2..=30)?);
    let steps: usize = input.int("k, to draw", 0..=60)?;
    let unfolded = Pos::at(0, cols + 1);
    let mut film = Film::new(Size::new(rows.max(steps + 1), cols + steps + 2))?;
    let ground = |pos: Pos| match (pos.row as usize % (rows - 1), pos.col as usize % (cols - 1)) {
        (0, 0) => Ink::Done.tile('+'),
        (0, _) => Ink::Done.tile('-'),
        (_, 0) => Ink::Done.tile('|'),
        _ => Ink::Plain.tile('.'),
    };
    film.paint_all(|_| Ink::Wall.tile(""));
    for pos in Size::new(rows, cols).positions() {
        film.paint(pos, ground(pos));
    }
    for pos in Size::new(steps + 1, steps + 1).positions() {
        film.paint(unfolded + pos, ground(pos));
    }
    let mut bounces = 0;
    for step in 0..=steps {
        let ball = solution::ball_after(step as u64, rows as u64, cols as u64);
        let real = Pos::new(ball.row as i32, ball.col as i32);
        let image = unfolded + Pos::at(step, step);
        film.paint(real, Ink::Active.tile('o'));
        film.paint(image, Ink::Active.tile('o'));
        film.frame(format!("step    {step}\nbounces {}\n\n{KEY}", ball.bounces).lines())?;
        if step < steps {
            film.paint(real, ground(real));
            film.paint(image, Ink::Marked.tile(if ball.bounces > bounces { '*' } else { '\\' }));
        }
        bounces = ball.bounces;
    }
    Ok(film)
}
