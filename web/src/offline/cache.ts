// The service worker's cache, which the engine's first download also fills.

export const cacheName = (folder: string) => `sparrow:${new URL(folder).pathname}`;

/** Files that this visit added to the cache, which no service worker can have served. */
export const fromHost = new Set<string>();

/** Saves the service worker from fetching a checked file of engine/<hash>/ a second time. */
export async function keepForOffline(url: string, bytes: Uint8Array<ArrayBuffer>) {
  const cache = await caches.open(cacheName(new URL("../..", url).href));
  if ((await cache.keys(url)).length > 0) return;
  fromHost.add(url);
  await cache.put(url, new Response(bytes));
}
