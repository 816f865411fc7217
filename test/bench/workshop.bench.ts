import { createStudio } from "../../src/lab/studio/studio.ts";
import { Workshop } from "../support/workshop.ts";
import { base, mod, needs } from "../support/mods.ts";
import { inBrowser, type Visit } from "./harness/browser.ts";
import { retained, type Row } from "./harness/row.ts";
import { median } from "./harness/summary.ts";

const TURNS = 1000;
const STURDY = `patch.monster("base:adventurer", { max_hp = 100000 })\n`;

async function opened(visit: Visit) {
  const page = await visit.newPage();
  await page.addInitScript(() => {
    const post = Reflect.get(Worker.prototype, "postMessage");
    Worker.prototype.postMessage = function (this: Worker, message: { path?: string[] }, ...rest: []) {
      if (message.path?.[0] === "reload") performance.mark("left the editor");
      post.call(this, message, ...rest);
    };
  });
  const workshop = new Workshop(page);
  await workshop.open();
  return workshop;
}

/** Runs in the page. Settles just after the first frame in which an element holds this text. */
function whenPainted([selector, text]: readonly [string, string]) {
  return new Promise<number>((done) => {
    const observer = new MutationObserver(() => {
      if (!document.querySelector(selector)?.textContent?.includes(text)) return;
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(() => done(performance.now())));
    });
    observer.observe(document.body, { subtree: true, childList: true, characterData: true });
  });
}

/** Types a monster's name a letter at a time. */
async function edits(visit: Visit) {
  const workshop = await opened(visit);
  const { page } = workshop;
  await workshop.pause();
  await workshop.select("Candle Moth");
  await page.keyboard.press("ArrowRight");
  await page.evaluate(() => addEventListener("keydown", () => performance.mark("typed"), true));
  const samples = [];
  for (let count = 1; count <= 25; count++) {
    const painted = page.evaluate(whenPainted, [".roster", `Candle Moth${"x".repeat(count)}`] as const);
    await page.keyboard.press("x");
    const at = await painted;
    const [typed, left] = await page.evaluate(() =>
      ["typed", "left the editor"].map((name) => performance.getEntriesByName(name).at(-1)?.startTime ?? NaN),
    );
    samples.push({ pause: left - typed, paint: at - left });
    await page.waitForTimeout(400);
  }
  return samples.slice(5);
}

export const rows: Row[] = [
  inBrowser({
    name: "Workshop: typing pause",
    unit: "ms",
    target: 200,
    sample: async (visit) => (await edits(visit)).map(({ pause }) => pause),
  }),
  inBrowser({
    name: "Workshop: edit to paint",
    unit: "ms",
    target: 100,
    sample: async (visit) => (await edits(visit)).map(({ paint }) => paint),
  }),
  inBrowser({
    name: "Workshop: slowest of 60 jumps in 1,000 turns",
    unit: "ms",
    target: 150,
    async sample(visit) {
      const workshop = await opened(visit);
      const { page } = workshop;
      await workshop.pause();
      await workshop.append(`${STURDY}print("sturdy")`);
      await page.getByRole("tab", { name: /^Console \d/ }).waitFor();
      await page.getByLabel("Level", { exact: true }).selectOption("start");
      await page.getByLabel("On each turn").selectOption("bot");
      await page.getByLabel("Speed").selectOption("Fastest");
      await workshop.button("Run").click();
      while ((await workshop.turn()) < TURNS) await page.waitForTimeout(500);
      await workshop.button("Pause").click();
      const slider = page.getByRole("slider", { name: "Turn" });
      const times = [];
      for (let jump = 1; jump <= 60; jump++) {
        await page.waitForTimeout(150);
        const time = slider.evaluate(
          async (input: HTMLInputElement, share) => {
            const began = performance.now();
            input.value = String(Math.round(Number(input.max) * share));
            input.dispatchEvent(new Event("input", { bubbles: true }));
            await new Promise((done) =>
              new MutationObserver(done).observe(input, { attributeFilter: ["aria-valuetext"] }),
            );
            await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
            return performance.now() - began;
          },
          (jump * 0.618) % 1,
        );
        times.push(await time);
      }
      return { samples: [Math.max(...times)], sides: { "the first": times[0], "the median": median(times) } };
    },
  }),
  retained({
    name: "Workshop: a timeline of 3,000 turns",
    target: 100,
    prepare: () => () => {
      const studio = createStudio();
      studio.start(base(mod("bench", STURDY, needs("base"))), { seed: "bench" });
      while (studio.advance("bot").turn < 3 * TURNS);
      if (studio.seek(0).turn !== 0) throw new Error("The start has left the timeline.");
      return studio;
    },
  }),
];
