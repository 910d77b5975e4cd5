// Runs Python off the page's thread. `engine.py` answers the events that are passed to it.
// SITE, which names the site's files, is put in front of this file as the site is built.

const downloads = new Map();
const installed = new Set();
let pyodide, engine;
let [wanted, arrived] = [0, 0];

function download(name) {
  if (downloads.has(name)) return downloads.get(name);
  const [path, size] = SITE.archives[name];
  wanted += size;
  const counter = new TransformStream({
    transform(chunk, stream) {
      postMessage({ progress: (arrived += chunk.length) / wanted });
      stream.enqueue(chunk);
    },
  });
  const fetched = fetchFromSite(path).then((response) => {
    if (!response.ok) throw new Error(`${path} is missing from this site`);
    return response.body.pipeThrough(counter);
  });
  downloads.set(name, fetched);
  return fetched;
}

function unpack(name, bytes) {
  if (installed.has(name)) return;
  pyodide.unpackArchive(bytes, "zip", { extractDir: "/packages" });
  installed.add(name);
}

async function install(name) {
  if (installed.has(name)) return;
  try {
    unpack(name, await new Response(await download(name)).arrayBuffer());
  } finally {
    downloads.delete(name);
  }
}

// An import cannot wait for a promise, so a package that nobody foresaw is fetched while it blocks.
function installNow(name) {
  if (!Object.hasOwn(SITE.archives, name) || installed.has(name)) return false;
  postMessage({ isFetching: true });
  const request = Object.assign(new XMLHttpRequest(), { responseType: "arraybuffer" });
  request.open("GET", SITE.archives[name][0], false);
  request.send();
  if (request.status !== 200) throw new Error(`${request.responseURL} is missing from this site`);
  unpack(name, request.response);
  return true;
}

// Pyodide asks for its own two files by name, and gets ours: smaller, and counted as they arrive.
const fetchFromSite = fetch.bind(self);
self.fetch = async (url) =>
  `${url}`.endsWith(".wasm")
    ? new Response((await download("python")).pipeThrough(new DecompressionStream("gzip")), {
      headers: { "Content-Type": "application/wasm" },
    })
    : new Response(await download("stdlib"));

async function start(page) {
  const first = [
    "numpy",
    "msgspec",
    "mistune",
    "noisyviz",
    ...SITE.exact.includes(page) ? ["flint"] : [],
  ];
  // Left alone, Pyodide waits for ever when its files or its WebAssembly are refused.
  const { promise: refusal, reject } = Promise.withResolvers();
  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = (...given) => instantiate(...given).catch(reject);
  for (const name of ["python", "stdlib", ...first]) download(name).catch(reject);
  const [{ loadPyodide }, core] = await Promise.all(
    ["pyodide", "pyodide-core"].map((name) => import(`./${SITE.parts}/${name}.js`)),
  );
  const loading = loadPyodide({
    createPyodideModule: core.default,
    indexURL: location.origin,
    lockFileContents: { info: { abi_version: "2026_0" }, packages: {} },
    env: { PYTHONOPTIMIZE: "2", PYTHONPATH: "/packages" },
  });
  pyodide = await Promise.race([loading, refusal]);
  for (const name of first) await install(name);
  pyodide.pyimport("importlib").invalidate_caches();
  return pyodide.pyimport("noisyviz.hosts.browser.start").start(page, installNow);
}

let queue = Promise.resolve();
onmessage = ({ data: { page, pending } }) => {
  queue = queue.then(async () => {
    if (!pending) return postMessage({ isReady: Boolean(engine = await start(page)) });
    if (SITE.exact.includes(page)) await install("flint");
    postMessage({ news: engine.answer(pending) });
  }).catch((error) => postMessage({ failure: `${error.message ?? error}`.trim() }));
};
