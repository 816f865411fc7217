import { Command, Ellipsis, ListTree, Search, TextSearch, WandSparkles } from "lucide-preact";
import type { JSX } from "preact";
import { fileRole } from "../../../../src/formats/mod/mod-paths.ts";
import { Menu } from "../../../ui/menu.tsx";
import { type FileAddress, fileName } from "../../../project/drafts/file-address.ts";
import { useProject } from "../../../project/project.ts";

interface CodeMenuProps {
  readonly file: FileAddress;
  readonly onSearch: () => void;
}

/** The editor's main commands, for those who do not know their keys or have no keyboard. */
export function CodeMenu({ file, onSearch }: CodeMenuProps): JSX.Element {
  const { sources, workspace } = useProject();
  const run = (command: string) => (): void => workspace.openFile(file, { focus: true, command });
  const role = fileRole(file.path);
  const canFormat = (role === "lua" || role === "test") && !sources.find(file.source)?.readOnly;
  const items = [
    { label: "Outline", icon: ListTree, run: run("editor.action.quickOutline") },
    { label: "Format", icon: WandSparkles, run: run("editor.action.formatDocument"), disabled: !canFormat },
    { label: "Find in this file", icon: Search, run: run("actions.find") },
    { label: "Search all files", icon: TextSearch, run: () => onSearch() },
    { label: "All commands", icon: Command, run: run("editor.action.quickCommand") },
  ];
  return <Menu label={`Commands for ${fileName(file.path)}`} icon={Ellipsis} items={items} />;
}
