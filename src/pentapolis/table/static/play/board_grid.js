// Puts the boards in a row, a column or a grid: whichever shows them largest.

/**
 * @param {{width: number, height: number}[]} sizes @param {number} across @param {number} down
 * @returns {{columns: string, rows: string, spare: number}} Grid tracks, and the width left over.
 */
export function boardGrid(sizes, across, down) {
  const grids = sizes.map((_, at) => {
    const count = at + 1;
    /** @type {[number[], number[]]} */
    const [columns, rows] = [[], []];
    sizes.forEach(({ width, height }, index) => {
      const [column, row] = [index % count, Math.floor(index / count)];
      columns[column] = Math.max(columns[column] ?? 0, width);
      rows[row] = Math.max(rows[row] ?? 0, height);
    });
    return { columns, rows, scale: Math.min(across / sum(columns), down / sum(rows)) };
  });
  const [best] = grids.sort((one, other) => other.scale - one.scale);
  if (!best) return { columns: "", rows: "", spare: 0 };
  const spare = across - best.scale * sum(best.columns);
  return { columns: tracks(best.columns), rows: tracks(best.rows), spare };
}

/** @param {number[]} sizes */
function tracks(sizes) {
  return sizes.map((size) => `minmax(0, ${size}fr)`).join(" ");
}

/** @param {number[]} numbers */
function sum(numbers) {
  return numbers.reduce((total, number) => total + number, 0);
}
