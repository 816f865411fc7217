import { afterEach, expect, test, vi } from "vitest";
import { LevelGenerator, type Job } from "../../editor/views/maps/state/generator.ts";
import type { MapRequest } from "../../src/protocol/maps.ts";
import { WorkerLost } from "../../worker/maps-client.ts";
import { createMapsService } from "../../worker/maps-service.ts";
import { BUNDLED } from "../levels/world.ts";

const mods = { chosen: BUNDLED, mods: BUNDLED };
const service = createMapsService();
const content = service.load(mods);

afterEach(() => void vi.useRealTimers());

function jobOf(width: number): Job {
  const source = { type: "text", text: `layoutstyle maze\nxsize ${width}\nysize 11` } as const;
  return {
    design: { mods, owner: "base", source, depth: undefined },
    seed: "1",
    steps: false,
    sheet: "1",
  };
}

/** The real lab, with each level held back until the test lets it through. */
function heldGenerator() {
  vi.useFakeTimers();
  const asked: MapRequest[] = [];
  let held: { pass: () => void; fail: (loss: WorkerLost) => void } | undefined;
  const generator = new LevelGenerator({
    load: () => Promise.resolve(content),
    inspect: (source) => Promise.resolve(service.inspect(source)),
    generate(request) {
      asked.push(request);
      return new Promise((resolve, fail) => (held = { pass: () => resolve(service.generate(request)), fail }));
    },
    stop: () => held?.fail(new WorkerLost("stopped", "Stopped.")),
  });
  async function pass(levels: number) {
    for (let count = 0; count < levels; count++) {
      await vi.advanceTimersByTimeAsync(0);
      held?.pass();
    }
    await vi.advanceTimersByTimeAsync(0);
  }
  const widths = () => generator.sheet.value.map((thumbnail) => thumbnail?.map?.width);
  return { generator, asked, pass, widths, crash: () => held?.fail(new WorkerLost("died", "It crashed.")) };
}

test("jobs that were overtaken are never worked on", async () => {
  const { generator, asked, pass, widths } = heldGenerator();
  for (let width = 11; width <= 30; width++) generator.request(jobOf(width));
  await pass(40);
  expect(new Set(asked.map(({ source }) => source)).size).toBe(2);
  expect([generator.outcome.value?.map?.width, ...widths()]).toEqual(Array(13).fill(30));
});

test("the whole sheet keeps redrawing while jobs keep coming", async () => {
  const { generator, pass, widths } = heldGenerator();
  for (let width = 11; width < 27; width++) {
    generator.request(jobOf(width));
    await pass(1);
  }
  expect(widths()).not.toContain(undefined);
});

test("a slow level that nobody wants is abandoned", async () => {
  const { generator, pass } = heldGenerator();
  generator.request(jobOf(11));
  await pass(0);
  generator.request(jobOf(12));
  await vi.advanceTimersByTimeAsync(2000);
  await pass(1);
  expect(generator.outcome.value?.map?.width).toBe(12);
});

test("a lost worker is a problem to show, and the next job works", async () => {
  const { generator, pass, crash } = heldGenerator();
  generator.request(jobOf(11));
  await pass(0);
  crash();
  await pass(0);
  expect(generator.outcome.value?.problems[0].message).toContain("It crashed.");
  generator.request(jobOf(12));
  await pass(1);
  expect(generator.outcome.value?.map?.width).toBe(12);
});
