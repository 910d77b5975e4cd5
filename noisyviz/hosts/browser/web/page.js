// The tab's line to its session, which is in a worker. `engine.py` is the other end.
// SITE, STYLE and Idiomorph are put in front of this file as the site is built.

import { html } from "../../../stage/web/dom.js";
import { createStage } from "../../../stage/web/stage.js";
import { keepAddress, pageHere, ROOT } from "../../common/address.js";
import { fitToFrame } from "../../common/embed.js";
import { hearClicker } from "../../common/presenting.js";
import { lookAhead } from "./ahead.js";
import { hearHeader, showPage, showProgress, showWaiting } from "./header.js";
import { hearBlocks, showBlocks } from "./widgets.js";

const content = document.querySelector("main");
const address = keepAddress(tell, "/");
const asked = new Set();
const openings = JSON.parse(document.getElementById("opening").textContent);
let news = { page: pageHere(), token: "site", steps: 0, query: null, toStore: {} };
let pending = [];
let [sent, visiting] = [0, news.page];
let worker, mounted, shownHtml, isReady, isAsking, isDue, isPressing, failure;

function tell(event, page = visiting) {
  pending.push([++sent, page, event]);
  content.ariaBusy = true;
  // Events that come together are answered together.
  if (!isDue) queueMicrotask(advance);
  isDue = true;
}

function advance() {
  isDue = false;
  if (!isReady) return showAhead();
  if (isAsking || !pending.length) return;
  isAsking = sent;
  worker.postMessage({ page: visiting, pending: JSON.stringify(pending) });
}

// Meanwhile every event stays pending, for Python to hear when it comes.
function showAhead() {
  fetchOpenings(visiting);
  const ahead = lookAhead(openings, pending);
  if (ahead.isDealt) tell({ type: "address", query: ahead.query });
  show(ahead, true);
  const patience = ahead.html
    ? "Loading. What you did is kept, and will show in a moment."
    : "Loading this page…";
  const kept = ahead.html ? " The slider and the menu of pages still work." : "";
  if (failure) {
    showWaiting(`Python could not start here (${failure}).${kept} Reload to try again.`, true);
  } else showWaiting(ahead.isBehind ? patience : "");
}

// A page's HTML holds only its own first picture.
function fetchOpenings(page) {
  const first = openings[page]?.byQuery[""];
  if (asked.has(page) || (first && !Object.keys(first.leads).length)) return;
  asked.add(page);
  fetch(new URL(`openings/${page}.json?${SITE.version}`, ROOT)).then(async (response) => {
    openings[page] = await response.json();
    advance();
  }).catch(() => asked.delete(page));
}

function show(next, isCurrent) {
  news = { ...news, file: undefined, ...next };
  if (news.page === visiting) {
    // An answer that is already out of date would pull a control from under the user.
    const isWelcome = !isPressing && (isCurrent || news.isWorking);
    if (news.html !== shownHtml && (isWelcome || news.page !== mounted?.page)) {
      showBlocks(shownHtml = news.html);
      showPage(news.page);
    }
    showScene(isCurrent);
  }
  address.follow(news, () => !isReady || !pending.length);
}

function showScene(isCurrent) {
  const place = content.querySelector(".stage-place");
  if (place !== mounted?.place) {
    mounted?.stage?.remove();
    const { page } = news;
    const root = place?.attachShadow({ mode: "open" });
    root?.append(html("style", {}, STYLE));
    mounted = { place, page, stage: root && createStage(root, (event) => tell(event, page)) };
  }
  mounted.page = news.page;
  const drawn = `${news.sceneNumber} ${isCurrent}`;
  if (news.scene && mounted.drawn !== drawn) mounted.stage?.draw(news.scene, isCurrent);
  mounted.drawn = drawn;
}

function receive(next) {
  pending = pending.filter(([number]) => number > next.received);
  show(next, !pending.length);
  showProgress();
  showWaiting("");
  if (next.file) download(...next.file);
  if (next.isWorking && !pending.length) tell({ type: "refresh" });
  content.ariaBusy = pending.length > 0;
}

async function download(name, base64) {
  const href = URL.createObjectURL(await (await fetch(`data:;base64,${base64}`)).blob());
  html("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

function fail(cause) {
  showProgress();
  const lastLine = cause.split("\n").at(-1);
  if (!isReady) failure = lastLine;
  else {
    console.error(cause);
    pending = pending.filter(([number]) => number > isAsking);
    const advice = navigator.onLine
      ? `That did not work (${lastLine}).`
      : "That needs a part which this device has not fetched yet. Connect, and try again.";
    showWaiting(advice, true);
  }
  content.ariaBusy = false;
}

function startPython() {
  worker = new Worker(new URL(`worker.js?${SITE.version}`, ROOT), { type: "module" });
  worker.onerror = ({ message }) =>
    worker.onmessage({ data: { failure: message ?? "its script is missing" } });
  worker.onmessage = ({ data }) => {
    if (data.progress) return failure || showProgress(data.progress);
    if (data.isFetching) return showProgress(1);
    if (data.isReady) keepForOffline();
    if (data.news) receive(JSON.parse(data.news));
    if (data.failure) fail(data.failure);
    isReady ||= data.isReady;
    isAsking = false;
    advance();
  };
  worker.postMessage({ page: visiting });
}

// Not at once, since it fetches every other page's parts too. It may be refused, as in a frame.
function keepForOffline() {
  if (navigator.connection?.saveData) return;
  setTimeout(async () => {
    try {
      await navigator.serviceWorker.register(new URL("offline.js", ROOT));
    } catch {
      // The site then needs its connection.
    }
  }, 2000);
}

// Before the address's own listener, which speaks of the page that is now here.
addEventListener("popstate", () => {
  if (pageHere() !== visiting) tell({ type: "visit" }, visiting = pageHere());
});
// A button that is being pressed stays until it is let go.
content.addEventListener("pointerdown", ({ target }) => isPressing = target.matches("button"));
for (const type of ["pointerup", "pointercancel"]) {
  addEventListener(type, () => {
    const wasPressing = isPressing;
    isPressing = false;
    if (wasPressing && isReady) {
      setTimeout(() => news.html === shownHtml || tell({ type: "refresh" }));
    }
  });
}
hearHeader(address.leaveFor);
hearBlocks(tell, (picture, ask) => {
  mounted.stage?.settle();
  if (picture) whenAnswered(() => mounted.stage.save(picture));
  else ask();
});
hearClicker(tell);
fitToFrame(content);
address.follow(news, () => true);

function whenAnswered(act) {
  if (pending.length) requestAnimationFrame(() => whenAnswered(act));
  else act();
}

// The picture gets the line and the processor first.
requestAnimationFrame(() => setTimeout(startPython));
