import { spawn } from "node:child_process";
import { buildApp, buildCommand } from "./targets.ts";

console.error("Building…");
const [command] = await Promise.all([buildCommand(), buildApp()]);
const server = spawn(process.execPath, [command, "serve", ...process.argv.slice(2)], { stdio: "inherit" });
server.on("exit", (status) => (process.exitCode = status ?? 0));
for (const signal of ["SIGINT", "SIGTERM"] as const) process.on(signal, () => server.kill(signal));
