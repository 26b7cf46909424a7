//! Grids, one row to a line.

use crate::input::{is_gap, is_line_end};
use crate::{Grid, Input, Pos, Result, Size};

const MAX_CELLS: usize = 100_000_000;

impl Input<'_> {
    /// A grid of one-character cells, packed (`0110`) or spaced (`0 1 1 0`). `legend` lists each
    /// ASCII symbol with its cell. If it lists the space, every space is a cell, and rows are
    /// packed. More than 100 million cells are refused.
    pub fn grid<T: Copy>(&mut self, size: Size, legend: &[(u8, T)]) -> Result<Grid<T>> {
        Ok(self.marked_grid(size, legend, [])?.0)
    }

    /// Like [`grid`](Self::grid), and finds the `marks`: symbols of the legend that must occur
    /// exactly once. A mark may list several spellings, as `"sS"` does.
    ///
    /// ```
    /// use grid_io::{Input, Pos, Size};
    ///
    /// let mut input = Input::new(".#\nS.".as_bytes());
    /// let legend = [(b'.', true), (b'S', true), (b'#', false)];
    /// let (floor, [start]) = input.marked_grid(Size::new(2, 2), &legend, ["S"])?;
    /// assert_eq!((floor.cells(), start), (&[true, false, true, true][..], Pos::new(1, 0)));
    /// # Ok::<(), grid_io::Error>(())
    /// ```
    pub fn marked_grid<T: Copy, const N: usize>(
        &mut self,
        size: Size,
        legend: &[(u8, T)],
        marks: [&str; N],
    ) -> Result<(Grid<T>, [Pos; N])> {
        let mark_of = |symbol| (0..N).find(|&mark| marks[mark].as_bytes().contains(&symbol));
        let mut plain = legend.to_vec();
        plain.retain(|&(symbol, _)| mark_of(symbol).is_none());
        let mut found = [None; N];
        let spaces = legend.iter().any(|entry| is_gap(entry.0));
        let grid = self.read_rows(size, spaces, |input, cells, pos| {
            let end = (pos.row as usize + 1) * size.cols;
            let spaced = !spaces && input.run::<T, 2>(&plain, cells, end);
            if spaced || input.run::<T, 1>(&plain, cells, end) {
                return Ok(());
            }
            let next = input.peek(0)?;
            let Some(&(symbol, cell)) = legend.iter().find(|entry| Some(entry.0) == next) else {
                let symbols: Vec<_> = legend.iter().map(|e| char::from(e.0).to_string()).collect();
                let wanted = format!("a cell ({})", symbols.join(" or "));
                return Err(input.unexpected(input.here(), &wanted, ""));
            };
            if mark_of(symbol).is_some_and(|mark| found[mark].replace(pos).is_some()) {
                return Err(input.here().error(format!("found a second `{}`", char::from(symbol))));
            }
            input.at += 1;
            cells.push(cell);
            Ok(())
        })?;
        match (0..N).find(|&mark| found[mark].is_none()) {
            Some(mark) => Err(self.here().error(format!("the grid has no `{:.1}`", marks[mark]))),
            None => Ok((grid, found.map(Option::unwrap))),
        }
    }

    /// A grid of printable ASCII characters as they stand. A space is a cell like any other.
    ///
    /// ```
    /// let mut input = grid_io::Input::new("2 3\n #a\n.  \n".as_bytes());
    /// let size = input.size()?;
    /// assert_eq!(input.byte_grid(size)?.cells(), b" #a.  ");
    /// # Ok::<(), grid_io::Error>(())
    /// ```
    pub fn byte_grid(&mut self, size: Size) -> Result<Grid<u8>> {
        self.read_rows(size, true, |input, cells, pos| {
            let room = size.cols - pos.col as usize;
            let text = input.ahead(room, |byte| matches!(byte, b' '..=b'~'))?;
            if text.is_empty() {
                return Err(input.unexpected(input.here(), "a cell (printable ASCII)", ""));
            }
            cells.extend(text);
            input.at += text.len();
            Ok(())
        })
    }

    /// A grid of values with blanks between them, each read by `cell`.
    ///
    /// ```
    /// use grid_io::{Input, Size};
    ///
    /// let mut input = Input::new("10 -2\n0 31".as_bytes());
    /// let heights = input.grid_of(Size::new(2, 2), |input| input.int("a height", -99..=99))?;
    /// assert_eq!(heights.cells(), [10, -2, 0, 31]);
    /// # Ok::<(), grid_io::Error>(())
    /// ```
    pub fn grid_of<T>(
        &mut self,
        size: Size,
        mut cell: impl FnMut(&mut Self) -> Result<T>,
    ) -> Result<Grid<T>> {
        self.read_rows(size, false, |input, cells, _| cell(input).map(|cell| cells.push(cell)))
    }

    /// Calls `read`, which adds one or more cells, until each line has made exactly one row. With
    /// `spaces`, blanks before and between the cells are left to `read`.
    fn read_rows<T>(
        &mut self,
        size: Size,
        spaces: bool,
        mut read: impl FnMut(&mut Self, &mut Vec<T>, Pos) -> Result<()>,
    ) -> Result<Grid<T>> {
        let Size { rows, cols } = size;
        if rows.saturating_mul(cols) > MAX_CELLS {
            return Err(self.here().error(format!("{rows} x {cols} is over {MAX_CELLS} cells")));
        }
        if self.here().column > 1 {
            self.skip(is_gap)?;
        }
        // Not reserved in advance: the header may be lying.
        let mut cells = Vec::new();
        for row in 0..rows {
            while cells.len() < (row + 1) * cols {
                let col = cells.len() - row * cols;
                let blank = |byte| is_gap(byte) && !spaces || is_line_end(byte) && col == 0;
                if self.skip(blank)?.map_or(true, is_line_end) {
                    let wanted = format!("cell {} of {cols} in row {} of {rows}", col + 1, row + 1);
                    return Err(self.unexpected(self.here(), &wanted, ""));
                }
                read(self, &mut cells, Pos::new(row as i32, col as i32))?;
            }
            if !self.skip(is_gap)?.map_or(true, is_line_end) {
                let wanted = format!("the row to end after cell {cols}");
                return Err(self.unexpected(self.here(), &wanted, ""));
            }
        }
        Ok(Grid::from_cells(size, cells))
    }

    /// The fast path: adds plain cells that are `STEP` bytes apart, up to a length of `end`, and
    /// says whether there were any. The inner loops have no branches, so they become vector code.
    fn run<T: Copy, const STEP: usize>(
        &mut self,
        plain: &[(u8, T)],
        cells: &mut Vec<T>,
        end: usize,
    ) -> bool {
        const LEN: usize = 32;
        let Some(&(_, filler)) = plain.first() else { return false };
        let before = cells.len();
        for text in self.buffered().chunks_exact(LEN * STEP) {
            let (mut symbols, mut block, mut known) = ([0; LEN], [filler; LEN], [false; LEN]);
            for (symbol, bytes) in symbols.iter_mut().zip(text.chunks_exact(STEP)) {
                // A spaced symbol with no space after it turns into 255, which is in no legend.
                let spaced = |pair| (u16::from_le_bytes(pair) ^ 0x2000).min(255) as u8;
                *symbol = bytes.try_into().map_or(bytes[0], spaced);
            }
            for &(symbol, cell) in plain.iter().rev() {
                for i in 0..LEN {
                    block[i] = if symbols[i] == symbol { cell } else { block[i] };
                    known[i] |= symbols[i] == symbol;
                }
            }
            let room = end - cells.len();
            if known != [true; LEN] || room < LEN {
                cells.extend(&block[..known.iter().take(room).take_while(|&&known| known).count()]);
                break;
            }
            cells.extend(&block);
        }
        self.at += (cells.len() - before) * STEP;
        cells.len() > before
    }
}
