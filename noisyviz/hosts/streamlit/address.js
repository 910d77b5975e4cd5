// Keeps the address bar and the browser's storage in step with the session.

// The number is the storage format's version. Apps at other paths of one host keep theirs apart.
const STORED = `noisyviz 1 ${new URL(".", import.meta.url).pathname} `;
// Safari refuses more than 100 changes of address in ten seconds.
const WRITE_GAP_MS = 125;

export function keepAddress(tell) {
  let news, isCurrent, steps, hasMoved, resting;
  let storedAt = {};
  const isHere = () => (location.pathname.split("/").at(-1) || "explore") === news.page;

  function follow(next, isSettled) {
    const isNewSession = next.token !== news?.token;
    [news, isCurrent] = [next, isSettled];
    if (isNewSession) {
      [storedAt, hasMoved] = [{}, true];
      tell({ type: "stored", entries: stored(() => Object.keys(localStorage)) });
    }
    for (const [name, [change, link]] of Object.entries(news.toStore)) {
      if (change <= storedAt[name]) continue;
      storedAt[name] = change;
      whereAllowed(() => localStorage.setItem(STORED + name, JSON.stringify(link)));
    }
    keepUp();
  }

  // Whichever of the address and the session moved last is followed by the other.
  function keepUp() {
    if (resting && !hasMoved) return;
    if (!isHere()) return rest(); // Streamlit is still changing pages.
    const query = new URLSearchParams(location.search);
    if (hasMoved) {
      [hasMoved, steps] = [false, news.steps];
      return tell({ type: "address", query: `${query}` });
    }
    if (!isCurrent()) return;
    const embedding = [...query].filter(([name]) => name.startsWith("embed"));
    const wanted = new URLSearchParams([...new URLSearchParams(news.query ?? ""), ...embedding]);
    if (news.query !== null && `${wanted}` !== `${query}`) {
      const url = Object.assign(new URL(location), { search: wanted });
      history[news.steps > steps ? "pushState" : "replaceState"]({}, "", url);
      rest();
    }
    steps = news.steps;
    if (news.goingTo) leaveFor(news.goingTo);
  }

  // `st.switch_page` would first add this page's bare address to the history, where Back finds it.
  function leaveFor(page) {
    history.pushState({}, "", page === "explore" ? "./" : page);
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
  return { follow };
}

function stored(keys) {
  const ours = (whereAllowed(keys) ?? []).filter((key) => key.startsWith(STORED));
  const read = (key) => whereAllowed(() => JSON.parse(localStorage.getItem(key)));
  return Object.fromEntries(ours.map((key) => [key.slice(STORED.length), read(key)]));
}

// Storage may be refused, full or damaged. The session then remembers for this tab alone.
function whereAllowed(act) {
  try {
    return act();
  } catch {
    return undefined;
  }
}
