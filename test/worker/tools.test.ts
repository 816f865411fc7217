import { expose } from "comlink";
import { expect, onTestFinished, test, vi } from "vitest";
import { SeriesRunner } from "../../editor/views/workshop/arena/series-runner.ts";
import { TestRun } from "../../editor/views/workshop/tests/test-run.ts";
import { ArenaPool, type Series, ToolsClient } from "../../worker/tools-client.ts";
import { createToolsService } from "../../worker/tools-service.ts";
import { mod, tiny } from "../support/mods.ts";

/** Workers that are the real service behind message ports. */
function workers() {
  const calls: string[] = [];
  const spawn = () => {
    const { port1, port2 } = new MessageChannel();
    const service = createToolsService();
    calls.push("spawn");
    port2.addEventListener("message", ({ data }) => calls.push(data.path[0]));
    expose(service, port2);
    onTestFinished(() => port1.close());
    return Object.assign(port1, { terminate: () => port1.close() });
  };
  return { spawn, count: (name: string) => calls.filter((call) => call === name).length };
}

function series(health: number, fights = 60, right = "wolf"): Series {
  const mods = tiny(`define.monster("boar", { extends = "wolf", melee_damage = "1d3", max_hp = ${health} })`);
  return { mods, matchup: { sides: ["boar", right], seed: "1", turns: 50 }, fights };
}

async function finished(size: number) {
  const { spawn, count } = workers();
  const runner = new SeriesRunner(new ArenaPool(size, spawn));
  await runner.start(series(10));
  expect(count("load")).toBe(size);
  return runner.current.value?.fights ?? [];
}

test("the size of the pool makes no difference, and each worker loads once", async () => {
  const alone = await finished(1);
  expect(alone.map(({ index }) => index)).toEqual([...Array(60).keys()]);
  expect(await finished(3)).toEqual(alone);
});

test("cancelling keeps the first fights, and the pool can be used again at once", async () => {
  const runner = new SeriesRunner(new ArenaPool(2, workers().spawn));
  const endless = runner.start(series(10, 100_000));
  await vi.waitUntil(() => runner.current.value?.fights.length, { timeout: 20_000 });
  runner.cancel();
  const { ending, fights = [] } = runner.current.value ?? {};
  expect([ending, fights.at(-1)?.index]).toEqual(["Cancelled.", fights.length - 1]);
  await Promise.all([endless, runner.start(series(20, 5))]);
  expect(runner.current.value).toMatchObject({ ending: "Done.", fights: { length: 5 } });
  expect(runner.before.value).toBeUndefined();
});

test("a result is compared with that of the same sides before the last edit", async () => {
  const runner = new SeriesRunner(new ArenaPool(1, workers().spawn));
  const [first, second, third] = [series(5, 2), series(10, 2), series(20, 2)];
  const before = async (next: Series) => (await runner.start(next), runner.before.value?.series);
  expect(await before(first)).toBeUndefined();
  expect(await before(second)).toBe(first);
  expect(await before({ ...second })).toBe(first);
  expect(await before(series(20, 2, "rat"))).toBeUndefined();
  expect(await before(third)).toEqual(second);
  await runner.start(series(20, 2, "nobody"));
  expect([runner.current.value, runner.refusal.value?.side]).toEqual([undefined, 1]);
});

function tested(name: string) {
  const files = { "tests/a.lua": `test("${name}", function() print(1) end)`, "tests/b.lua": "\nerror('no')" };
  return [mod("m", files), ...tiny().mods];
}

test("a newer run of the tests drops the older", async () => {
  const { spawn, count } = workers();
  const run = new TestRun(new ToolsClient(spawn));
  const seen = new Set<string>();
  run.results.subscribe((results) => results.forEach((file) => file.forEach(({ name }) => seen.add(name))));
  const old = run.start(tested("old"));
  await Promise.resolve();
  await Promise.all([old, run.start(tested("skipped")), run.start(tested("new"))]);
  expect([...seen]).toEqual(["new", "tests/b.lua"]);
  expect(count("test")).toBeLessThanOrEqual(3);
  expect([...run.results.value.values()].flat()).toMatchObject([
    { printed: [{ text: "1" }] },
    { problem: { line: 2 } },
  ]);
});

test("a draft without tests starts no worker", async () => {
  const { spawn, count } = workers();
  await new TestRun(new ToolsClient(spawn)).start([mod("m", ""), ...tested("another's")]);
  expect(count("spawn")).toBe(0);
});
