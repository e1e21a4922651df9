// Keeps one whole release for use without a network.
//
// A release's code lies in a folder named by its hash, so a page can only ever ask for files of
// its own release. A new one takes over as soon as all of it has arrived; pages that are already
// open carry on from the older cache.

// scripts/lib/seal-release fills in these two.
const RELEASE = "@RELEASE@";
const FILES = "@FILES@".split(" ");

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// Caches are shared by the whole origin, which may hold other apps or other copies of this one.
const FAMILY = `ninefold ${worker.registration.scope} `;
const CACHE = FAMILY + RELEASE;

async function install() {
  const page = await fetch("./", { cache: "no-cache" });
  // While a host is being updated, it may still serve the page of another release.
  if (!page.ok || !(await page.clone().text()).includes(RELEASE)) throw new Error("the release is incomplete");
  const cache = await caches.open(CACHE);
  await cache.addAll(FILES);
  // A fresh response, since a browser refuses to navigate to one that was redirected.
  await cache.put("./", new Response(page.body, page));
  await worker.skipWaiting();
}

/** Older releases go once no page but the one now opening could be using them. */
async function dropOlderReleases() {
  if ((await worker.clients.matchAll({ type: "window" })).length > 1) return;
  const names = (await caches.keys()).filter((name) => name.startsWith(FAMILY));
  // Caches are listed oldest first, and any after this one are still being installed.
  await Promise.all(names.slice(0, Math.max(names.indexOf(CACHE), 0)).map((name) => caches.delete(name)));
}

/** @param {FetchEvent} event */
async function respond(event) {
  const { origin, pathname } = new URL(event.request.url);
  const isPage = (origin + pathname).replace(/index\.html$/, "") === worker.registration.scope;
  if (isPage && event.request.mode === "navigate") event.waitUntil(dropOlderReleases());
  const cached = isPage ? caches.match("./", { cacheName: CACHE, ignoreVary: true }) : caches.match(event.request, { ignoreVary: true });
  return (await cached) ?? fetch(event.request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("fetch", (event) => event.respondWith(respond(event)));
