import { addCheck } from "./check.ts";
import { addList } from "./list.ts";
import { addMap } from "./map.ts";
import { addPack } from "./pack.ts";
import { addRun } from "./run.ts";
import { addServe } from "./serve.ts";
import { addSurvey } from "./survey.ts";
import { addTest } from "./test.ts";

/** In the order of `tallow --help`. */
export const COMMANDS = [addCheck, addTest, addList, addMap, addSurvey, addRun, addPack, addServe];
