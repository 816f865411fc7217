// Brings node_modules into step with the lock file and the patches. It is plain JavaScript because it runs before
// anything is installed, and it writes to standard error only, so that a script's own output stays clean.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

process.chdir(fileURLToPath(new URL("..", import.meta.url)));

const [major, minor] = process.versions.node.split(".").map(Number);
if (major < 20 || (major === 20 && minor < 19))
  stop(`Tallow needs Node 20.19 or later, and this is ${process.version}.`);

const stampFile = "node_modules/.tallow-stamp";
const patches = existsSync("patches") ? readdirSync("patches").map((name) => `patches/${name}`) : [];
const wanted = { lock: hashOf(["package-lock.json"]), patches: hashOf(patches) };
const stamp = existsSync(stampFile) ? JSON.parse(readFileSync(stampFile, "utf8")) : undefined;
const { devDependencies } = JSON.parse(readFileSync("package.json", "utf8"));
const isComplete = Object.keys(devDependencies).every((name) => existsSync(`node_modules/${name}`));

if (!isComplete || stamp?.lock !== wanted.lock || stamp.patches !== wanted.patches) {
  console.error("Installing dependencies…");
  // An install that is cut short must leave no stamp.
  rmSync(stampFile, { force: true });
  // A patch applies only to a clean copy, and npm would keep one that an older patch has changed.
  if (stamp?.patches !== wanted.patches) {
    for (const patch of patches) rmSync(`node_modules/${patchedPackage(patch)}`, { recursive: true, force: true });
  }
  const flags = "--no-save --include=dev --ignore-scripts --prefer-offline --no-audit --no-fund --loglevel=error";
  const command = `npm install ${flags} && npx patch-package --error-on-fail`;
  const { status, stdout, stderr } = spawnSync(command, { shell: true, encoding: "utf8" });
  if (status !== 0) stop(`${stdout}${stderr}The dependencies could not be installed.`);
  writeFileSync(stampFile, JSON.stringify(wanted));
}

function hashOf(files) {
  return files.reduce((hash, file) => hash.update(readFileSync(file)), createHash("sha256")).digest("hex");
}

/** `patches/@scope+name+1.0.0.patch` is for `@scope/name`. */
function patchedPackage(patch) {
  const parts = patch.slice("patches/".length).split("+");
  return parts[0].startsWith("@") ? `${parts[0]}/${parts[1]}` : parts[0];
}

function stop(message) {
  console.error(message);
  process.exit(1);
}
