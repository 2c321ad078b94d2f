// The service worker keeps the game for use offline. Each version has a cache
// of its own, and takes over only once that is whole. An open game goes on
// undisturbed, and the next visit gets the new version.
"use strict";

// The build writes these in.
const version = "{{version}}";
const packedBytes = Number("{{bytes}}");
const optionalFiles = Object.values(JSON.parse(`{{optional}}`));

const page = "index.html";
const game = `futoshiki-${version}.bin`;
const files = [page, game, "reader.js", "manifest.json", "icon.png", "icon-512.png", "icon-maskable.png"];
// Another copy of the game may live under another path of the same site.
const cachePrefix = `futoshiki ${new URL(".", location.href)} `;
const cacheName = cachePrefix + version;
// The page puts an optional file here at its first use. All versions share this cache.
const optionalCacheName = `futoshiki-optional ${new URL(".", location.href)}`;

/** Fetches a file, and fails if the host has it cut short, or from another version. */
async function fetchChecked(name) {
  const response = await fetch(name, { cache: "no-cache" });
  const body = await response.blob();
  const wrongPage = name === page && !(await body.text()).includes(version);
  if (!response.ok || wrongPage || (name === game && body.size !== packedBytes)) {
    throw new Error(`${name} is not that of version ${version}`);
  }
  return new Response(body); // unlike a redirected response, this can answer a navigation
}

/** Keeps those of the files that are missing: all of them, or none. */
async function fill(names) {
  const fetched = new Map();
  for (const name of names) {
    if (!(await caches.match(name, { cacheName }))) {
      fetched.set(name, await fetchChecked(name));
    }
  }
  const cache = await caches.open(cacheName);
  for (const [name, response] of fetched) {
    await cache.put(name, response);
  }
}

const isFor = (request, file) => request.url === new URL(file, location.href).href;
const withoutDigest = (file) => file.replace(/\.\w+\.bin$/, "");

/** Fetches the new edition of each optional file in use, so that an update takes nothing from offline play. */
async function renewOptionalFiles() {
  const cache = await caches.open(optionalCacheName);
  const inUse = (await cache.keys()).map((request) => withoutDigest(request.url.split("/").pop()));
  for (const { file, integrity } of optionalFiles) {
    if (inUse.includes(withoutDigest(file)) && !(await cache.match(file))) {
      await cache.put(file, await fetch(file, { integrity }));
    }
  }
}

async function install() {
  await renewOptionalFiles();
  await fill(files);
  await self.skipWaiting();
}

async function dropOldOptionalFiles() {
  const cache = await caches.open(optionalCacheName);
  const old = (await cache.keys()).filter((request) => !optionalFiles.some(({ file }) => isFor(request, file)));
  await Promise.all(old.map((request) => cache.delete(request)));
}

/** Keeps the version before this one too, since a page may be loading it just now. */
async function dropOldVersions() {
  const older = (await caches.keys()).filter((name) => name.startsWith(cachePrefix) && name !== cacheName);
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
}

async function answer(request) {
  const url = new URL(request.url);
  const name = url.pathname === new URL(".", location.href).pathname ? page : url;
  const kept = await caches.match(name, { cacheName, ignoreSearch: true });
  const older = url.pathname.endsWith(".bin") ? await caches.match(url) : undefined;
  return kept ?? older ?? fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(Promise.all([dropOldVersions(), dropOldOptionalFiles()])));
self.addEventListener("fetch", (event) => {
  event.respondWith(answer(event.request));
  if (event.request.mode === "navigate") {
    // A browser may empty the cache and keep the worker. The page hands over the game itself.
    event.waitUntil(fill(files.filter((name) => name !== game)).catch(() => {}));
  }
});
