import type { JSX } from "preact";
import { leadsTo, setDependency } from "../../../../src/formats/editing/dependency.ts";
import { MANIFEST_PATH } from "../../../../src/formats/mod/mod-paths.ts";
import { readManifest } from "../../../../src/formats/mod/mod-source.ts";
import { decodeText, encodeText } from "../../../../src/formats/text/text.ts";
import { Button } from "../../../ui/button.tsx";
import { Dialog, DialogActions } from "../../../ui/dialog.tsx";
import type { Source } from "../../../project/drafts/sources.ts";
import { useWorkshop } from "../state/context.ts";
import type { Workshop } from "../state/workshop.ts";

export function askDependencies({ modal }: Workshop, key: string): void {
  modal.value = <DependenciesDialog draftKey={key} />;
}

/** Ticks write straight to the manifest. */
function DependenciesDialog({ draftKey }: { readonly draftKey: string }): JSX.Element | null {
  const { project, closeModal } = useWorkshop();
  const { actions, drafts, sources } = project;
  const own = drafts.find(draftKey);
  const bytes = own?.files.get(MANIFEST_PATH);
  if (!own || !bytes) return null;
  const needed = readManifest(own).manifest?.dependencies;
  const all = sources.all.value.filter(({ name }) => name !== own.name);
  const others = all.filter((mod) => all.find(({ name }) => name === mod.name) === mod);
  const change = (mod: Source, isNeeded: boolean): boolean =>
    actions.edit(own.key, new Map([[MANIFEST_PATH, encodeText(setDependency(decodeText(bytes), mod, isNeeded))]]));
  return (
    <Dialog title={`${own.name} depends on`} onClose={closeModal}>
      <p class="faint" data-severity={needed ? undefined : "error"}>
        {needed
          ? "It loads after these mods, and can use, extend and patch what they define."
          : `Mend the errors in ${MANIFEST_PATH} first.`}
      </p>
      <div class="mod-choices">
        {needed &&
          others.map((mod) => {
            const isNeeded = Object.hasOwn(needed, mod.name);
            const { manifest } = readManifest(mod);
            const bar = !manifest
              ? `Its ${MANIFEST_PATH} has an error.`
              : leadsTo(mod, own.name, [own, ...all]) && `It depends on ${own.name}.`;
            return (
              <label key={mod.key} class="mod-choice">
                <input
                  type="checkbox"
                  checked={isNeeded}
                  disabled={!isNeeded && bar !== false}
                  onChange={() => change(mod, !isNeeded)}
                />
                <b>
                  {mod.name}
                  {!mod.readOnly && " (draft)"}
                </b>
                <span class="faint">{bar || manifest?.title}</span>
              </label>
            );
          })}
      </div>
      <DialogActions>
        <Button look="primary" onClick={closeModal}>
          Done
        </Button>
      </DialogActions>
    </Dialog>
  );
}
