import { addCheck } from "./check.ts";
import { addList } from "./list.ts";
import { addMap } from "./map.ts";
import { addNew } from "./new.ts";
import { addPack } from "./pack.ts";
import { addRun } from "./run.ts";
import { addServe } from "./serve.ts";
import { addSurvey } from "./survey.ts";
import { addStubs } from "./stubs.ts";
import { addTest } from "./test.ts";

/** In the order of `tallow --help`. */
export const COMMANDS = [addCheck, addTest, addList, addMap, addSurvey, addRun, addNew, addStubs, addPack, addServe];
