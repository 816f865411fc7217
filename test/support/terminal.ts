import xterm from "@xterm/headless";
import { execFileSync, spawn } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, inject, onTestFinished } from "vitest";

/** `tallow play` on a real pseudo-terminal, which util-linux's `script` makes, and the screen that a user would see. */
export function playIn(folder: string, ...args: string[]) {
  return playWith([], folder, ...args);
}

/** The same, with options for Node itself. */
export function playWith(nodeOptions: string[], folder: string, ...args: string[]) {
  const emulator = new xterm.Terminal({ cols: 80, rows: 24, allowProposedApi: true });
  const play = [process.execPath, ...nodeOptions, inject("command"), "play", ...args]
    .map((word) => `'${word}'`)
    .join(" ");
  const shell = `stty cols 80 rows 24; tty > tty; stty -g > before; ${play}; status=$?; stty -g > after; exit $status`;
  const env = { PATH: process.env["PATH"], TERM: "xterm-256color", SHELL: "/bin/sh" };
  const child = spawn("script", ["-qefc", shell, "/dev/null"], { cwd: folder, env });
  onTestFinished(() => void child.kill());
  let sent = "";
  child.stdout.setEncoding("utf8").on("data", (text: string) => {
    sent += text;
    emulator.write(text);
  });
  const closed = new Promise((resolve, reject) => child.on("close", resolve).on("error", reject));
  const note = (name: string) => readFileSync(join(folder, name), "utf8").trim();
  const text = () =>
    Array.from({ length: emulator.rows }, (_, y) => emulator.buffer.active.getLine(y)?.translateToString(true)).join(
      "\n",
    );

  return {
    text,
    sent: () => sent,
    /** The column of each cell that starts with this character, row by row. */
    columnsOf: (character: string) =>
      Array.from({ length: emulator.rows }, (_, y) =>
        Array.from({ length: emulator.cols }, (_cell, x) => x).filter((x) =>
          emulator.buffer.active.getLine(y)?.getCell(x)?.getChars().startsWith(character),
        ),
      ).filter((columns) => columns.length > 0),
    type: (keys: string) => void child.stdin.write(keys),
    /** For a message that the terminal may have wrapped. */
    says: (wanted: string) => expect.poll(() => sent, { timeout: 30_000 }).toContain(wanted),
    shows: (wanted: string | RegExp) => expect.poll(text, { timeout: 30_000 }).toMatch(wanted),
    resize(columns: number, rows: number) {
      emulator.resize(columns, rows);
      execFileSync("stty", ["-F", note("tty"), "cols", `${columns}`, "rows", `${rows}`]);
    },
    /** Waits for a clean exit, with the terminal as it was found. */
    async ends() {
      expect(await closed).toBe(0);
      await new Promise<void>((resolve) => emulator.write("", resolve));
      expect([emulator.buffer.active.type, note("after")]).toEqual(["normal", note("before")]);
    },
  };
}
