// The tab's line to its session. `tab.py` is the other end.
// STYLE, the style sheet's text, is put in front of this file as it is served.

import { html } from "../../stage/web/dom.js";
import { createStage } from "../../stage/web/stage.js";
import { keepAddress } from "../common/address.js";
import { fitToFrame } from "../common/embed.js";
import { hearClicker } from "../common/presenting.js";
import { rerunEnded, whenRerunIsDue, whenSaveIsPressed } from "./reruns.js";

const REFRESH_MS = 500;
const mounts = new WeakMap();
let news, mounted, report, posting, sent;
let pending = [];
const waitingForRerun = [];
const address = keepAddress(tell, "");
hearClicker(tell);
fitToFrame(document.querySelector("[data-testid=stMainBlockContainer]"));

function tell(event, page = news.page) {
  pending.push([++sent, page, event]);
  posting ??= post().finally(() => posting = undefined);
}

// One post at a time carries all that is pending, so events arrive in order.
async function post() {
  await Promise.resolve();
  let posted;
  while (pending.length && posted !== pending.at(-1)) {
    posted = pending.at(-1);
    try {
      const to = new URL(`stage-events?token=${news.token}`, import.meta.url);
      const answer = await (await fetch(to, { method: "POST", body: JSON.stringify(pending) }))
        .json();
      if (answer.token === news.token) receive(answer);
      // Asked for during another, it would send back the widgets' old values as the user's own.
      if (answer.needsRerun) rerunEnded().then(rerun);
    } catch {
      rerun();
    }
  }
}

function rerun() {
  report({ token: news.token, pending, at: performance.now() });
}

// Posts and reruns race, so only the latest edition counts.
function receive(next) {
  // A new session starts from the address, which holds every event that was answered.
  const unanswered = next.token === news?.token ? [] : pending;
  if (next.token !== news?.token) [news, sent, pending] = [next, next.received, []];
  if (next.edition > news.edition) news = next;
  pending = pending.filter(([number]) => number > news.received);
  const drawn = `${news.token} ${news.sceneNumber} ${!pending.length}`;
  if (news.scene && mounted?.page === news.page && mounted.drawn !== drawn) {
    mounted.drawn = drawn;
    mounted.stage.draw(news.scene, !pending.length);
  }
  address.follow(news, () => !pending.length);
  for (const [, page, event] of unanswered) if (page === news.page) tell(event);
}

// A download waits until the session knows all that is on the screen.
whenSaveIsPressed(async (name) => {
  mounted?.stage.settle();
  await posting;
  if (/-(svg|png)$/.test(name)) return mounted.stage.save(name.slice(-3));
  // What was typed in a box travels with a rerun, not with a post.
  await new Promise((resolve) => {
    waitingForRerun.push(resolve);
    rerun();
  });
  await rerunEnded();
  const href = new URL(`download?token=${news.token}&name=${name}`, import.meta.url);
  html("a", { href, download: "" }).click();
});

// Not a timed fragment: one that runs just after a rerun can make Streamlit drop its neighbours.
setInterval(() => news?.isLive && !pending.length && tell({ type: "refresh" }), REFRESH_MS);

// Charts are drawn for one theme, and a restarted server needs a new session.
whenRerunIsDue(rerun);

export default function ({ data, parentElement, setStateValue }) {
  const next = JSON.parse(data.news);
  report = (value) => setStateValue("events", value);
  if (data.hasStage && !mounts.has(parentElement)) {
    const sheet = parentElement.appendChild(html("style", {}, STYLE));
    const stage = createStage(parentElement, (event) => tell(event, next.page));
    mounts.set(parentElement, { sheet, stage, page: next.page });
  }
  const own = mounted = mounts.get(parentElement);
  receive(next);
  for (const resume of waitingForRerun.splice(0)) resume();
  return () => {
    // Streamlit also calls this for data that newer data overtook.
    if (!own || parentElement.isConnected) return;
    own.stage.remove();
    own.sheet.remove();
    mounts.delete(parentElement);
    if (mounted === own) mounted = undefined;
  };
}
