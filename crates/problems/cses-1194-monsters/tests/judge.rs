use grid_io::{Grid, Input, Output, Pos, Result, Size};
use std::collections::BTreeMap;
use testkit::{Random, ensure, grids, naive};

fn main() {
    testkit::problem!()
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
            text(
                Random::new(1).scatter(Size::new(1000, 1000), ".#########M", 0.3),
                Pos::new(500, 500),
            )
        })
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
