use grid_io::{Input, Output, Pos, Result, Size};
use itertools::Itertools;
use solution::Rectangle;
use std::ops::Range;
use testkit::{Film, Ink, Random};

testkit::solution!();

const FAR: i32 = 1_000_000;

fn main() {
    testkit::problem!(solution)
        .random(few_rectangles)
        .reference(strip_by_strip)
        .survives_junk()
        .bench_with_reference("scattered-3000", || scattered(3000, 70_000))
        .bench("scattered-100000", || scattered(100_000, 12_000))
        .bench("huge-100000", || scattered(100_000, 2 * FAR))
        .bench("woven-100000", woven)
        .pictures(draw)
        .run();
}

/// Between each two neighbouring x coordinates, merges the ranges of y from the lowest up.
fn strip_by_strip(input: &mut Input, output: &mut Output) -> Result<()> {
    let n = input.read()?;
    let mut corners: Vec<(i64, i64, i64, i64)> = input.vec(n)?;
    corners.sort_by_key(|&(_, y1, _, _)| y1);
    let xs = corners.iter().flat_map(|&(x1, _, x2, _)| [x1, x2]).sorted().dedup();
    let mut area = 0;
    for (left, right) in xs.tuple_windows() {
        let mut reached = i64::MIN;
        for &(x1, y1, x2, y2) in &corners {
            if x1 <= left && right <= x2 && reached < y2 {
                area += (right - left) * (y2 - y1.max(reached));
                reached = y2;
            }
        }
    }
    output.line(area)
}

/// On a coarse lattice, so that sides often meet. The largest step reaches the limits.
fn few_rectangles(random: &mut Random) -> String {
    let (n, reach) = (random.int(1..=12), random.pick(&[2, 5, 20]));
    let step = random.pick(&[1, FAR / reach]);
    let mut range = || {
        let start = random.int(-reach..=reach - 1);
        start * step..random.int(start + 1..=reach) * step
    };
    text((0..n).map(|_| Rectangle { x: range(), y: range() }).collect())
}

fn scattered(n: usize, longest: i32) -> String {
    let mut random = Random::new(1);
    let mut range = || {
        let length = random.int(1..=longest);
        let start = random.int(-FAR..=FAR - length);
        start..start + length
    };
    text((0..n).map(|_| Rectangle { x: range(), y: range() }).collect())
}

/// Thin bars, where each one that lies flat crosses each upright one.
fn woven() -> String {
    let bars = |i: i32| {
        let (start, long) = (40 * i - FAR, i % 7 - FAR..FAR - i % 11);
        let thin = start..start + 1 + i % 30;
        [Rectangle { x: long.clone(), y: thin.clone() }, Rectangle { x: thin, y: long }]
    };
    text((0..50_000).flat_map(bars).collect())
}

fn text(rectangles: Vec<Rectangle>) -> String {
    let line =
        |Rectangle { x, y }: &Rectangle| format!("{} {} {} {}", x.start, y.start, x.end, y.end);
    format!("{}\n{}\n", rectangles.len(), rectangles.iter().map(line).join("\n"))
}

/// A tile for each unit square, with y growing upwards. A frame for each stop of the sweep line.
fn draw(input: &mut Input) -> testkit::Result<Film> {
    let rectangles = solution::read(input)?;
    let ends = |range: fn(&Rectangle) -> &Range<i32>| {
        rectangles.iter().map(range).flat_map(|r| [r.start, r.end]).sorted().dedup().collect_vec()
    };
    let (xs, ys) = (ends(|r| &r.x), ends(|r| &r.y));
    let (left, top) = (xs[0], ys[ys.len() - 1]);
    let size = Size::new((top - ys[0]) as usize, (xs[xs.len() - 1] - left) as usize);
    let mut film = Film::new(size)?;
    let layers = |pos: Pos| {
        let (x, y) = (left + pos.col, top - 1 - pos.row);
        rectangles.iter().filter(|r| r.x.contains(&x) && r.y.contains(&y)).count()
    };
    let mut area = 0;
    for (from, to) in xs.iter().map(|x| x - left).tuple_windows() {
        film.paint_all(|pos| match layers(pos) {
            0 => Ink::Plain.tile('.'),
            count if pos.col < from => Ink::Done.tile(count),
            count if pos.col < to => Ink::Active.tile(count),
            count => Ink::Marked.tile(count),
        });
        let length = (0..size.rows as i32).filter(|&row| layers(Pos::new(row, from)) > 0).count();
        area += length * (to - from) as usize;
        film.frame([
            format!("x from {} to {}", left + from, left + to),
            format!("covered length {length}"),
            format!("area so far    {area}"),
        ])?;
    }
    Ok(film)
}
