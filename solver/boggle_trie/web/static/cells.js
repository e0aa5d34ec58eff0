// A cell is [row, column], and a size is [rows, columns]. A die is the number of a cell, counted row by row from 0.

export const cellOfDie = (die, [, columns]) => [Math.floor(die / columns), die % columns];
export const dieOfCell = ([row, column], [, columns]) => row * columns + column;

/** Return the size of a board that is a list of rows. */
export const sizeOf = (rows) => [rows.length, rows[0].length];

/** Return whether two cells, or two sizes, are equal. */
export const isSamePair = (a, b) => a[0] === b[0] && a[1] === b[1];
