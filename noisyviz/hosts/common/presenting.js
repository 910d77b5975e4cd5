// While a page has a heading with the id `presenting`, a clicker works it, on the whole screen.

const TURNS_BY = { PageDown: 1, ArrowRight: 1, " ": 1, PageUp: -1, ArrowLeft: -1 };

export function hearClicker(tell) {
  let hasFilled;
  const isPresenting = () => document.getElementById("presenting");

  // A browser allows this only at a key or a click. Whoever then leaves it stays out.
  function fillScreen() {
    if (!hasFilled) document.documentElement.requestFullscreen?.().catch(() => {});
    hasFilled = true;
  }

  addEventListener("keydown", (press) => {
    const [target] = press.composedPath();
    const isTaken = target.closest?.("[role=dialog], textarea, [type=text]") ||
      (press.key.startsWith("Arrow") && target.matches?.("input"));
    if (!isPresenting() || !(press.key in TURNS_BY) || isTaken || press.altKey) return;
    press.preventDefault();
    press.stopPropagation();
    fillScreen();
    if (!press.repeat) tell({ type: "turn", by: TURNS_BY[press.key] });
  }, { capture: true });

  new MutationObserver(() => {
    if (isPresenting()) return navigator.userActivation?.isActive && fillScreen();
    if (hasFilled && document.fullscreenElement) document.exitFullscreen();
    hasFilled = false;
  }).observe(document.body, { subtree: true, childList: true });
}
