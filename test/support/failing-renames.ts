/** A script for `node -r`, under which a rename fails as on Windows while `condition` holds. It may use `fs` and `count`. */
export function failingRenames(condition: string, code = "EPERM"): string {
  return `const fs = require("node:fs");
    const rename = fs.renameSync;
    let count = 0;
    fs.renameSync = (from, to) => {
      if (${condition}) throw Object.assign(new Error("busy"), { code: "${code}", syscall: "rename" });
      rename(from, to);
    };`;
}
