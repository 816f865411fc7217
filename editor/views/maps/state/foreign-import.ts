import { creating } from "../../../project/drafts/file-changes.ts";
import type { ChosenFile } from "../../../ui/chosen-files.ts";
import type { Maps } from "./maps.ts";

/** Makes a draft of each file of another tool's, and shows the first one's recipe. Gives the other files. */
export async function importForeignFiles(
  { project, route }: Maps,
  chosen: readonly ChosenFile[],
): Promise<ChosenFile[]> {
  // A vault's "name:" would read as the start of a monster's record.
  const own = chosen.filter(({ path }) => /\.(?:recipe|vault)$/i.test(path));
  if (own.length === chosen.length) return own;
  const { convertForeignFiles, notifyProblems } = await import("../../../project/foreign-files.ts");
  const { mods, recipes, problems, rest } = await convertForeignFiles(
    project.library,
    chosen.filter((it) => !own.includes(it)),
  );
  const others = [...own, ...rest];
  notifyProblems(problems);
  if (mods.length === 0) return others;
  const what = mods.length === 1 ? `${mods[0]?.name} as a new draft` : `${mods.length} mods as new drafts`;
  project.actions.perform(
    `Imported ${what}.`,
    mods.map((mod) => creating(project.drafts, mod)),
  );
  if (recipes[0] !== undefined) route.go({ kind: "recipe", id: recipes[0] });
  return others;
}
