import { Check, Copy, FileArchive, Gamepad2 } from "lucide-preact";
import type { JSX } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { carriedMod } from "../../src/formats/mod/carried-files.ts";
import { idOf } from "../../src/formats/mod/mod-source.ts";
import { windowsNameProblems } from "../../src/formats/mod/windows-names.ts";
import type { ModSource } from "../../src/protocol/mods.ts";
import type { Problem } from "../../src/protocol/problem.ts";
import { withTrial } from "../project/newer-mods.ts";
import { ProblemList } from "../render/problem-list.tsx";
import { Group } from "../ui/group.tsx";
import { routeHref } from "../ui/route.ts";
import { Button } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { downloadGamePage, downloadZip } from "./downloads.ts";
import { LeftOutFiles } from "./left-out-files.tsx";
import { linkCode, type Offer, sortOffer, zipOf } from "./offer.ts";
import { isOnLoopback } from "./loopback.ts";
import { usePlayProject } from "../project/play-project.ts";
import "./sharing.css";

/** The most that a message may have in some chat programs. */
const CHAT_CHARACTERS = 2000;

export function ShareDialog({ offer, onClose }: { readonly offer: Offer; readonly onClose: () => void }): JSX.Element {
  const { library } = usePlayProject();
  const { chosen, level } = offer;
  const [{ all, needed, bundled }] = useState(() => sortOffer(offer, library.mods.peek()));
  const [leftOut, setLeftOut] = useState(bundled);
  const [exported, setExported] = useState<"busy" | readonly Problem[]>([]);
  const code = useMemo(() => linkCode(offer, { all, needed, bundled }, leftOut), [leftOut]);
  const zipped = zipOf(offer, all, leftOut);
  const badNames = zipped.map(carriedMod).flatMap(windowsNameProblems);

  const choice = (label: string, mods: readonly ModSource[]): JSX.Element | null => {
    if (mods.length === 0) return null;
    const others = leftOut.filter((mod) => !mods.includes(mod));
    const isOn = others.length === leftOut.length;
    return (
      <label class="share-choice">
        <input type="checkbox" checked={isOn} onChange={() => setLeftOut(isOn ? [...others, ...mods] : others)} />
        <span>
          {label} <span class="faint">({namesOf(mods)})</span>
        </span>
      </label>
    );
  };
  const exportGame = async (): Promise<void> => {
    setExported("busy");
    setExported(await downloadGamePage(library, { mods: all, settings: offer.settings }));
  };
  return (
    <Dialog title={`Share ${level ? `${level.id}, seed ${level.seed}` : namesOf(chosen)}`} onClose={onClose}>
      <div class="share">
        <Group title="As a link">
          {code === undefined ? (
            <p role="status">This is too large for a link. Send it as a zip.</p>
          ) : (
            <Link key={code} address={new URL(routeHref("open", { pack: code }), location.href).href} />
          )}
          {choice("Include the mods that it needs", needed)}
          {choice("Include Tallow's own mods, as they are now", bundled)}
        </Group>
        <Group title="As a zip">
          <div class="share-row">
            <p>Holds {namesOf(zipped)}. Drop it on Mods, or on the Workshop.</p>
            <Button
              icon={FileArchive}
              look={code === undefined ? "primary" : "plain"}
              disabled={badNames.length > 0}
              once
              onClick={() => downloadZip(withTrial(zipped, level?.trial))}
            >
              Download zip
            </Button>
          </div>
          {badNames.length > 0 && <ProblemList problems={badNames} />}
        </Group>
        {!level && (
          <Group title="As a game">
            <div class="share-row">
              <p>One HTML file that plays from disk or on any web host, with saves. It needs nothing else.</p>
              <Button icon={Gamepad2} disabled={exported === "busy"} once onClick={() => void exportGame()}>
                Export game
              </Button>
            </div>
            {exported !== "busy" && exported.length > 0 && (
              <div role="alert">
                <p>Nothing was exported.</p>
                <ProblemList problems={exported} />
              </div>
            )}
          </Group>
        )}
        <LeftOutFiles mods={all} />
      </div>
    </Dialog>
  );
}

function Link({ address }: { readonly address: string }): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState<boolean>();
  const copy = async (): Promise<void> => {
    field.current?.select();
    try {
      await navigator.clipboard.writeText(address);
      setCopied(true);
    } catch {
      field.current?.focus();
      setCopied(false);
    }
  };
  return (
    <>
      <div class="share-row">
        <input
          ref={field}
          class="field"
          aria-label="Link"
          readOnly
          value={address}
          onFocus={() => field.current?.select()}
        />
        <Button look="primary" icon={copied ? Check : Copy} onClick={() => void copy()}>
          Copy link
        </Button>
      </div>
      <p class="faint" role="status">
        {copied !== undefined && <b>{copied ? "Copied. " : "The link is selected: copy it with your keyboard. "}</b>}
        All of it is in the link, and nothing is uploaded. {address.length.toLocaleString("en-GB")} characters
        {address.length > CHAT_CHARACTERS ? ", which is more than some chat programs take." : "."}
      </p>
      {isOnLoopback() && (
        <p class="faint">
          This Tallow is on your own machine. Someone else pastes the link into theirs, under Mods → Open a link.
        </p>
      )}
    </>
  );
}

function namesOf(mods: readonly ModSource[]): string {
  return mods.map(idOf).join(", ");
}
