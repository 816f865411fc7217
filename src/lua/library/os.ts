import { Mistake } from "../../protocol/problem.ts";
import { runningMod } from "../frames.ts";
import { isWritable } from "../guards.ts";
import { assign, indexed } from "../interpreter/indexing.ts";
import { charge } from "../meter.ts";
import { toInteger } from "../numbers/conversion.ts";
import { add, divide, modulo, multiply } from "../numbers/integers.ts";
import { push } from "../stack.ts";
import { StringBuilder, textValue } from "../strings.ts";
import { Table } from "../tables/table.ts";
import { boolean, float, integer, NIL, nil, tableValue, type Thread, type TValue } from "../vm.ts";
import { argument, checkLong, checkString, checkTable, isAbsent, natives } from "./arguments.ts";
import { type DateFields, dateFieldsOf, DAY, instantOf } from "./calendar.ts";
import { writeDate } from "./date-format.ts";

const LARGEST_FIELD = 0x3fff_ffff;
/** C holds the years since 1900 in 32 bits. */
const MOST_YEARS = 0x7fff_ffff;

/** Time is the game's, and the zone is always UTC. */
export const OS = natives({
  clock: (L) => push(L, float(L.l_G.machine.host.clock())),
  date(L) {
    const format = checkString(L, 1, "%c").replace(/^!/, "");
    const time = isAbsent(L, 2) ? now(L) : checkLong(L, 2);
    charge(100);
    const moment = dateFieldsOf({ days: Number(divide(time, DAY)), seconds: Number(modulo(time, DAY)) });
    if (Math.abs(moment.year - 1900) > MOST_YEARS)
      throw new Mistake("time result cannot be represented in this installation");
    if (format === "*t") {
      const date = tableValue(new Table(L, runningMod(L.l_G.machine)));
      setDateFields(L, date, moment);
      return push(L, date);
    }
    const text = new StringBuilder();
    writeDate(L, text, format, moment);
    return push(L, text.finish());
  },
  difftime: (L) => push(L, float(Number(BigInt(checkLong(L, 1)) - BigInt(checkLong(L, 2))))),
  getenv(L) {
    checkString(L, 1);
    return push(L, nil());
  },
  time(L) {
    if (isAbsent(L, 1)) return push(L, integer(now(L)));
    const date = checkTable(L, 1);
    charge(150);
    const instant = instantOf({
      sec: dateField(L, "sec", 0),
      min: dateField(L, "min", 0),
      hour: dateField(L, "hour", 12),
      day: dateField(L, "day"),
      month: dateField(L, "month"),
      year: dateField(L, "year"),
    });
    // A date in a definition, or one that a panel reads, still gives its time.
    if (isWritable(L.l_G.machine, date)) setDateFields(L, argument(L, 1), dateFieldsOf(instant));
    return push(L, integer(add(multiply(instant.days, DAY), instant.seconds)));
  },
});

function now(L: Thread): number {
  return Math.floor(L.l_G.machine.host.clock());
}

function dateField(L: Thread, name: string, fallback?: number): number {
  const value = indexed(L, argument(L, 1), textValue(name));
  const number = value.type === NIL ? fallback : toInteger(value);
  if (number === undefined)
    throw new Mistake(`field '${name}' ${value.type === NIL ? "missing in date table" : "is not an integer"}`);
  if (Math.abs(Number(number)) > LARGEST_FIELD) throw new Mistake(`field '${name}' is out-of-bound`);
  return Number(number);
}

function setDateFields(L: Thread, date: TValue, moment: DateFields): void {
  for (const [name, value] of Object.entries(moment)) assign(L, date, textValue(name), integer(value), true);
  assign(L, date, textValue("isdst"), boolean(false), true);
}
