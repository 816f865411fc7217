/**
 * Saved tables are the MessagePack array `[VERSION, roots, strings, tokens]`.
 *
 * `tokens` lists the tables in the order that they were met, the roots first. A table is its metatable's name (an index
 * into `strings`, plus 1, or 0), its number of entries, and then each key and value as a tag and a number.
 * Entries are in the order of `pairs`.
 */
export const VERSION = 2;
/** It had no holes, and its entries were in the order that they were added. */
export const FIRST_VERSION = 1;

export const TAG = {
  boolean: 0,
  integer: 1,
  float: 2,
  /** MessagePack would lose the sign of zero, and engines differ in the bits of NaN. Indexes `ODD_FLOATS`. */
  oddFloat: 3,
  /** These two index `strings`. */
  string: 4,
  handle: 5,
  table: 6,
  /** One beyond 2^53. Indexes `strings`, for its digits. */
  largeInteger: 7,
  /** A nil within a list, on which the list's length and order depend. */
  hole: 8,
} as const;

export const ODD_FLOATS = [-0, NaN] as const;
