// Vite bundles a worker from a file of the project, so this one imports Monaco's.
import "monaco-editor/editor/editor.worker";
