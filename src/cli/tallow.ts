#!/usr/bin/env node
import { Command, CommanderError } from "commander";
import { version } from "../../package.json";
import { Mistake } from "../protocol/problem.ts";
import { COMMANDS } from "./commands/all.ts";
import { isSystemError, systemReason } from "./files.ts";
import { Output } from "./output.ts";
import { UsageError } from "./usage-error.ts";

// A reader such as `head` may leave early. The command still finishes, and still writes its files.
for (const stream of [process.stdout, process.stderr]) {
  stream.on("error", (error: NodeJS.ErrnoException) => {
    if (error.code !== "EPIPE") throw error;
  });
}

process.exitCode = await main(process.argv.slice(2));

async function main(args: readonly string[]): Promise<number> {
  // Looked for before parsing, so that a wrong call answers in JSON too.
  const output = new Output(args.slice(0, args.includes("--") ? args.indexOf("--") : undefined).includes("--json"));
  try {
    await createProgram(output).parseAsync(args, { from: "user" });
    return output.hasErrors ? 1 : 0;
  } catch (error) {
    return explain(error, output);
  } finally {
    output.close();
  }
}

function createProgram(output: Output): Command {
  const program = new Command("tallow")
    .description("Check, test, play and pack Tallow mods.")
    .version(version)
    .option("--json", "print exactly one JSON object")
    .configureHelp({ showGlobalOptions: true })
    .configureOutput({
      writeOut: (text) => (output.isJson ? output.fields({ text }) : output.line(text.trimEnd())),
      outputError: () => {},
    })
    .exitOverride();
  for (const add of COMMANDS) add(program, output);
  return program;
}

/** Reports what ended a command early, and gives the exit status. */
function explain(error: unknown, output: Output): number {
  if (error instanceof CommanderError) {
    if (error.exitCode === 0) return 0;
    const message = error.code === "commander.help" ? "give a command." : error.message.replace(/^error: /, "");
    output.fail(`${message}\nSee "tallow --help", or "tallow help COMMAND".`);
    return 2;
  }
  if (error instanceof UsageError || error instanceof Mistake) output.fail(error.message);
  else if (isSystemError(error)) output.fail(`cannot use "${error.path ?? error.syscall}": ${systemReason(error)}.`);
  else output.fail(`this is a bug in Tallow. ${error instanceof Error ? error.stack : String(error)}`);
  return error instanceof UsageError ? 2 : 1;
}
