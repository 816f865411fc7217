import { Braces, Castle, File, FileCode, FlaskConical, type LucideIcon, Map as MapIcon, Skull } from "lucide-preact";
import type { JSX } from "preact";
import { fileRole, type FileRole } from "../../../../src/formats/mod/mod-paths.ts";

const LOOKS: Readonly<Record<FileRole, readonly [icon: LucideIcon, token: string]>> = {
  manifest: [Braces, "warning"],
  lua: [FileCode, "cool"],
  test: [FlaskConical, "arcane"],
  monsters: [Skull, "danger"],
  recipe: [MapIcon, "good"],
  vault: [Castle, "good"],
  other: [File, "text-faint"],
};

export function FileIcon({ path }: { readonly path: string }): JSX.Element {
  const [Icon, token] = LOOKS[fileRole(path)];
  return <Icon aria-hidden="true" class="file-icon" style={{ color: `var(--${token})` }} />;
}
