// Vite bundles a worker from a file of the project, so this one stands for Monaco's.
import "monaco-editor/editor/editor.worker";
