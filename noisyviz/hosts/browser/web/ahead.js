// Until Python has arrived, finds what to show among the openings that `openings.py` built.

// `isBehind` says that the user has done something which the opening does not show yet.
export function lookAhead(openings, events) {
  const used = new Set();
  let page, opening, query, goingTo, isBehind, isNarrow;
  let steps = 0;

  function open(name, wanted) {
    const { byQuery, dealt } = openings[name] ?? {};
    const isNewcomer = !dealt || !used.has(name);
    opening = isNewcomer ? byQuery?.[wanted === dealt ? "" : wanted] : undefined;
    [page, goingTo, isBehind] = [name, "", false];
    query = opening && !wanted ? dealt : null;
  }

  for (const [, name, event] of events) {
    const lead = opening?.leads[event.id];
    if (event.type === "stored") { for (const key in event.entries) used.add(key); }
    else if (event.type === "resize") isNarrow = event.narrow;
    else if (event.type === "address") open(name, event.query);
    else if (event.type === "visit") {
      open(name, "");
      // The menu leads back to earlier work, which no opening holds.
      if (used.has(name) || (openings[name]?.resumesOthers && used.size)) opening = undefined;
    } else if (event.type !== "home") {
      used.add(name);
      if (lead?.query && !(lead.query in openings[name].byQuery)) break; // It is on its way.
      if (lead?.query) open(name, lead.query);
      if (lead) [query, goingTo, steps] = [lead.query ?? null, lead.goingTo, steps + 1];
      else isBehind ||= event.type !== "slide";
    }
  }
  const sceneNumber = opening?.scenes[Number(Boolean(isNarrow))];
  return {
    page,
    steps,
    goingTo,
    query: opening ? query : null,
    toStore: {},
    html: opening?.html ?? "",
    scene: openings[page]?.scenes[sceneNumber],
    sceneNumber: `built ${sceneNumber}`,
    isBehind: isBehind || !opening,
    isDealt: Boolean(opening && query && query === openings[page].dealt),
  };
}
