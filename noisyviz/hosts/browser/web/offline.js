// A service worker that keeps the whole site, so that it opens with no connection.
// SITE, and KEPT, the list of its files, are put in front of this file as the site is built.

const OURS = `noisyviz ${new URL(".", location).pathname} `;
const PATIENCE_MS = 3000;
const cache = () => caches.open(OURS + SITE.version);

async function keepAll() {
  const kept = await cache();
  for (const path of KEPT) {
    // Only a page keeps its address when its contents change.
    const known = !path.endsWith("/") && await caches.match(path);
    await (known ? kept.put(path, known) : kept.add(new Request(path, { cache: "no-cache" })));
  }
  await skipWaiting();
}

async function dropOlder() {
  const names = await caches.keys();
  const older = names.filter((name) => name.startsWith(OURS) && name !== OURS + SITE.version);
  await Promise.all([...older.map((name) => caches.delete(name)), clients.claim()]);
}

// A page comes from the host if it can, so that a rebuilt site is seen at once.
async function openPage(request) {
  const url = new URL(request.url);
  const path = url.pathname.replace(/\/?(index\.html)?$/, "/");
  const kept = await (await cache()).match(path);
  if (!kept) return fetch(request);
  if (path !== url.pathname) return Response.redirect(path + url.search);
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, kept));
  const fresh = fetch(request.url, { cache: "no-cache", redirect: "manual" });
  return Promise.race([fresh.then((page) => page.status < 500 ? page : kept, () => kept), late]);
}

async function answer(request) {
  const kept = await (await cache()).match(request);
  const isPage = request.mode === "navigate" && !request.url.endsWith(".txt");
  return isPage ? openPage(request) : kept ?? fetch(request);
}

addEventListener("install", (event) => event.waitUntil(keepAll()));
addEventListener("activate", (event) => event.waitUntil(dropOlder()));
addEventListener("fetch", (event) => {
  if (event.request.method === "GET") event.respondWith(answer(event.request));
});
