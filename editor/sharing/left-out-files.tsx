import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { carriedMod } from "../../src/formats/mod/carried-files.ts";
import { foldLeftOut, HOW_TO_CARRY } from "../../src/formats/mod/left-out.ts";
import { idOf } from "../../src/formats/mod/mod-source.ts";
import type { ModSource } from "../../src/protocol/mods.ts";
import { ProblemList } from "../render/problem-list.tsx";
import { Group } from "../ui/group.tsx";

/** The files of these mods that go into no link, zip or game, and why. */
export function LeftOutFiles({ mods }: { readonly mods: readonly ModSource[] }): JSX.Element | null {
  const carried = useMemo(() => mods.map(carriedMod), [mods]);
  const warnings = carried.flatMap((mod) => mod.warnings);
  const leaving = carried.filter(({ left }) => left.length > 0);
  if (leaving.length === 0 && warnings.length === 0) return null;
  return (
    <Group title="Left out">
      {leaving.length > 0 && (
        <>
          <ul class="share-left" tabIndex={0} aria-label="Files left out">
            {leaving.flatMap((mod) =>
              foldLeftOut(mod.left).flatMap(({ reason, paths }) =>
                paths.map((path) => (
                  <li key={`${idOf(mod)}/${path}`}>
                    <code>{leaving.length > 1 || mod !== carried[0] ? `${idOf(mod)}/${path}` : path}</code>
                    <span class="faint">{reason}</span>
                  </li>
                )),
              ),
            )}
          </ul>
          <p class="faint">{HOW_TO_CARRY}</p>
        </>
      )}
      {warnings.length > 0 && <ProblemList problems={warnings} />}
    </Group>
  );
}
