import { Download, Trash2 } from "lucide-preact";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { LoadedMod, Manifest } from "../../../src/protocol/mods.ts";
import { spaced } from "../../forms/wording.ts";
import { ProblemList } from "../../render/problem-list.tsx";
import { ShareButton } from "../../sharing/share-button.tsx";
import { type LibraryMod, titleOf } from "../../project/library.ts";
import { modSetFor } from "../../project/mod-sets.ts";
import { Button } from "../../ui/button.tsx";
import { remove } from "../../project/installed.ts";
import { Group } from "../../ui/group.tsx";
import { Setting } from "./setting.tsx";
import { useReport } from "../../game/use-report.ts";
import { usePlayProject } from "../../project/play-project.ts";
import { downloadZip } from "../../sharing/downloads.ts";
import type { LoadedProfile } from "./loaded-profile.ts";

const WHERE = { installed: "installed", draft: "a Workshop draft", bundled: "comes with Tallow" };
const MOST_NAMED = 60;

export function ModDetails(props: LoadedProfile & { readonly mod: LibraryMod }): JSX.Element {
  const { mod, client, profile, mods } = props;
  const project = usePlayProject();
  const { id, manifest, origin, source } = mod;
  const isInProfile = mods.mods.includes(source);
  const available = project.library.mods.value;
  // A mod that is off is loaded by itself, so that the player can see what it does before enabling it.
  const alone = useMemo(
    () => (isInProfile ? undefined : modSetFor([source], profile.settings, available)),
    [isInProfile, source, profile.settings, available],
  );
  const aloneReport = useReport(client, alone)?.report;
  const report = isInProfile ? props.report : aloneReport;
  const loaded = report?.mods.find((each) => each.manifest.id === id);
  const problems = report?.problems.filter((problem) => problem.mod === id) ?? [];
  const exportMod = async (): Promise<void> => {
    const complete = origin === "bundled" ? await project.library.bundledWithTests() : [];
    downloadZip([complete.find(({ name }) => name === id) ?? source]);
  };
  return (
    <section class="mod-details" aria-label="Selected mod">
      <div class="mod-head">
        <div>
          <h2>{titleOf(mod)}</h2>
          <p class="faint">
            <code>{id}</code> {manifest?.version} · {WHERE[origin]}
          </p>
        </div>
        <Button icon={Download} once onClick={exportMod}>
          Export
        </Button>
        <ShareButton offer={() => ({ chosen: [source], settings: profile.settings })} />
        {origin === "installed" && (
          <Button icon={Trash2} look="danger" once onClick={() => remove(project, mod)}>
            Remove
          </Button>
        )}
      </div>
      {manifest?.description && <p class="mod-description">{manifest.description}</p>}
      {problems.length > 0 && (
        <Group title={loaded ? "Problems" : "Why it does not load"}>
          <ProblemList problems={problems} />
        </Group>
      )}
      {manifest && Object.keys(manifest.settings).length > 0 && (
        <Group title={`Settings in ${profile.name}`}>
          <div key={profile.key}>
            {Object.entries(manifest.settings).map(([name, schema]) => (
              <Setting key={name} mod={manifest.id} name={name} schema={schema} />
            ))}
          </div>
        </Group>
      )}
      {manifest && <Relations manifest={manifest} />}
      {loaded && <Contents loaded={loaded} />}
      {!report && <p class="faint">Loading it…</p>}
    </section>
  );
}

function Relations({ manifest }: { readonly manifest: Manifest }): JSX.Element | null {
  const available = usePlayProject().library.mods.value;
  const relations = [
    ["Needs", manifest.dependencies],
    ["Works with", manifest.optionalDependencies],
    ["Cannot run with", manifest.conflicts],
  ] as const;
  const given = relations.filter(([, ranges]) => Object.keys(ranges).length > 0);
  if (given.length === 0) return null;
  return (
    <Group title="Dependencies">
      <dl class="mod-facts">
        {given.map(([label, ranges]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>
              {Object.entries(ranges).map(([id, range]) => (
                <code key={id}>
                  {id} {range}
                  {ranges === manifest.dependencies && !available.some((mod) => mod.id === id) && (
                    <span data-severity="error"> missing</span>
                  )}
                </code>
              ))}
            </dd>
          </div>
        ))}
      </dl>
    </Group>
  );
}

function Contents({ loaded: { manifest, adds, changes } }: { readonly loaded: LoadedMod }): JSX.Element {
  const kinds = [...new Set(adds.map(({ kind }) => kind))];
  const more = (count: number): JSX.Element | false =>
    count > MOST_NAMED && <span class="faint">and {count - MOST_NAMED} more</span>;
  return (
    <>
      <Group title="Changes">
        {changes.length === 0 && <p class="faint">It changes no other mod's definitions.</p>}
        <ul class="mod-changes">
          {changes.slice(0, MOST_NAMED).map(({ kind, id, fields }) => (
            <li key={`${kind} ${id}`}>
              <span class="faint">{spaced(kind)}</span> <code>{id}</code>: {fields.join(", ")}
            </li>
          ))}
        </ul>
        {more(changes.length)}
      </Group>
      <Group title="Adds">
        {adds.length === 0 && <p class="faint">It defines nothing new.</p>}
        <dl class="mod-facts">
          {kinds.map((kind) => {
            const ids = adds.filter((added) => added.kind === kind).map(({ id }) => id.replace(`${manifest.id}:`, ""));
            return (
              <div key={kind}>
                <dt>
                  {spaced(kind)} <span class="faint">{ids.length}</span>
                </dt>
                <dd>
                  {ids.slice(0, MOST_NAMED).map((id) => (
                    <code key={id}>{id}</code>
                  ))}
                  {more(ids.length)}
                </dd>
              </div>
            );
          })}
        </dl>
      </Group>
    </>
  );
}
