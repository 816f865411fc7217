import { FileArchive, FileInput, FolderPlus, Link, Play, X } from "lucide-preact";
import type { ComponentType, JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { mainFirst } from "../../../src/formats/share/share.ts";
import type { Problem } from "../../../src/protocol/problem.ts";
import { SimulationClient } from "../../../worker/client.ts";
import { importDroppedBackups } from "../../project/backup/dropped.ts";
import { ProblemList } from "../../render/problem-list.tsx";
import { ShareButton } from "../../sharing/share-button.tsx";
import { navigate } from "../../ui/route.ts";
import { modSetOf } from "../../project/profiles.ts";
import { Button, IconButton } from "../../ui/button.tsx";
import { type ChosenFile, pickFiles } from "../../ui/chosen-files.ts";
import { DropZone } from "../../project/dropping/drop-zone.tsx";
import { notify } from "../../ui/notices.tsx";
import { useAwaited } from "../../ui/use-awaited.ts";
import { install } from "../../project/installed.ts";
import { LoadSummary } from "./load-summary.tsx";
import { ModDetails } from "./mod-details.tsx";
import { ModList } from "./mod-list.tsx";
import { convertForeignFiles } from "../../project/foreign-files.ts";
import { readChosen } from "../../project/read-packs.ts";
import { ProfilePicker } from "./profile-picker.tsx";
import { useReport } from "../../game/use-report.ts";
import type { Project } from "../../project/project.ts";
import { usePlayProject } from "../../project/play-project.ts";
import "./mods-view.css";

/** The whole project is loaded only if a backup is dropped. */
export function createModsView(loadProject: () => Promise<Project>): ComponentType {
  return function ModsView() {
    const { library, profiles } = usePlayProject();
    const isReady = useAwaited(() => Promise.all([library.refresh(), profiles.refresh()]), []);
    return isReady ? <Mods loadProject={loadProject} /> : null;
  };
}

function Mods({ loadProject }: { readonly loadProject: () => Promise<Project> }): JSX.Element {
  const project = usePlayProject();
  const [client] = useState(() => new SimulationClient(({ message }) => notify({ tone: "error", text: message })));
  useEffect(() => () => client.close(), [client]);
  const [selectedKey, setSelectedKey] = useState<string>();
  const [refusals, setRefusals] = useState<readonly Problem[]>([]);
  const [profile, available] = [project.profiles.active.value, project.library.mods.value];
  const mods = useMemo(() => modSetOf(profile, available), [profile, available]);
  // Add-ons first, as the game that they add to is not what the profile is about.
  const enabled = profile.enabled.toReversed().flatMap((key) => available.find((mod) => mod.key === key)?.source ?? []);
  const checked = useReport(client, mods);
  const report = checked?.report;
  const loaded = { profile, mods, client, report };
  const selected =
    available.find(({ key }) => key === selectedKey) ??
    available.find(({ key }) => profile.enabled.includes(key)) ??
    available[0];

  const select = (key: string): void => {
    setSelectedKey(key);
    // On a narrow screen a mod's page is below the list, out of sight.
    requestAnimationFrame(() => document.querySelector(".mod-details")?.scrollIntoView({ block: "nearest" }));
  };
  const add = async (chosen: readonly ChosenFile[]): Promise<void> => {
    const converted = await convertForeignFiles(project.library, await importDroppedBackups(loadProject, chosen));
    const pack = await readChosen(converted.rest);
    const added = [...converted.mods, ...pack.mods];
    setRefusals([...converted.problems, ...pack.problems]);
    if (added.length > 0) setSelectedKey(await install(project, added));
  };
  const pick = (options: Parameters<typeof pickFiles>[0]): void => {
    pickFiles(options)
      .then(add)
      .catch((error: unknown) => notify({ tone: "error", text: `That could not be read. ${String(error)}` }));
  };
  return (
    <DropZone class="mods" hint="Drop a zip, a folder or another tool's file to add its mods" onFiles={add}>
      <div class="mods-toolbar">
        <ProfilePicker />
        <Button icon={FileArchive} onClick={() => pick({ accept: ".zip", multiple: true })}>
          Add a zip
        </Button>
        <Button icon={FolderPlus} onClick={() => pick({ folder: true })}>
          Add a folder
        </Button>
        <Button icon={Link} onClick={() => navigate("open")}>
          Open a link
        </Button>
        <Button icon={FileInput} onClick={() => pick({ multiple: true })}>
          Import files
        </Button>
        <ShareButton
          label="Share profile"
          offer={enabled.length > 0 ? () => ({ chosen: mainFirst(enabled), settings: profile.settings }) : undefined}
        />
        <Button
          icon={Play}
          look="primary"
          title="Start a new game with these mods"
          onClick={() => navigate("play", { profile: profile.key })}
        >
          Play
        </Button>
      </div>
      {refusals.length > 0 && (
        <div class="mods-refusals" role="alert">
          <ProblemList problems={refusals} />
          <IconButton icon={X} label="Dismiss" onClick={() => setRefusals([])} />
        </div>
      )}
      <ModList {...loaded} selected={selected} onSelect={select} />
      {selected && <ModDetails key={selected.key} {...loaded} mod={selected} />}
      <section class="mods-summary" aria-label="This profile" aria-busy={checked?.mods !== mods} tabIndex={0}>
        <h2>{profile.name}</h2>
        {report && <LoadSummary {...loaded} report={report} />}
        {!report && <p class="faint">{checked ? "These mods could not be loaded." : "Loading the mods…"}</p>}
      </section>
    </DropZone>
  );
}
