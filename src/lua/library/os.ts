import { Mistake } from "../../protocol/problem.ts";
import { runningMod } from "../frames.ts";
import { indexed } from "../interpreter/indexing.ts";
import { charge } from "../meter.ts";
import { toInteger } from "../numbers/conversion.ts";
import { push } from "../stack.ts";
import { decode, StringBuilder, textValue } from "../strings.ts";
import { setField } from "../tables/fields.ts";
import { Table } from "../tables/table.ts";
import { boolean, float, integer, NIL, nil, tableValue, type Thread } from "../vm.ts";
import { argument, badArgument, checkNumber, checkString, checkTable, isAbsent, natives } from "./arguments.ts";

const DAY = 86_400;
const DAYS = "Sunday Monday Tuesday Wednesday Thursday Friday Saturday".split(" ");
const MONTHS = "January February March April May June July August September October November December".split(" ");

type Moment = Readonly<Record<"year" | "month" | "day" | "hour" | "min" | "sec" | "wday" | "yday", number>>;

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
  Object.entries<(moment: Moment) => string | undefined>({
    "%": () => "%",
    a: ({ wday }) => DAYS[wday - 1]?.slice(0, 3),
    A: ({ wday }) => DAYS[wday - 1],
    b: ({ month }) => MONTHS[month - 1]?.slice(0, 3),
    B: ({ month }) => MONTHS[month - 1],
    C: ({ year }) => two(Math.floor(year / 100)),
    d: ({ day }) => two(day),
    e: ({ day }) => String(day).padStart(2),
    H: ({ hour }) => two(hour),
    I: ({ hour }) => two(hour % 12 || 12),
    j: ({ yday }) => String(yday).padStart(3, "0"),
    m: ({ month }) => two(month),
    M: ({ min }) => two(min),
    p: ({ hour }) => (hour < 12 ? "AM" : "PM"),
    S: ({ sec }) => two(sec),
    u: ({ wday }) => String(wday - 1 || 7),
    U: ({ yday, wday }) => two(Math.floor((yday + 7 - wday) / 7)),
    w: ({ wday }) => String(wday - 1),
    W: ({ yday, wday }) => two(Math.floor((yday + 6 - ((wday + 5) % 7)) / 7)),
    y: ({ year }) => two(modulo(year, 100)),
    Y: ({ year }) => String(year),
  }),
);

/** Time is the game's, and the zone is always UTC. */
export const OS = natives({
  clock: (L) => push(L, float(L.l_G.machine.host.clock())),
  date(L) {
    const format = checkString(L, 1, "%c").replace(/^!/, "");
    const time = Math.floor(isAbsent(L, 2) ? L.l_G.machine.host.clock() : checkNumber(L, 2));
    if (!(Math.abs(time) < 1e15)) throw badArgument(L, 2, "time out of bounds");
    charge(50);
    const moment = momentOf(time);
    if (format.startsWith("*t")) {
      const table = new Table(L, runningMod(L.l_G.machine));
      for (const [name, value] of Object.entries(moment)) setField(table, name, integer(value));
      setField(table, "isdst", boolean(false));
      return push(L, tableValue(table));
    }
    const text = new StringBuilder();
    writeDate(text, format, moment);
    return push(L, text.finish());
  },
  difftime: (L) => push(L, float(checkNumber(L, 1) - checkNumber(L, 2))),
  getenv: (L) => push(L, nil()),
  time(L) {
    if (isAbsent(L, 1)) return push(L, integer(Math.floor(L.l_G.machine.host.clock())));
    checkTable(L, 1);
    charge(50);
    const days = daysBefore(dateField(L, "year"), dateField(L, "month")) + dateField(L, "day") - 1;
    return push(
      L,
      integer(days * DAY + dateField(L, "hour", 12) * 3600 + dateField(L, "min", 0) * 60 + dateField(L, "sec", 0)),
    );
  },
});

function dateField(L: Thread, name: string, fallback?: number): number {
  const value = indexed(L, argument(L, 1), textValue(name));
  const number = value.type === NIL ? fallback : toInteger(value);
  if (number !== undefined) return Number(number);
  throw new Mistake(`field '${name}' ${value.type === NIL ? "missing in date table" : "is not an integer"}`);
}

function writeDate(text: StringBuilder, format: string, moment: Moment): void {
  for (const [piece, letter] of format.matchAll(/%[EO]?(.?)|[^%]+/gs)) {
    charge(20 + (piece.length >> 3));
    const shorthand = letter === undefined ? undefined : SHORTHANDS.get(letter);
    const bytes = letter === undefined ? piece : DIRECTIVES.get(letter)?.(moment);
    if (shorthand !== undefined) writeDate(text, shorthand, moment);
    else if (bytes !== undefined) text.add(bytes);
    else throw new Mistake(`bad argument #1 to 'date' (invalid conversion specifier '${decode(piece)}')`);
  }
}

/** From 1970 to the first of a month. A year is counted from March, which puts the leap day last. */
function daysBefore(year: number, month: number): number {
  const years = year + Math.floor((month - 3) / 12);
  const leapDays = Math.floor(years / 4) - Math.floor(years / 100) + Math.floor(years / 400);
  return 365 * years + leapDays + Math.floor((153 * modulo(month - 3, 12) + 2) / 5) - 719_468;
}

function momentOf(time: number): Moment {
  const days = Math.floor(time / DAY);
  const rest = time - days * DAY;
  let [year, month] = [1971 + Math.floor(days / 365.2425), 12];
  while (daysBefore(year, 1) > days) year--;
  while (daysBefore(year, month) > days) month--;
  const [hour, min, sec] = [Math.floor(rest / 3600), Math.floor(rest / 60) % 60, rest % 60];
  const [day, yday] = [days - daysBefore(year, month) + 1, days - daysBefore(year, 1) + 1];
  return { year, month, day, hour, min, sec, wday: modulo(days + 4, 7) + 1, yday };
}

function modulo(a: number, b: number): number {
  return a - b * Math.floor(a / b);
}

function two(number: number): string {
  return String(number).padStart(2, "0");
}
