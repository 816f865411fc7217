import { type Problem, problemAt } from "../../protocol/problem.ts";
import type { CarriedMod } from "./carried-files.ts";
import { exactPaths, fitsTemplate, referencesOf, type Template } from "./file-references.ts";
import { leftOutWarning } from "./left-out.ts";
import { idOf } from "./mod-source.ts";

/** Warns where one mod requires a module that another mod's `.gitignore` keeps out of that mod. */
export function foreignModuleWarnings(mods: readonly CarriedMod[]): Problem[] {
  return mods.flatMap((owner) => {
    const ignored = owner.left.filter(({ path, reason }) => reason === "ignored" && /(\.lua|\/)$/i.test(path));
    if (ignored.length === 0) return [];
    const id = idOf(owner);
    const users = mods.filter((mod) => mod !== owner);
    return users.flatMap((user) =>
      referencesOf(user).flatMap((reference) => {
        const { mod, file, line, paths } = reference;
        if (mod !== id || exactPaths(reference).some((path) => owner.files.has(path))) return [];
        const meant = ignored.filter(({ path }) => paths.some((template) => mayMean(template, path)));
        if (meant.length === 0) return [];
        const message = leftOutWarning(`in the mod "${id}", this may require`, meant);
        return problemAt({ mod: idOf(user), file, line }, message, "warning");
      }),
    );
  });
}

function mayMean(template: Template, path: string): boolean {
  return path.endsWith("/") ? (template[0] ?? "").startsWith(path) : fitsTemplate(path, template);
}
