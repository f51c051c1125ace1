// The service worker. Workbox installs a build whole or not at all, checking each file's hash, and
// the browser keeps a new build waiting while any tab uses the old. build.js defines PRECACHED and
// POLICY, and src/offline/updates.ts is the page's side.
import { clientsClaim } from "workbox-core";
import { PrecacheController, PrecacheRoute } from "workbox-precaching";
import { registerRoute } from "workbox-routing";
import { cacheName } from "../src/offline/cache.ts";

const FOLDER = self.registration.scope;
const FILES = PRECACHED;

const precache = new PrecacheController({
  cacheName: cacheName(FOLDER),
  plugins: [
    {
      // The browser's own cache may hold a file from a half-finished upload.
      requestWillFetch: ({ request }) => new Request(request, { cache: "no-cache" }),
      handlerWillRespond: ({ request, response }) => withHeaders(request, response),
    },
  ],
});
precache.precache(FILES);
registerRoute(new PrecacheRoute(precache, { ignoreURLParametersMatching: [/./] }));
clientsClaim();

/** A worker takes its policy from its own headers, and not from the page. A host may send none. */
function withHeaders(request, response) {
  if (!response?.ok) return response;
  const headers = new Headers(response.headers);
  if (/\.m?js$/.test(request.url)) {
    headers.set("Content-Type", "text/javascript");
    headers.set("Content-Security-Policy", POLICY);
  }
  return new Response(response.body, { headers });
}

/** Whether every file is here, after fetching any that the browser has dropped. */
async function isWhole() {
  const cache = await caches.open(cacheName(FOLDER));
  const held = new Set((await cache.keys()).map((request) => request.url));
  for (const { url, integrity } of FILES) {
    const key = precache.getCacheKeyForURL(url);
    if (!held.has(key)) await cache.add(new Request(key, { integrity, cache: "no-cache" }));
  }
  return true;
}

/** Takes over only if the tab that asks is the only one, as another may be in mid-deal. */
async function takeOver() {
  const tabs = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  const ours = tabs.filter(({ url }) => url.replace(/(index\.html)?([?#].*)?$/, "") === FOLDER);
  if (ours.length > 1) return false;
  self.skipWaiting();
  return true;
}

const QUESTIONS = {
  whole: () => isWhole().catch(() => false),
  has: async ({ url }) => Boolean(precache.getCacheKeyForURL(url)),
  takeOver,
};

self.addEventListener("message", (event) => {
  const answer = QUESTIONS[event.data?.type]?.(event.data);
  event.waitUntil(answer?.then((value) => event.ports[0].postMessage(value)));
});
