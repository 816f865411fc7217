import { type Problem, problemAt } from "../../protocol/problem.ts";
import type { CarriedMod } from "./carried-files.ts";
import { fitsTemplate, referencesIn, type Template } from "./file-references.ts";
import { leftOutWarning } from "./left-out.ts";
import { idOf } from "./mod-source.ts";
import { decodeText } from "../text/text.ts";

/** Warns where one mod requires a module that another mod's `.gitignore` keeps out of that mod. */
export function foreignModuleWarnings(mods: readonly CarriedMod[]): Problem[] {
  return mods.flatMap((owner) => {
    const ignored = owner.left.filter(({ path, reason }) => reason === "ignored" && /(\.lua|\/)$/i.test(path));
    if (ignored.length === 0) return [];
    const id = idOf(owner);
    return mods
      .filter((mod) => mod !== owner)
      .flatMap((user) =>
        [...user.files].flatMap(([file, bytes]) => {
          const references = /\.lua$/i.test(file) ? referencesIn(file, decodeText(bytes)) : [];
          return references.flatMap(({ mod, line, paths }) => {
            if (mod !== id || paths.some(([path = "", ...rest]) => rest.length === 0 && owner.files.has(path)))
              return [];
            const meant = ignored.filter(({ path }) => paths.some((template) => mayMean(template, path)));
            const lead = `in the mod "${id}", this may require`;
            return meant.length > 0
              ? problemAt({ mod: idOf(user), file, line }, leftOutWarning(lead, meant), "warning")
              : [];
          });
        }),
      );
  });
}

function mayMean(template: Template, path: string): boolean {
  return path.endsWith("/") ? (template[0] ?? "").startsWith(path) : fitsTemplate(path, template);
}
