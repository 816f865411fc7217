import assert from "node:assert/strict";
import { Workshop } from "../support/workshop.ts";
import { inBrowser, type Visit } from "./harness/browser.ts";
import type { Row } from "./harness/row.ts";

const mind = (index: number) => `define.behaviour("mind_${index}", {
  think = function(self)
    local enemy = self:nearest({ enemy = true, within = ${index} })
    if enemy and self:distance_to(enemy) > 1 then
      return act.move_towards(enemy)
    end
  end,
})
`;

/** From asking for completion at the end of a long file until its list is in the page. */
async function completions(visit: Visit) {
  const workshop = new Workshop(await visit.newPage());
  const { page } = workshop;
  await workshop.open();
  await workshop.pause();
  await workshop.append(Array.from({ length: 250 }, (_, index) => mind(index + 1)).join(""));
  await workshop.append('define.behaviour("last", { think = function(self) return self:nearest() end })');
  await workshop.select("nearest() end");
  await page.keyboard.press("ArrowLeft");
  assert.ok(Number(await page.locator(".active-line-number").innerText()) > 2000);
  const samples = [];
  for (let count = 0; count < 30; count++) {
    const answered = await page.evaluateHandle(() => ({
      time: new Promise<number>((done) => {
        let asked = 0;
        addEventListener("keydown", ({ timeStamp }) => (asked = timeStamp), { capture: true });
        new MutationObserver((_, observer) => {
          const list = document.querySelector(".suggest-widget");
          if (!list?.textContent.includes("add_status") || !list.checkVisibility({ visibilityProperty: true })) return;
          observer.disconnect();
          done(performance.now() - asked);
        }).observe(document.body, { subtree: true, childList: true, attributes: true });
      }),
    }));
    await page.keyboard.press("Control+Space");
    samples.push(await answered.evaluate(({ time }) => time));
    await page.locator(".suggest-widget.visible").waitFor();
    await page.keyboard.press("Escape");
    await page.locator(".suggest-widget.visible").waitFor({ state: "detached" });
  }
  return samples.slice(5);
}

export const rows: Row[] = [
  inBrowser({ name: "Workshop: completion in 2,000 lines", unit: "ms", target: 50, sample: completions }),
];
