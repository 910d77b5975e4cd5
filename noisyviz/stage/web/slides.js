// A click in a frame takes the keyboard from the slides around it. This gives it back.

const TURNS = { PageUp: "prev", PageDown: "next" };

export function leaveKeysToSlides() {
  if (parent === self) return;
  let isByPointer, isPressed;
  function giveBack() {
    const focused = document.activeElement.shadowRoot?.activeElement ?? document.activeElement;
    const isInUse = focused.matches("textarea, select, [type=text]") ||
      document.querySelector("[role=dialog]");
    if (isByPointer && !isPressed && !isInUse && document.hasFocus()) parent.focus();
  }
  const hear = (type, act) => addEventListener(type, act, { capture: true });
  hear("pointerdown", () => isByPointer = isPressed = true);
  hear("pointerup", () => isPressed = false);
  for (const type of ["pointerup", "click", "focusin"]) hear(type, () => setTimeout(giveBack));
  new MutationObserver(giveBack).observe(document.body, { subtree: true, childList: true });
  // Whoever came by Tab keeps the keys, but not a clicker's. This is how reveal.js takes commands.
  hear("keydown", (press) => {
    isByPointer = false;
    if (!(press.key in TURNS)) return;
    press.preventDefault();
    parent.postMessage(JSON.stringify({ method: TURNS[press.key] }), "*");
    parent.focus();
  });
}
