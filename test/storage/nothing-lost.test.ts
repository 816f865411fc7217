import fc from "fast-check";
import { expect, test, vi } from "vitest";
import type { DraftStore } from "../../editor/project/drafts/drafts-store.ts";
import { decodeText, encodeText } from "../../src/formats/text/text.ts";
import { actionsOf, binOf } from "./file-actions.ts";
import { closeTab, deliverNews, fillDisk, held, openTab, twoTabsOn, wipe } from "./tabs.ts";

const TYPING = ["append", "append", "prepend", "overwrite"] as const;
const FILE_ACTIONS = [
  "new file",
  "delete file",
  "rename",
  "replace all",
  "new draft",
  "delete draft",
  "restore",
] as const;
const OTHERS = ["undo", "undo", "undo", "redo", "wait", "hear", "hear", "reload", "crash", "disk"] as const;
const PATHS = ["a.lua", "b.lua", "c.lua"];

const moves = fc.array(fc.tuple(fc.nat(1), fc.constantFrom(...TYPING, ...FILE_ACTIONS, ...OTHERS), fc.nat(11)), {
  minLength: 10,
  maxLength: 40,
});

const textsIn = (store: DraftStore) => store.all.value.flatMap(({ files }) => [...files.values()].map(decodeText));
const typedIn = (texts: string[]) => new Set(texts.join(" ").match(/t\d+typed\d+x/g));
const contentsOf = (store: DraftStore) =>
  store.all.value.map(({ key, files }) => [
    key,
    Object.fromEntries([...files].map(([at, bytes]) => [at, decodeText(bytes)])),
  ]);

test("through file actions, undos and reloads in two tabs, all that is typed is in a draft, its history or the bin", async () => {
  const property = fc.asyncProperty(moves, async (script) => {
    let now = 1e12;
    vi.spyOn(Date, "now").mockImplementation(() => now);
    await wipe();
    const tabs = (await twoTabsOn({ "a.lua": "moth one", "b.lua": "moth two" })).map((store) => ({
      store,
      actions: actionsOf(store),
      actedAt: 0,
    }));
    const stores = () => tabs.map(({ store }) => store);
    const typed: string[] = [];
    let isFull = false;
    const disk = fillDisk(() => isFull);

    for (const [number, [side, move, pick]] of script.entries()) {
      const { store, actions } = tabs[side];
      now += pick > 9 ? 40_000 : 0;
      const draft = store.all.value[pick % store.all.value.length];
      const [path, bytes] = draft ? [...draft.files][pick % draft.files.size] : [];
      const free = PATHS.find((each) => !draft?.files.has(each));
      // Numbered at both ends, as replacing one word by another must be more than a change of one character.
      const word = `t${number + 10}typed${number + 10}x`;
      const text = bytes && decodeText(bytes);
      if (move === "undo" || move === "redo") {
        // What was typed after this tab's last action must stay in the drafts themselves.
        const since = [...typedIn(textsIn(store))].filter((each) => parseInt(each.slice(1)) - 10 > tabs[side].actedAt);
        actions[move]();
        expect([...typedIn(textsIn(store))]).toEqual(expect.arrayContaining(since));
      } else if (move === "wait") await store.settled();
      else if (move === "hear") await deliverNews(...stores());
      else if (move === "disk") isFull = !isFull;
      else if (move === "reload" || move === "crash") {
        // In a crash, nothing that was on its way to IndexedDB gets there.
        const wasFull: boolean = isFull;
        isFull ||= move === "crash";
        await closeTab(store);
        isFull = wasFull;
        const next = await openTab();
        tabs[side] = { store: next, actions: actionsOf(next), actedAt: number };
      } else if (move === "new draft") actions.createDraft("coal", { "a.lua": "moth three" });
      else if (move === "restore") {
        const bin = await binOf(store);
        if (bin.length > 0) await actions.restore(bin[pick % bin.length]);
      } else if (!draft || path === undefined || text === undefined) continue;
      else if (move === "delete draft") actions.deleteDraft(draft.key);
      else if (move === "delete file") actions.replace(draft.key, { [path]: undefined });
      else if (move === "replace all") actions.replace(draft.key, { [path]: text.replaceAll("moth", "moth bat") });
      else if (move === "new file" || move === "rename") {
        if (free && move === "rename") actions.rename(draft.key, path, free);
        else if (free) actions.replace(draft.key, { [free]: "moth four" });
      } else {
        const next = { append: `${text} ${word}`, prepend: `${word} ${text}`, overwrite: `${word}.` }[move];
        store.change(draft.key, new Map([[path, encodeText(next)]]));
        typed.push(word);
      }
      if (FILE_ACTIONS.some((action) => action === move)) tabs[side].actedAt = number;
    }

    disk.mockRestore();
    for (const store of stores()) store.retry();
    await deliverNews(...stores());
    const last = await openTab();
    await deliverNews(last, ...stores());
    const { history, bin } = await held();
    expect([...typedIn([...textsIn(last), ...history, ...bin])]).toEqual(expect.arrayContaining(typed));
    for (const store of stores()) expect(contentsOf(store)).toEqual(contentsOf(last));
  });
  await fc.assert(property, { seed: 13, numRuns: 600 });
});
