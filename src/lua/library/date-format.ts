import { charge } from "../meter.ts";
import { decode, type StringBuilder } from "../strings.ts";
import type { Thread } from "../vm.ts";
import { badArgument } from "./arguments.ts";
import { type DateFields, isoWeekOf } from "./calendar.ts";

const DAYS = "Sunday Monday Tuesday Wednesday Thursday Friday Saturday".split(" ");
const MONTHS = "January February March April May June July August September October November December".split(" ");

/** `E` and `O` may stand before some letters, and change nothing in C's own locale. */
const PIECE = /%(?:E(?=[cCxXyY])|O(?=[deHImMSuUVwWy]))?(.?)|[^%]+/gs;

/** The directives that stand for others. */
const SHORTHANDS = new Map(
  Object.entries({
    c: "%a %b %e %H:%M:%S %Y",
    D: "%m/%d/%y",
    F: "%Y-%m-%d",
    h: "%b",
    n: "\n",
    r: "%I:%M:%S %p",
    R: "%H:%M",
    t: "\t",
    T: "%H:%M:%S",
    x: "%m/%d/%y",
    X: "%H:%M:%S",
    z: "+0000",
    Z: "UTC",
  }),
);

const DIRECTIVES = new Map(
  Object.entries<(moment: DateFields) => string | undefined>({
    "%": () => "%",
    a: ({ wday }) => DAYS[wday - 1]?.slice(0, 3),
    A: ({ wday }) => DAYS[wday - 1],
    b: ({ month }) => MONTHS[month - 1]?.slice(0, 3),
    B: ({ month }) => MONTHS[month - 1],
    C: ({ year }) => String(Math.floor(year / 100)),
    d: ({ day }) => two(day),
    e: ({ day }) => String(day).padStart(2),
    g: (moment) => lastTwo(isoWeekOf(moment).year),
    G: (moment) => String(isoWeekOf(moment).year),
    H: ({ hour }) => two(hour),
    I: ({ hour }) => two(hour % 12 || 12),
    j: ({ yday }) => String(yday).padStart(3, "0"),
    m: ({ month }) => two(month),
    M: ({ min }) => two(min),
    p: ({ hour }) => (hour < 12 ? "AM" : "PM"),
    S: ({ sec }) => two(sec),
    u: ({ wday }) => String(wday - 1 || 7),
    U: ({ yday, wday }) => two(Math.floor((yday + 7 - wday) / 7)),
    V: (moment) => two(isoWeekOf(moment).week),
    w: ({ wday }) => String(wday - 1),
    W: ({ yday, wday }) => two(Math.floor((yday + 6 - ((wday + 5) % 7)) / 7)),
    y: ({ year }) => lastTwo(year),
    Y: ({ year }) => String(year),
  }),
);

/** As C's `strftime` does. */
export function writeDate(L: Thread, text: StringBuilder, format: string, moment: DateFields): void {
  for (const { 0: piece, 1: letter, index } of format.matchAll(PIECE)) {
    charge(40 + (piece.length >> 3));
    const shorthand = letter === undefined ? undefined : SHORTHANDS.get(letter);
    const bytes = letter === undefined ? piece : DIRECTIVES.get(letter)?.(moment);
    if (shorthand !== undefined) writeDate(L, text, shorthand, moment);
    else if (bytes !== undefined) text.add(bytes);
    else throw badArgument(L, 1, `invalid conversion specifier '${decode(format.slice(index, index + 200))}'`);
  }
}

function two(number: number): string {
  return String(number).padStart(2, "0");
}

function lastTwo(year: number): string {
  return two(year - 100 * Math.floor(year / 100));
}
