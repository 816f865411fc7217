import { layers, noFolderCycle } from "./imports.js";
import { noModuleState } from "./module-state.js";

export default {
  meta: { name: "tallow" },
  rules: { layers, "no-folder-cycle": noFolderCycle, "no-module-state": noModuleState },
};
