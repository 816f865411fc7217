import { checkSetting } from "../../formats/mod/settings.ts";
import { readManifest } from "../../formats/mod/mod-source.ts";
import type { ModSource, Settings } from "../../protocol/mods.ts";
import type { SettingValue } from "../../protocol/schema.ts";
import { UsageError } from "../usage-error.ts";
import { matchId } from "./ids.ts";

/** The settings that `--set id=value` gives, each checked against its mod's manifest. */
export function parseSettings(assignments: readonly string[], mods: readonly ModSource[]): Settings {
  const manifests = mods.flatMap((mod) => readManifest(mod).manifest ?? []);
  // A broken manifest may be the one with the setting, and its own error says more than "unknown setting".
  if (manifests.length < mods.length) return {};
  const known = manifests.flatMap(({ id, settings }) =>
    Object.entries(settings).map(([name, schema]) => ({ id: `${id}:${name}`, schema })),
  );
  const settings: Record<string, SettingValue> = {};
  for (const assignment of assignments) {
    const [, name, text] = /^([^=]+)=(.*)$/s.exec(assignment) ?? [];
    if (name === undefined) throw new UsageError(`--set takes id=value, and "${assignment}" is not in that form.`);
    const { id, schema } = matchId("setting", name, known);
    const checked = checkSetting(schema, text);
    if ("error" in checked) throw new UsageError(`the setting "${id}" ${checked.error}`);
    settings[id] = checked.value;
  }
  return settings;
}
