const MEGABYTE = 1 << 20;

/** In instructions. */
export const BUDGETS = {
  hook: 6_000_000,
  /** Of one mod. Past it the turn is slow: the mod is warned, and the rest of its timers wait. */
  turn: 50_000_000,
  /** Of one mod. Past it its busiest hook is stopped for the rest of the turn. */
  turnLimit: 500_000_000,
  load: 80_000_000,
  layoutBase: 50_000_000,
  layoutPerCell: 200,
  panel: 6_000_000,
  /** With all that it sets off, so it holds the heaviest turn. */
  test: 600_000_000,
} as const;

/** The engine counts its own work in steps of about 10 ns, each worth this many instructions. */
export const HOST_STEP = 2;

/** In bytes. */
export const LUA_LIMITS = {
  string: 16 * MEGABYTE,
  /** What all mods together may keep. */
  retained: 256 * MEGABYTE,
  /** The least that is allocated between two measures of what is kept. */
  betweenMeasures: 32 * MEGABYTE,
  /** Compiled files that outlive their sandbox. */
  cachedChunks: 64 * MEGABYTE,
  /** A failure's message. */
  message: 2000,
} as const;

/** What things take in V8 without compressed pointers, in bytes. */
export const SIZES = {
  table: 160,
  /** The room for one value in a table, and that with the slack of an array that has grown. */
  cell: 16,
  item: 22,
  /** A table's array, and a shape that it does not share, without their contents. */
  array: 48,
  ownShape: 400,
  ownKey: 70,
  /** The line that set a field. */
  origin: 50,
  string: 72,
  /** A float, or an integer beyond 32 bits. */
  boxedNumber: 24,
  closure: 96,
  upvalue: 48,
  thread: 500,
  stackSlot: 52,
  frame: 136,
  opcode: 300,
} as const;

/** V8 hashes a longer string by its length alone, so such keys can all collide. */
export const LONGEST_HASHED_KEY = 16383;
