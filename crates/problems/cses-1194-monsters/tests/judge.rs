use grid_io::{Dir, Grid, Input, Output, Pos, Result, Size};
use solution::Cell;
use std::collections::BTreeMap;
use testkit::{Film, Ink, Random, ensure, grids, naive};

testkit::solution!();

fn main() {
    testkit::problem!(solution)
        .checker(check)
        .accepts("edge-no-monsters", "YES\n1\nU")
        .accepts("edge-no-monsters", "YES\n4\nLRRD")
        .accepts("edge-already-on-the-edge", "YES\n0\n\n")
        .rejects("edge-no-monsters", "YES\n2\nLR", "does not end on the edge")
        .rejects("edge-no-monsters", "YES\n11\nLRLRLRLRLRL", "more moves than cells")
        .rejects("edge-no-monsters", "NO", "there is a way out")
        .rejects("edge-tie-loses", "YES\n1\nU", "a monster can meet move 1")
        .rejects("sample-1", "YES\n1\nU", "leaves the floor")
        .random(small_map)
        .reference(by_two_searches)
        .survives_junk()
        .bench("open-1000", || text(grids::open(1000, '.'), Pos::new(500, 500)))
        .bench("all-monsters-1000", || text(grids::open(1000, 'M'), Pos::new(500, 500)))
        .bench("spiral-1000", || text(grids::spiral(1000, ['.', '#']), Pos::new(500, 500)))
        .bench("random-1000", || {
            let map = Random::new(1).scatter(Size::new(1000, 1000), ".#########M", 0.3);
            text(map, Pos::new(500, 500))
        })
        .pictures(draw)
        .run();
}

struct Map {
    floor: Grid<bool>,
    start: Pos,
    /// How soon a monster can be in each cell.
    danger: BTreeMap<Pos, usize>,
}

impl Map {
    fn read(input: &mut Input) -> Result<Self> {
        let size = input.size()?;
        let (map, [start]) =
            input.marked_grid(size, &b".#MA".map(|symbol| (symbol, symbol)), ["A"])?;
        let floor = map.map(|&symbol| symbol != b'#');
        let danger = naive::distances(&floor, size.positions().filter(|&pos| map[pos] == b'M'));
        Ok(Self { floor, start, danger })
    }

    fn is_safe(&self, pos: Pos, time: usize) -> bool {
        !self.danger.get(&pos).is_some_and(|&monster| monster <= time)
    }

    fn is_edge(&self, pos: Pos) -> bool {
        naive::sides(pos).iter().any(|&side| !self.floor.size().contains(side))
    }
}

fn check(input: &mut Input, expected: &str, found: &str) -> testkit::Result<()> {
    let map = Map::read(input)?;
    let escapes = expected.trim() != "NO";
    let Some(walk) = naive::walk(&map.floor, map.start, found)? else {
        ensure!(!escapes, "found NO, but there is a way out");
        return Ok(());
    };
    ensure!(walk.len() - 1 <= map.floor.cells().len(), "the walk has more moves than cells");
    ensure!(map.is_edge(walk[walk.len() - 1]), "the walk does not end on the edge");
    for (time, &pos) in walk.iter().enumerate() {
        ensure!(map.is_safe(pos, time), "a monster can meet move {time}");
    }
    ensure!(escapes, "the walk is safe, so the expected NO is wrong");
    Ok(())
}

fn by_two_searches(input: &mut Input, output: &mut Output) -> Result<()> {
    let map = Map::read(input)?;
    let times = naive::distances(&map.floor, [map.start]);
    let exit = times.keys().find(|&&pos| map.is_edge(pos) && map.is_safe(pos, times[&pos]));
    output.line(naive::route(&times, exit.copied()))
}

fn small_map(random: &mut Random) -> String {
    let size = random.size(9, 9);
    let start = if random.chance(0.3) {
        random.pos(size)
    } else {
        Pos::new(size.rows as i32 / 2, size.cols as i32 / 2)
    };
    text(random.grid(size, ".####M"), start)
}

fn text(mut map: Grid<char>, start: Pos) -> String {
    map[start] = 'A';
    grids::with_size(&map)
}

/// The cells that each side took in the solution's race, uncovered a move at a time.
fn draw(input: &mut Input) -> testkit::Result<Film> {
    const KEY: &str = "M monsters' cells\nA your start\n^ yours, by this step";
    let (mut map, start) = solution::read(input)?;
    let mut film = Film::new(map.size())?;
    let runners = map.size().positions().filter(|&pos| pos == start || map[pos] == Cell::Monster);
    let times = naive::distances(&map.map(|&cell| cell != Cell::Wall), runners);
    let exit = solution::race(&mut map, start);
    let last = match exit {
        Some(exit) => times[&exit],
        None => times.values().copied().max().unwrap_or(0),
    };
    let arrow = |dir: Dir| ['^', '>', 'v', '<'][dir as usize];
    film.paint_all(|pos| match map[pos] {
        Cell::Wall => Ink::Wall.tile('#'),
        Cell::Start => Ink::Done.tile('A'),
        _ => Ink::Plain.tile('.'),
    });
    for now in 0..=last {
        for (&pos, _) in times.iter().filter(|&(_, &time)| time == now) {
            match map[pos] {
                Cell::Monster => film.paint(pos, Ink::Heat(3).tile('M')),
                Cell::Yours(dir) => film.paint(pos, Ink::Done.tile(arrow(dir))),
                _ => {}
            }
        }
        film.frame(format!("move {now}\n\n{KEY}").lines())?;
    }
    let mut outcome = "no way out".to_string();
    if let Some(mut pos) = exit {
        while let Cell::Yours(dir) = map[pos] {
            film.paint(pos, Ink::Marked.tile(format!("[{}]", arrow(dir))));
            pos += dir.back();
        }
        outcome = format!("you escape on move {last}");
    }
    film.frame(format!("{outcome}\n\n{KEY}").lines())?;
    Ok(film)
}
