/** A level as text: `#` wall, `.` floor, `D` door, `<` entry, `>` exit. These measures share no code with the engine. */
export type Rows = readonly string[];
export type Cell = readonly [x: number, y: number];

export const ORTHOGONAL: Cell[] = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
];
const DIAGONAL: Cell[] = [
  [1, 1],
  [-1, 1],
  [-1, -1],
  [1, -1],
];

export function cellsOf(rows: Rows, letters: string): Cell[] {
  const found: Cell[] = [];
  for (const [y, row] of rows.entries())
    for (let x = 0; x < row.length; x++) if (letters.includes(row[x])) found.push([x, y]);
  return found;
}

export function openCells(rows: Rows): Cell[] {
  return cellsOf(rows, ".D<>");
}

export function isOpen(rows: Rows, x: number, y: number): boolean {
  return (rows[y]?.[x] ?? "#") !== "#";
}

export function openShare(rows: Rows): number {
  return openCells(rows).length / (rows.length * rows[0].length);
}

function waysOut(rows: Rows, [x, y]: Cell): number {
  return ORTHOGONAL.filter(([dx, dy]) => isOpen(rows, x + dx, y + dy)).length;
}

export function deadEnds(rows: Rows): number {
  return openCells(rows).filter((cell) => waysOut(rows, cell) === 1).length;
}

/** Independent cycles of a connected level. 0 means exactly one route between any two cells. */
export function loops(rows: Rows): number {
  const cells = openCells(rows);
  return cells.reduce((sum, cell) => sum + waysOut(rows, cell), 0) / 2 - cells.length + 1;
}

/** The groups of cells with these letters. */
export function groups(rows: Rows, letters: string, diagonals = false): Cell[][] {
  const steps = diagonals ? [...ORTHOGONAL, ...DIAGONAL] : ORTHOGONAL;
  const left = rows.map((row) => Array.from(row, (letter) => letters.includes(letter)));
  return cellsOf(rows, letters).flatMap((first) => {
    if (!left[first[1]][first[0]]) return [];
    left[first[1]][first[0]] = false;
    const group = [first];
    for (const [x, y] of group) {
      for (const [dx, dy] of steps) {
        if (!left[y + dy]?.[x + dx]) continue;
        left[y + dy][x + dx] = false;
        group.push([x + dx, y + dy]);
      }
    }
    return [group];
  });
}

/** The spaces that walls and doors part from each other. */
export function rooms(rows: Rows): Cell[][] {
  return groups(rows, ".<>");
}

/** The cells of a shortest walk from the entry to the exit, with diagonal steps, as in play. */
export function route(rows: Rows): Cell[] {
  const cameFrom = rows.map((): (Cell | undefined)[] => []);
  const queue = cellsOf(rows, "<");
  for (const cell of queue) {
    for (const [dx, dy] of [...ORTHOGONAL, ...DIAGONAL]) {
      const [x, y] = [cell[0] + dx, cell[1] + dy];
      if (!isOpen(rows, x, y) || rows[y][x] === "<" || cameFrom[y][x]) continue;
      cameFrom[y][x] = cell;
      queue.push([x, y]);
    }
  }
  const walked = cellsOf(rows, ">");
  for (const [x, y] of walked) if (cameFrom[y][x]) walked.push(cameFrom[y][x]);
  return walked.toReversed();
}

export function doorsOnRoute(rows: Rows): number {
  return route(rows).filter(([x, y]) => rows[y][x] === "D").length;
}

/** The share of the cells with these letters that lie in a full square of them, `side` cells wide. */
export function shareInSquares(rows: Rows, letters: string, side: number): number {
  const cells = cellsOf(rows, letters);
  const square = Array.from({ length: side * side }, (_, index): Cell => [index % side, Math.floor(index / side)]);
  const covered = new Set<number>();
  for (const [x, y] of cells) {
    if (!square.every(([dx, dy]) => letters.includes(rows[y + dy]?.[x + dx] ?? "?"))) continue;
    for (const [dx, dy] of square) covered.add((y + dy) * rows[0].length + x + dx);
  }
  return covered.size / cells.length;
}

export function extent(cells: readonly Cell[]): { width: number; height: number } {
  const [xs, ys] = [cells.map(([x]) => x), cells.map(([, y]) => y)];
  return { width: Math.max(...xs) - Math.min(...xs) + 1, height: Math.max(...ys) - Math.min(...ys) + 1 };
}

export function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

export function column(rows: Rows, x: number): string {
  return rows.map((row) => row[x]).join("");
}
