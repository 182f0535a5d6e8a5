// A square is `[column, row]`. An area is `[left, top, right, bottom]`, edges included.

/** @param {number[]} square @param {number[]} area */
export const isInside = ([column, row], [left, top, right, bottom]) =>
  left <= column && column <= right && top <= row && row <= bottom;

/** The least area that holds them, with a margin of squares all round. @param {number[][]} squares */
export function enclosing(squares, margin = 0) {
  const [columns, rows] = [0, 1].map((axis) => squares.map((square) => square[axis]));
  return [
    Math.min(...columns) - margin,
    Math.min(...rows) - margin,
    Math.max(...columns) + margin,
    Math.max(...rows) + margin,
  ];
}

/** All of a Towngeon's map. @param {{size: number[]}} town */
export const wholeOf = ({ size: [columns, rows] }) => [0, 0, columns - 1, rows - 1];
