// Keeps the address bar and the browser's storage in step with the session.

import { isEmbedded } from "./embed.js";

export const ROOT = new URL(".", import.meta.url);
// The number is the storage format's version. Apps at other paths of one host keep theirs apart.
const STORED = `noisyviz 1 ${ROOT.pathname} `;
// Safari refuses more than 100 changes of address in ten seconds.
const WRITE_GAP_MS = 125;

export const pageHere = () =>
  location.pathname.slice(ROOT.pathname.length).match(/^(\w+)(\/|$)/)?.[1] ?? "explore";

// `slash` ends a page's address.
export function keepAddress(tell, slash) {
  let news, isCurrent, steps, hasMoved, resting;
  let storedAt = {};
  const embedding = () =>
    [...new URLSearchParams(location.search)].filter(([name]) => name.startsWith("embed"));
  // A frame's history is that of the slides around it.
  const write = (url, isStep) =>
    history[isStep && !isEmbedded ? "pushState" : "replaceState"]({}, "", url);

  function follow(next, isSettled) {
    const isNewSession = next.token !== news?.token;
    [news, isCurrent] = [next, isSettled];
    if (isNewSession) {
      [storedAt, hasMoved] = [{}, true];
      tell({ type: "home", root: ROOT.href, slash });
      tell({ type: "stored", entries: stored() });
    }
    for (const [name, [change, link]] of Object.entries(news.toStore)) {
      if (change <= storedAt[name]) continue;
      storedAt[name] = change;
      store(name, link);
    }
    keepUp();
  }

  // Whichever of the address and the session moved last is followed by the other.
  function keepUp() {
    if (resting && !hasMoved) return;
    if (pageHere() !== news.page) return rest(); // The host is still changing pages.
    const query = new URLSearchParams(location.search);
    if (hasMoved) {
      [hasMoved, steps] = [false, news.steps];
      for (const [name] of embedding()) query.delete(name);
      return tell({ type: "address", query: `${query}` });
    }
    if (!isCurrent()) return;
    const wanted = new URLSearchParams([...new URLSearchParams(news.query ?? ""), ...embedding()]);
    if (news.query !== null && `${wanted}` !== `${query}`) {
      write(Object.assign(new URL(location), { search: wanted }), news.steps > steps);
      rest();
    }
    steps = news.steps;
    if (news.goingTo) leaveFor(news.goingTo);
  }

  // `st.switch_page` would first add this page's bare address to the history, where Back finds it.
  function leaveFor(page) {
    const url = new URL(page === "explore" ? "" : page + slash, ROOT);
    write(Object.assign(url, { search: new URLSearchParams(embedding()) }), true);
    dispatchEvent(new PopStateEvent("popstate"));
  }

  function rest() {
    resting ??= setTimeout(() => {
      resting = undefined;
      keepUp();
    }, WRITE_GAP_MS);
  }

  addEventListener("popstate", ({ isTrusted }) => {
    hasMoved ||= isTrusted;
    keepUp();
  });
  addEventListener("storage", ({ key }) => {
    if (key?.startsWith(STORED)) tell({ type: "stored", entries: stored(() => [key]) });
  });
  return { follow, leaveFor };
}

export function store(name, link) {
  whereAllowed(() => localStorage.setItem(STORED + name, JSON.stringify(link)));
}

export function stored(keys = () => Object.keys(localStorage)) {
  const ours = (whereAllowed(keys) ?? []).filter((key) => key.startsWith(STORED));
  const read = (key) => whereAllowed(() => JSON.parse(localStorage.getItem(key)));
  return Object.fromEntries(ours.map((key) => [key.slice(STORED.length), read(key)]));
}

// Storage may be refused, full or damaged. The session then remembers for this tab alone.
// So does an embedded page, or a deck of slides would replace the tree that its author is drawing.
function whereAllowed(act) {
  try {
    return isEmbedded ? undefined : act();
  } catch {
    return undefined;
  }
}
