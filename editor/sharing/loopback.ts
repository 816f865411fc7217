/** Whether the app is served from the user's own machine. */
export function isOnLoopback(): boolean {
  return ["127.0.0.1", "localhost"].includes(location.hostname);
}
