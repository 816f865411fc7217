const MEGABYTE = 1 << 20;

/** In instructions. */
export const BUDGETS = {
  hook: 3_000_000,
  /** Of one mod. Past it the turn is slow: the mod is warned, and the rest of its timers wait. */
  turn: 25_000_000,
  /** Of one mod. Past it its busiest hook is stopped for the rest of the turn. */
  turnLimit: 250_000_000,
  load: 40_000_000,
  layoutBase: 25_000_000,
  layoutPerCell: 100,
  panel: 3_000_000,
  /** With all that it sets off, so it holds the heaviest turn. */
  test: 300_000_000,
} as const;

/** In bytes. */
export const LIMITS = {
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
  table: 300,
  entry: 190,
  string: 72,
  closure: 112,
  upvalue: 48,
  thread: 1200,
  /** With its share of a call's frame. */
  stackSlot: 120,
  pointer: 8,
  opcode: 130,
} as const;

/** V8 hashes a longer string by its length alone, so such keys can all collide. */
export const LONGEST_HASHED_KEY = 16383;
