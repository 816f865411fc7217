import { addCheck } from "./check.ts";
import { addList } from "./list.ts";
import { addPack } from "./pack.ts";
import { addRun } from "./run.ts";
import { addServe } from "./serve.ts";
import { addTest } from "./test.ts";

/** In the order of `tallow --help`. */
export const COMMANDS = [addCheck, addTest, addList, addRun, addPack, addServe];
