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
    return new Response(
      response.body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip")),
    ).arrayBuffer();
  });
  downloads.set(name, fetched);
  return fetched;
}

// `parts.py` packed it.
function unpack(name, bytes) {
  let end = bytes.indexOf("\n".charCodeAt()) + 1;
  const sizes = JSON.parse(new TextDecoder().decode(bytes.subarray(0, end)));
  for (const [path, size] of Object.entries(sizes)) {
    pyodide.FS.mkdirTree(`/packages/${path}`.replace(/\/[^/]*$/, ""));
    pyodide.FS.writeFile(`/packages/${path}`, bytes.subarray(end, end += size), { canOwn: true });
  }
  installed.add(name);
}

async function install(name) {
  try {
    if (!installed.has(name)) unpack(name, new Uint8Array(await download(name)));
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
  unpack(name, pyodide.pyimport("gzip").decompress(pyodide.toPy(request.response)).toJs());
  return true;
}

// Pyodide asks for its own two files by name, and gets ours: smaller, and counted as they arrive.
const fetchFromSite = fetch.bind(self);
self.fetch = async (url) =>
  new Response(await download(`${url}`.endsWith(".wasm") ? "python" : "stdlib"), {
    headers: { "Content-Type": "application/wasm" },
  });

async function start(page) {
  const first = [
    "numpy",
    "msgspec",
    "mistune",
    "noisyviz",
    ...SITE.exact.includes(page) ? ["flint"] : [],
  ];
  // Left alone, Pyodide waits for ever when its files or its WebAssembly are refused.
  let reject;
  const refusal = new Promise((_, refuse) => reject = refuse);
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
  downloads.clear();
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
