import { Bestiary, swarm } from "../support/bestiary.ts";
import { Workshop } from "../support/workshop.ts";
import { inBrowser, type Visit } from "./harness/browser.ts";
import type { Row } from "./harness/row.ts";

/** The milliseconds from each of many steps until the list is drawn and laid out again. */
async function redraws(visit: Visit, step: "scroll" | "search") {
  const workshop = new Workshop(await visit.newPage());
  const bestiary = new Bestiary(workshop.page);
  await workshop.open();
  await workshop.drop({ "mites.txt": swarm(2000) });
  await workshop.thing("Mite 1").first().waitFor();
  await workshop.pause();
  await bestiary.show();
  await bestiary.region.getByText(/^2,\d+ of/).waitFor();
  const samples = await workshop.page.evaluate(async (kind) => {
    const list = document.querySelector(".bestiary-list")!;
    const search = document.querySelector<HTMLInputElement>(".bestiary-filters input")!;
    const times = [];
    for (let count = 1; count <= 45; count++) {
      await new Promise(requestAnimationFrame);
      const start = performance.now();
      const drawn = new Promise((done) => new MutationObserver(done).observe(list, { subtree: true, childList: true }));
      if (kind === "scroll") list.scrollTop = count * 1000;
      else search.value = `mite level>${count}`;
      (kind === "scroll" ? list : search).dispatchEvent(new Event(kind === "scroll" ? "scroll" : "input"));
      await drawn;
      list.getBoundingClientRect();
      times.push(performance.now() - start);
    }
    return times;
  }, step);
  return samples.slice(5);
}

export const rows: Row[] = [
  inBrowser({
    name: "Bestiary: scroll a page of 2,000",
    unit: "ms",
    target: 16,
    sample: (visit) => redraws(visit, "scroll"),
  }),
  inBrowser({ name: "Bestiary: search 2,000", unit: "ms", target: 50, sample: (visit) => redraws(visit, "search") }),
];
