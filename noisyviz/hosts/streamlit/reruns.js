// When a rerun is due, when it has ended, and what it may do to a press.

// Streamlit runs nothing when the theme changes, or when the line to the server comes back.
export function whenRerunIsDue(act) {
  const app = document.querySelector(".stApp");
  const look = () => `${app.dataset.testConnectionState} ${getComputedStyle(app).colorScheme}`;
  let seen = look();
  new MutationObserver(() => {
    if (seen !== (seen = look()) && seen.startsWith("CONNECTED")) act();
  }).observe(app, { attributeFilter: ["class", "data-test-connection-state"] });
}

export async function rerunEnded() {
  const app = document.querySelector(".stApp");
  const pause = () => new Promise((resolve) => setTimeout(resolve, 30));
  await pause();
  while (app.dataset.testScriptState !== "notRunning") await pause();
}

// Leaving a box starts a rerun, which may replace the button before it can be clicked.
export function whenSaveIsPressed(save) {
  const nameAt = (target) =>
    target.closest("button")?.closest("[class*=st-key-save-]")?.className
      .match(/st-key-save-([^\s_]+)/)[1];
  let held;
  addEventListener("mousedown", ({ target, button }) => held = !button && [target, nameAt(target)]);
  addEventListener("mouseup", () => held?.[1] && !held[0].isConnected && save(held[1]));
  addEventListener("click", ({ target, detail }) => {
    if (detail < 2 && nameAt(target)) save(nameAt(target));
  });
}
