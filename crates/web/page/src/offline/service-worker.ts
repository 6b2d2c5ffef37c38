// Keeps one whole release of the page, and answers from it. A page that is open keeps its own.
/// <reference lib="webworker" />

declare const self: ServiceWorkerGlobalScope;
/** The build puts this before the script: each file with its digest. */
declare const RELEASE: { version: string; files: Record<string, string> };

const { scope } = self.registration;
/** Several sites may share an origin. */
const CACHE_PREFIX = `damier ${scope} `;
const CACHE = CACHE_PREFIX + RELEASE.version;

const nameOf = (url: string): string => url.replace(/[?#].*/, '').slice(scope.length);

/** With a file missing, or one of another release, nothing is installed. */
async function install(): Promise<void> {
  const fetched = await Promise.all(
    Object.entries(RELEASE.files).map(async ([name, integrity]) => {
      const cache = name.startsWith('assets/') ? 'default' : 'no-cache';
      return { name, response: await fetch(name, { integrity, cache }) };
    }),
  );
  const cache = await caches.open(CACHE);
  // A navigation refuses a response that was redirected, as some hosts do with index.html.
  await Promise.all(
    fetched.map(({ name, response }) => cache.put(name, new Response(response.body, response))),
  );
  await self.skipWaiting();
}

/** An asset's name holds a hash of its content, so any release's cache may give it. */
async function answer(request: Request, name: string): Promise<Response> {
  const cacheName = name.startsWith('assets/') ? undefined : CACHE;
  return (await caches.match(name, { cacheName, ignoreVary: true })) ?? fetch(request);
}

function keptAs(request: Request): string | null {
  if (request.method !== 'GET' || !request.url.startsWith(scope)) return null;
  const name = nameOf(request.url);
  if (name in RELEASE.files || name.startsWith('assets/')) return name;
  const isPage = /^(|(club|play|game|room|learn|rules|position|analysis|library)(\/[\w-]*)*)$/.test(
    name,
  );
  return request.mode === 'navigate' && isPage ? 'index.html' : null;
}

/** Earlier releases go once the only open page runs this one. */
async function welcome(script: string): Promise<void> {
  await self.clients.claim();
  if (!(nameOf(script) in RELEASE.files) || (await self.clients.matchAll()).length > 1) return;
  const names = (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX));
  const earlier = names.slice(0, Math.max(0, names.indexOf(CACHE)));
  await Promise.all(earlier.map((name) => caches.delete(name)));
}

self.addEventListener('install', (event) => event.waitUntil(install()));
self.addEventListener('message', (event) => event.waitUntil(welcome(String(event.data))));
self.addEventListener('fetch', (event) => {
  const name = keptAs(event.request);
  if (name !== null) event.respondWith(answer(event.request, name));
});

export {};
