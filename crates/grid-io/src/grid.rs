//! A rectangle of cells in one allocation.

use crate::Pos;
use std::ops::{Index, IndexMut};

/// How many rows and columns a grid has. Each must fit an `i32`, as a [`Pos`] does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Size {
    /// The height.
    pub rows: usize,
    /// The width.
    pub cols: usize,
}

impl Size {
    /// The size with this many rows and columns.
    pub const fn new(rows: usize, cols: usize) -> Self {
        Self { rows, cols }
    }

    /// Whether `pos` is inside.
    pub fn contains(self, pos: Pos) -> bool {
        // A negative coordinate wraps to a huge one.
        (pos.row as usize) < self.rows && (pos.col as usize) < self.cols
    }

    /// Every position inside, in reading order.
    pub fn positions(self) -> impl Iterator<Item = Pos> {
        let (rows, cols) = (self.rows as i32, self.cols as i32);
        (0..rows).flat_map(move |row| (0..cols).map(move |col| Pos::new(row, col)))
    }
}

/// Cells indexed by [`Pos`]. A column never overflows into the next row.
///
/// ```
/// use grid_io::{Grid, Pos, Size};
///
/// let mut heights = Grid::new(Size::new(2, 3), 0);
/// heights[Pos::new(1, 0)] = 7;
/// assert_eq!(heights.get(Pos::new(1, 0)), Some(&7));
/// assert_eq!(heights.get(Pos::new(0, 3)), None);
/// assert_eq!(heights.map(|&height| height > 0).cells()[3], true);
/// ```
///
/// # Panics
///
/// Indexing panics outside the grid, where [`get`](Self::get) gives `None`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Grid<T> {
    size: Size,
    cells: Vec<T>,
}

impl<T> Grid<T> {
    /// A grid of these cells, in reading order. Panics unless they fill it exactly.
    pub fn from_cells(size: Size, cells: Vec<T>) -> Self {
        assert_eq!(cells.len(), size.rows * size.cols, "the cells must fill the grid");
        Self { size, cells }
    }

    /// A grid with `cell(pos)` at each position, made in reading order.
    pub fn from_fn(size: Size, cell: impl FnMut(Pos) -> T) -> Self {
        Self::from_cells(size, size.positions().map(cell).collect())
    }

    /// A grid of these rows. Panics unless they are equally long.
    ///
    /// ```
    /// let grid = grid_io::Grid::from_rows(vec![vec![1, 2, 3], vec![4, 5, 6]]);
    /// assert_eq!(grid.transposed().to_rows(), [[1, 4], [2, 5], [3, 6]]);
    /// assert_eq!(grid.rotated().to_rows(), [[4, 1], [5, 2], [6, 3]]);
    /// assert_eq!(grid.position(|&cell| cell > 4), Some(grid_io::Pos::new(1, 1)));
    /// ```
    pub fn from_rows(rows: Vec<Vec<T>>) -> Self {
        let size = Size::new(rows.len(), rows.first().map_or(0, Vec::len));
        assert!(rows.iter().all(|row| row.len() == size.cols), "the rows must be equally long");
        Self::from_cells(size, rows.into_iter().flatten().collect())
    }

    /// The number of rows and columns.
    pub fn size(&self) -> Size {
        self.size
    }

    /// Every cell, in reading order.
    pub fn cells(&self) -> &[T] {
        &self.cells
    }

    /// Every cell, in reading order.
    pub fn cells_mut(&mut self) -> &mut [T] {
        &mut self.cells
    }

    /// Every row, from the top.
    pub fn rows(&self) -> impl DoubleEndedIterator<Item = &[T]> + ExactSizeIterator {
        (0..self.size.rows).map(|row| &self.cells[row * self.size.cols..][..self.size.cols])
    }

    /// Where the first cell in reading order that is `wanted` lies.
    pub fn position(&self, mut wanted: impl FnMut(&T) -> bool) -> Option<Pos> {
        self.size.positions().find(|&pos| wanted(&self[pos]))
    }

    /// The cell at `pos`, if that is inside.
    pub fn get(&self, pos: Pos) -> Option<&T> {
        self.cells.get(self.offset(pos)?)
    }

    /// The cell at `pos`, if that is inside.
    pub fn get_mut(&mut self, pos: Pos) -> Option<&mut T> {
        self.offset(pos).and_then(|offset| self.cells.get_mut(offset))
    }

    /// A grid of the same size, with `convert` applied to each cell.
    pub fn map<U>(&self, convert: impl FnMut(&T) -> U) -> Grid<U> {
        Grid { size: self.size, cells: self.cells.iter().map(convert).collect() }
    }

    /// Checks only the column. A row outside, even a negative one, lands past the last cell.
    fn offset(&self, pos: Pos) -> Option<usize> {
        let [row, col] = [pos.row, pos.col].map(|index| u64::from(index as u32));
        let cols = self.size.cols as u64;
        if col < cols { (row * cols + col).try_into().ok() } else { None }
    }
}

impl<T: Clone> Grid<T> {
    /// A grid with `cell` everywhere.
    pub fn new(size: Size, cell: T) -> Self {
        Self::from_cells(size, vec![cell; size.rows * size.cols])
    }

    /// A copy of the rows, as LeetCode takes a grid.
    pub fn to_rows(&self) -> Vec<Vec<T>> {
        self.rows().map(<[T]>::to_vec).collect()
    }

    /// A copy whose rows are this one's columns.
    pub fn transposed(&self) -> Self {
        let Size { rows, cols } = self.size;
        Self::from_fn(Size::new(cols, rows), |pos| self[Pos::new(pos.col, pos.row)].clone())
    }

    /// A copy turned a quarter clockwise.
    pub fn rotated(&self) -> Self {
        let Size { rows, cols } = self.size;
        let source = |pos: Pos| Pos::new(rows as i32 - 1 - pos.col, pos.row);
        Self::from_fn(Size::new(cols, rows), |pos| self[source(pos)].clone())
    }
}

impl<T> Index<Pos> for Grid<T> {
    type Output = T;

    #[track_caller]
    fn index(&self, pos: Pos) -> &T {
        self.get(pos).expect("position outside the grid")
    }
}

impl<T> IndexMut<Pos> for Grid<T> {
    #[track_caller]
    fn index_mut(&mut self, pos: Pos) -> &mut T {
        self.get_mut(pos).expect("position outside the grid")
    }
}
