use grid_io::{Grid, Input, Output, Pos, Result, Size};
use grid_search::UNREACHED;
use itertools::{Itertools, iproduct};
use testkit::{Film, Ink, Random, naive};

testkit::solution!();

const FAR: i32 = 1_000_000_000;

/// The two ends of a fence along its own axis, then its other coordinate.
type Fence = [i32; 3];

fn main() {
    testkit::problem!(solution)
        .random(small_pen)
        .reference(flood_half_units)
        .survives_junk()
        .bench_with_reference("crowded-1000", || littered_pen(60, 14))
        .bench("scattered-1000", || littered_pen(FAR, FAR / 6))
        .bench("lattice-1000", || {
            let line = |i: i32| [i - FAR, FAR - i, (2 * i - 999) * 1_000_000];
            text([(); 2].map(|()| (0..1000).map(line).collect()))
        })
        .pictures(draw)
        .run();
}

/// With no compression. At twice the scale, a fence is a line of blocked points, and the middle of
/// a unit square is a point with two odd coordinates.
fn flood_half_units(input: &mut Input, output: &mut Output) -> Result<()> {
    let (n, m) = input.read()?;
    let mut blocked = Vec::new();
    for (a, b, c) in input.vec::<(i32, i32, i32)>(n)? {
        blocked.extend((2 * a..=2 * b).map(|x| Pos::new(x, 2 * c)));
    }
    for (d, e, f) in input.vec::<(i32, i32, i32)>(m)? {
        blocked.extend((2 * e..=2 * f).map(|y| Pos::new(2 * d, y)));
    }
    let reach = blocked.iter().map(|pos| pos.row.abs().max(pos.col.abs())).fold(0, i32::max) + 2;
    let (origin, side) = (Pos::new(reach, reach), 2 * reach as usize + 1);
    let mut free = Grid::new(Size::new(side, side), true);
    blocked.into_iter().for_each(|pos| free[origin + pos] = false);
    let reached = naive::distances(&free, [origin]);
    if reached.contains_key(&Pos::new(0, 0)) {
        return output.line("INF");
    }
    output.line(reached.keys().filter(|pos| pos.row % 2 == 1 && pos.col % 2 == 1).count())
}

/// Stray fences, and mostly a pen too. Its sides are in two parts, which touch, overlap or leave a
/// gap, and now and then it is not round the origin.
fn small_pen(random: &mut Random) -> String {
    let reach = random.int(2..=7);
    let mut fences = [(); 2].map(|()| {
        let count = random.int(1..=6);
        strays(random, count, reach, 2 * reach)
    });
    if random.chance(0.9) {
        let shift = if random.chance(0.1) { reach } else { 0 };
        let ends = [(); 2].map(|()| [shift - random.int(1..=reach), shift + random.int(1..=reach)]);
        for (axis, side) in iproduct!(0..2, 0..2) {
            let ([from, to], at) = (ends[axis], ends[1 - axis][side]);
            let joint = random.int(from + 1..=to - 1);
            let gap = if random.chance(0.1) { 1 } else { -random.int(0..=1) };
            let parts = [[from, joint, at], [joint + gap, to, at]];
            fences[axis].extend(parts.into_iter().filter(is_legal));
        }
    }
    text(fences)
}

/// The most fences, inside a closed square.
fn littered_pen(reach: i32, longest: i32) -> String {
    let mut random = Random::new(1);
    text([(); 2].map(|()| {
        let mut fences = strays(&mut random, 998, reach, longest);
        fences.extend([[-reach, reach, -reach], [-reach, reach, reach]]);
        fences
    }))
}

fn strays(random: &mut Random, count: usize, reach: i32, longest: i32) -> Vec<Fence> {
    let fence = || {
        let length = random.int(1..=longest);
        let from = random.int(-reach..=reach - length);
        [from, from + length, random.int(-reach..=reach)]
    };
    std::iter::repeat_with(fence).filter(is_legal).take(count).collect()
}

fn is_legal(&[from, to, at]: &Fence) -> bool {
    from < to && (at != 0 || from > 0 || to < 0)
}

fn text([along_x, along_y]: [Vec<Fence>; 2]) -> String {
    let first = along_x.iter().map(|[from, to, at]| format!("{from} {to} {at}"));
    let second = along_y.iter().map(|[from, to, at]| format!("{at} {from} {to}"));
    format!("{} {}\n{}\n", along_x.len(), along_y.len(), first.chain(second).join("\n"))
}

/// The compressed cells inside the outer ring, with a line of tiles for each cut between them.
fn draw(input: &mut Input) -> testkit::Result<Film> {
    let [along_x, along_y] = solution::read(input)?;
    let field = solution::Field::new(&along_x, &along_y);
    let size = field.walls.size();
    let mut film = Film::new(Size::new(2 * size.rows - 3, 2 * size.cols - 3))?;
    let tile_of = |cell: Pos| cell * 2 - Pos::new(1, 1);
    let is_inner =
        |cell: Pos| Size::new(size.rows - 2, size.cols - 2).contains(cell - Pos::new(1, 1));
    for (cell, walls) in field.walls.iter() {
        let corner = tile_of(cell) - Pos::new(1, 1);
        for (is_fenced, along) in [(walls.top, Pos::new(0, 1)), (walls.left, Pos::new(1, 0))] {
            if is_fenced {
                (0..3).for_each(|i| film.paint(corner + along * i, Ink::Wall.tile('#')));
            }
        }
        if is_inner(cell) {
            film.paint(tile_of(cell), Ink::Plain.tile('.'));
        }
    }
    let steps = field.flood();
    let reached = size.positions().filter(|&cell| steps[cell] != UNREACHED);
    let mut total = 0;
    for cell in reached.sorted_by_key(|&cell| steps[cell]) {
        if !is_inner(cell) {
            film.frame(["the flood is outside:", "INF"])?;
            break;
        }
        total += field.area(cell);
        film.paint(tile_of(cell), Ink::Done.tile(field.area(cell)));
        film.frame(["a cell shows its area".into(), format!("total {total}")])?;
    }
    Ok(film)
}
