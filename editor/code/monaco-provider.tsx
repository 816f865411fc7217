import { type ComponentChildren, type ComponentType, createContext, type JSX } from "preact";
import { useCallback, useRef } from "preact/hooks";
import type { CodeEditorProps } from "./monaco-component.tsx";
import type { Project } from "../project/project.ts";

type Editor = ComponentType<CodeEditorProps>;

export const LoadMonaco = createContext<(project: Project) => Promise<Editor>>(() =>
  Promise.reject(new Error("A CodeEditor needs a MonacoProvider around it.")),
);

/**
 * Fetches Monaco when a CodeEditor inside first needs it. The page has one of these, around all the views, so a file
 * has the same undo history and cursor in each view.
 */
export function MonacoProvider({ children }: { readonly children: ComponentChildren }): JSX.Element {
  const made = useRef<Editor | undefined>(undefined);
  const load = useCallback(async (project: Project) => {
    const { createMonacoEditor } = await import("./monaco-component.tsx");
    return (made.current ??= createMonacoEditor(project));
  }, []);
  return <LoadMonaco.Provider value={load}>{children}</LoadMonaco.Provider>;
}
