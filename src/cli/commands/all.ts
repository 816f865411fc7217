import { addArena } from "./arena.ts";
import { addCheck } from "./check.ts";
import { addExport } from "./export.ts";
import { addImport } from "./import.ts";
import { addList } from "./list.ts";
import { addMap } from "./map.ts";
import { addNew } from "./new.ts";
import { addPack } from "./pack.ts";
import { addPlay } from "./play.ts";
import { addReplay } from "./replay.ts";
import { addRun } from "./run.ts";
import { addServe } from "./serve.ts";
import { addSoak } from "./soak.ts";
import { addStubs } from "./stubs.ts";
import { addSurvey } from "./survey.ts";
import { addTest } from "./test.ts";
import { addTidy } from "./tidy.ts";

/** In the order of `tallow --help`. */
export const COMMANDS = [
  addCheck,
  addTest,
  addList,
  addMap,
  addSurvey,
  addRun,
  addReplay,
  addSoak,
  addArena,
  addPlay,
  addNew,
  addImport,
  addTidy,
  addStubs,
  addPack,
  addExport,
  addServe,
];
