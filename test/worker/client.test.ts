import { expose } from "comlink";
import { afterEach, beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { base, tiny } from "../support/mods.ts";
import { contentHash } from "../../src/formats/mod/content-hash.ts";
import { encodeText } from "../../src/formats/text/text.ts";
import { countSteps } from "../../src/protocol/record.ts";
import { GAME_RECORD_LIMITS } from "../../src/protocol/recording.ts";
import { replay } from "../../src/lab/replay.ts";
import { createSimulation } from "../../src/runtime/simulation.ts";
import { type Incident, SimulationClient } from "../../worker/client.ts";
import { createService } from "../../worker/service.ts";

const mods = base();
const start = { seed: "watchdog" };
const bot = { type: "bot" } as const;

/** A client whose workers are the real service behind message ports. `faults` spoil the next commands, one each. */
function setUp() {
  const incidents: Incident[] = [];
  const faults: ("hang" | "throw")[] = [];
  const ports: MessagePort[] = [];
  const ran: string[] = [];
  const spawn = () => {
    const { port1, port2 } = new MessageChannel();
    const service = createService(createSimulation());
    const faulty = <Answer>(commands: number, answer: Answer) => {
      const fault = commands > 0 ? faults.shift() : undefined;
      ran.push(...Array.from({ length: commands }, () => fault ?? "command"));
      if (fault === "throw") throw new TypeError("oops");
      return fault === "hang" ? new Promise(() => {}) : answer;
    };
    const command = (...args: Parameters<typeof service.command>) => faulty(1, service.command(...args));
    const open = (...args: Parameters<typeof service.open>) => faulty(countSteps(args[0]), service.open(...args));
    expose({ ...service, command, open }, port2);
    ports.push(port1);
    return Object.assign(port1, { terminate: () => port1.close() });
  };
  const client = new SimulationClient((incident) => incidents.push(incident), spawn);
  onTestFinished(() => client.close());
  const hash = async () => contentHash((await client.snapshot()).bytes);
  const until = async (name: string) => {
    while (!ran.includes(name)) await new Promise((resolve) => setTimeout(resolve));
  };
  return { client, incidents, faults, ports, ran, hash, until };
}

function hashAfter(commands: number) {
  const simulation = createSimulation();
  simulation.start(mods, start);
  for (let count = 0; count < commands; count++) simulation.command(bot);
  return contentHash(simulation.snapshot().bytes);
}

beforeEach(() => void vi.useFakeTimers({ toFake: ["setInterval", "clearInterval", "Date", "performance"] }));
afterEach(() => void vi.useRealTimers());

test("a throw loses only its own command: those before it are replayed and those behind it go on", async () => {
  const { client, faults, incidents, hash } = setUp();
  await client.start(mods, start);
  await client.command(bot);
  await client.snapshot();
  await client.command(bot);
  faults.push("throw");
  const results = await Promise.allSettled([client.command(bot), client.command(bot)]);
  expect(results).toMatchObject([{ status: "rejected", reason: { reason: "threw" } }, { status: "fulfilled" }]);
  expect(incidents).toMatchObject([{ reason: "threw", gaveUp: false, message: expect.stringContaining("oops") }]);
  expect(await hash()).toBe(hashAfter(3));
});

test("the record says where a new worker took over, so that it replays though a mod counts in a local", async () => {
  const { client, faults, hash } = setUp();
  const counting = tiny('local n = 0 on("turn", function() n = n + 1 state.sum = (state.sum or 0) + n end)');
  const wait = { type: "run", id: "tiny:wait" } as const;
  await client.resume([{ mods: counting, from: { start }, steps: [wait, wait] }], {}, GAME_RECORD_LIMITS);
  await client.snapshot();
  await client.command(wait);
  faults.push("throw");
  await expect(client.command(wait)).rejects.toThrow();
  await client.command(wait);
  const live = await hash();
  expect(replay(client.record)).toMatchObject({ end: { hash: live }, strayedBy: undefined });
});

test("a hang is ended by ticks of the watchdog, and not by a jump of the clock", async () => {
  const { client, faults, incidents, hash, until } = setUp();
  await client.start(mods, start);
  faults.push("hang");
  const result = client.command(bot).catch((error: unknown) => error);
  await until("hang");
  vi.setSystemTime(Date.now() + 8 * 3600_000);
  await vi.advanceTimersByTimeAsync(2000);
  expect(await Promise.race([result, Promise.resolve("waiting")])).toBe("waiting");
  vi.advanceTimersByTime(28_000);
  expect(await result).toMatchObject({ reason: "hung" });
  expect(incidents).toMatchObject([{ reason: "hung", gaveUp: false }]);
  expect(await hash()).toBe(hashAfter(0));
});

test("a worker that dies while idle comes back with the mods of the last reload", async () => {
  const { client, ports, incidents } = setUp();
  const files = new Map([
    ["mod.json", encodeText('{ "id": "extra", "version": "1.0.0", "dependencies": { "base": "*" } }')],
    ["init.lua", encodeText('define.monster("imp", { extends = "base:kobold" })')],
  ]);
  await client.start(mods, start);
  await client.reload({ mods: [...mods.mods, { name: "extra", files }] });
  ports[0]?.dispatchEvent(new Event("error"));
  expect((await client.definitions("monster")).map(({ id }) => id)).toContain("extra:imp");
  expect([ports.length, incidents]).toMatchObject([2, [{ reason: "died" }]]);
});

test("after three losses in a row the game is given up, until another is started", async () => {
  const { client, faults, incidents, ports } = setUp();
  await client.start(mods, start);
  await client.command(bot);
  faults.push("throw", "throw", "throw");
  await expect(client.command(bot)).rejects.toThrow("oops");
  await expect(client.view()).rejects.toThrow("No game is running");
  expect([ports.length, incidents]).toMatchObject([3, [{ gaveUp: true }]]);
  expect((await client.start(mods, start)).frame?.seed).toBe("watchdog");
});

test("a long game is recovered from a snapshot, not from its start", async () => {
  const { client, faults, ran, hash } = setUp();
  await client.start(mods, start);
  for (let count = 0; count < 205; count++) await client.command(bot);
  ran.length = 0;
  faults.push("throw");
  await expect(client.command(bot)).rejects.toThrow("oops");
  expect(ran).toHaveLength(1 + 5);
  expect(await hash()).toBe(hashAfter(205));
});

test("closing settles every pending call, and starts no other worker", async () => {
  const { client, faults, incidents, ports, until } = setUp();
  await client.start(mods, start);
  faults.push("hang");
  const results = Promise.allSettled([client.command(bot), client.view()]);
  await until("hang");
  client.close();
  expect(await results).toMatchObject([{ reason: { reason: "stopped" } }, { reason: { reason: "stopped" } }]);
  expect([ports.length, incidents]).toEqual([1, []]);
});

test("bot runs use workers of their own, and leave the game alone", async () => {
  const { client, ports, hash } = setUp();
  await client.start(mods, start);
  const verified = await client.run(mods, start, 3, { verify: true });
  expect(verified).toMatchObject({ end: { turn: expect.any(Number) }, problems: [] });
  expect((await client.run(mods, start, 3)).end?.hash).toMatch(/^[0-9a-f]{64}$/);
  expect([ports.length, await hash()]).toEqual([3, hashAfter(0)]);
});
