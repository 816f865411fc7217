// Keeps one version of the app's files, and serves them with no network. `scripts/offline.ts` compiles this by itself,
// so it imports nothing. Workbox would drop an old version's files while other tabs still load their views from them.

declare const VERSION: string;
/** Paths from this script. */
declare const FILES: readonly string[];

interface WorkerEvent extends Event {
  readonly request: Request;
  readonly data: unknown;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}

/** TypeScript's own types for a worker cannot be loaded beside the DOM's. */
declare const self: {
  readonly registration: ServiceWorkerRegistration;
  readonly clients: { claim(): Promise<void>; matchAll(): Promise<readonly unknown[]> };
  skipWaiting(): Promise<void>;
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
};

const HOME = self.registration.scope;
/** Copies of the app under other paths of this host have their own. */
const FAMILY = `tallow ${HOME} `;
const CACHE = FAMILY + VERSION;

self.addEventListener("install", (event) => event.waitUntil(store()));
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

self.addEventListener("message", (event) => {
  if (event.data === "activate") event.waitUntil(self.skipWaiting());
  if (event.data === "started") event.waitUntil(dropOlder());
});

self.addEventListener("fetch", (event) => {
  const { request } = event;
  const address = request.url.replace(/[?#].*/s, "");
  if (request.method !== "GET" || !address.startsWith(HOME)) return;
  const path = address.slice(HOME.length).replace(/^index\.html$/, "");
  // `tallow serve` answers this one for itself.
  if (path === "folders.json") event.respondWith(fetch(request).catch(() => stored(address, request)));
  else if (FILES.includes(path) || path.startsWith("assets/")) event.respondWith(stored(HOME + path, request));
});

async function store(): Promise<void> {
  await caches.delete(CACHE);
  const cache = await caches.open(CACHE);
  // An asset's name holds its hash. Any other file that the browser remembers may be an older version's.
  const modeOf = (path: string): RequestCache => (path.startsWith("assets/") ? "default" : "reload");
  await cache.addAll(FILES.map((path) => new Request(HOME + path, { cache: modeOf(path) })));
}

async function stored(address: string, request: Request): Promise<Response> {
  const own = await caches.match(address, { cacheName: CACHE, ignoreVary: true });
  return own ?? (await caches.match(address, { ignoreVary: true })) ?? fetch(request);
}

/** A tab that has just started is of this version. If it is the only one, nothing needs the versions before. */
async function dropOlder(): Promise<void> {
  if ((await self.clients.matchAll()).length > 1) return;
  const names = (await caches.keys()).filter((name) => name.startsWith(FAMILY));
  await Promise.all(names.slice(0, Math.max(0, names.indexOf(CACHE))).map((name) => caches.delete(name)));
}

export {};
