import { type Command, Option } from "commander";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { Mistake } from "../../protocol/problem.ts";
import { appFolder } from "../installation.ts";
import { wholeNumber } from "../options.ts";
import type { Output } from "../output.ts";
import { createAppServer, listen, LOOPBACK } from "../server/app-server.ts";

const USUAL_PORT = 4718;
const HIGHEST_PORT = 65_535;
const SPARE_PORTS = 50;

export function addServe(program: Command, output: Output): void {
  program
    .command("serve")
    .description("serve the app on this machine")
    .addOption(
      new Option("--port <port>", "listen here, or on the next free port; 0 takes any")
        .argParser(wholeNumber(0, HIGHEST_PORT))
        .env("TALLOW_PORT")
        .default(USUAL_PORT),
    )
    .action(({ port }: { port: number }) => serve(port, output));
}

async function serve(wanted: number, output: Output): Promise<void> {
  if (!existsSync(join(appFolder, "index.html"))) throw new Mistake('the app is not built. Run "npm run build".');
  const port = await listen(createAppServer(appFolder), wanted, Math.min(wanted + SPARE_PORTS, HIGHEST_PORT));
  if (wanted !== 0 && port !== wanted) {
    output.note(`Port ${wanted} is in use. A browser keeps drafts and saves apart for each port.`);
  }
  const url = `http://${LOOPBACK}:${port}/`;
  output.fields({ url });
  output.line(`Tallow is running at ${url} (Ctrl-C stops it)`);
}
