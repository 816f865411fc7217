import "fake-indexeddb/auto";
import { expect, test } from "vitest";
import { keepVersions, moveVersions, readVersion, readVersions } from "../../editor/storage/drafts-history.ts";
import { recordHistory } from "../../editor/workshop/history/recording.ts";
import { decodeText, encodeText } from "../../src/formats/text.ts";

const file = (path: string, text: string) => new Map([[path, encodeText(text)]]);

async function held(draft: string): Promise<string[]> {
  const versions = await readVersions(draft);
  return Promise.all(
    (versions.ok ? versions.value : []).map(async (version) => {
      const bytes = await readVersion(version);
      return `${version.path}=${bytes.ok && decodeText(bytes.value!)}`;
    }),
  );
}

test("the oldest versions go at each limit, and a repeat is not kept", async () => {
  const limits = { perFile: 2, versions: 3, bytes: 10 };
  for (const text of ["1", "2", "3", "3"]) await keepVersions("d", file("a/b.lua", text), 1, limits);
  expect(await held("d")).toEqual(["a/b.lua=3", "a/b.lua=2"]);
  await keepVersions("d", file("c", "4"), 10, limits);
  await keepVersions("d", file("c", "5"), 11, limits);
  expect(await held("d")).toEqual(["c=5", "c=4", "a/b.lua=3"]);
  await keepVersions("other", file("c", "123456789"), 12, limits);
  expect(await held("d")).toEqual(["c=5"]);
  await keepVersions("d", file("c", "larger than all"), 13, limits);
  expect(await held("d")).toEqual(["c=5"]);
});

test("a renamed file keeps its history", async () => {
  await keepVersions("moved", file("old.lua", "x"), 20);
  await moveVersions("moved", new Map([["old.lua", "new.lua"]]));
  expect(await held("moved")).toEqual(["new.lua=x"]);
});

test("typing keeps one version, and a large change or a deletion another", async () => {
  const texts = ["a", "ab", "abc", "x".repeat(300), undefined];
  for (const [place, text] of texts.slice(1).entries()) {
    const draft = { key: "typed", name: "m", files: file("f", texts[place]!) };
    recordHistory(draft, new Map([["f", text === undefined ? text : encodeText(text)]]));
  }
  expect(await held("typed")).toEqual([`f=${texts[3]}`, "f=abc", "f=a"]);
});
