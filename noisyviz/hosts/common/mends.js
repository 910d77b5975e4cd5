// Mends what widgets and Plotly leave undone. The site's HTML has the attributes of Streamlit's.

const FOCUSABLE = ":is(button, input, textarea):not(:disabled, [tabindex='-1'], [type=file])";
const MAIN = "button[kind=primary]:enabled";
let last, opener, row, entered, standIn, played;

// Only the keyboard's focus is followed. A mouse or a finger needs no help.
document.addEventListener("focusin", ({ target }) => {
  last = target.matches(":focus-visible") ? target : undefined;
  if (target.matches("[aria-expanded]") && !target.closest("[role=dialog]")) opener = target;
  row = target.closest("[role=dialog]") ?? target.closest("[direction=row]");
});

for (const act of ["keydown", "pointerdown"]) addEventListener(act, () => standIn = undefined);

// When a game that is played by keyboard runs out of buttons, the page's main button takes over.
addEventListener("pointerdown", () => played = undefined);
addEventListener("keydown", (press) => {
  played = document.activeElement.shadowRoot?.querySelector(".actions:has(button)");
  // The key that ended the game may still be held down.
  if (press.repeat && press.key === "Enter" && press.target.matches(MAIN)) press.preventDefault();
});

function mendEnding() {
  const main = document.querySelector(MAIN);
  if (!main || !played || played.isConnected && played.firstChild) return;
  played = undefined;
  main.focus({ preventScroll: true });
}

function mendFocus() {
  if (!last) return;
  const dialog = document.querySelector("[role=dialog]");
  const main = document.querySelector(MAIN);
  // The next main button may arrive after the last has gone, and then takes over from its stand-in.
  const isLost = !last.isConnected || last.disabled || (main && last === standIn);
  if (dialog && (last === standIn || dialog !== entered && last.ariaExpanded === "true")) {
    // A menu's contents come from the server after it has opened, and its first may come last.
    standIn = dialog.querySelector(FOCUSABLE);
    if (standIn) entered = dialog;
    standIn?.focus({ preventScroll: true });
  } else if (isLost && [document.body, last].includes(document.activeElement)) {
    const next = row?.matches("[role=dialog]")
      ? row.isConnected ? row.querySelector(FOCUSABLE) : opener
      : main ?? (standIn = row?.querySelector(FOCUSABLE));
    next?.focus({ preventScroll: true });
  }
}

// Plotly's legend hears only the mouse.
function mendLegends() {
  for (const toggle of document.querySelectorAll(".legendtoggle:not([tabindex])")) {
    Object.assign(toggle, { tabIndex: 0, role: "button" });
    toggle.ariaLabel = `Hide or show ${toggle.parentNode.textContent}`;
    toggle.onkeydown = (event) => {
      if (event.key !== "Enter" && event.key !== " ") return;
      event.preventDefault();
      for (const type of ["mousedown", "mouseup"]) toggle.dispatchEvent(new MouseEvent(type));
    };
  }
}

// A Copy button needs this, and over plain HTTP a browser does not offer it.
navigator.clipboard ??= {
  writeText(text) {
    const holder = document.body.appendChild(document.createElement("pre"));
    holder.textContent = text;
    getSelection().selectAllChildren(holder);
    const isCopied = document.execCommand("copy");
    holder.remove();
    return isCopied ? Promise.resolve() : Promise.reject(new Error("The browser would not copy."));
  },
};

// The second half of a double click or tap must not press a button that has just come under the pointer.
let firstPressed, firstLink;
addEventListener("click", (click) => {
  const label = click.target.closest("button")?.textContent;
  const link = click.target.closest("a");
  if (click.detail < 2) [firstPressed, firstLink] = [label, link];
  else if (firstLink && link !== firstLink) {
    // The menu that held the link has closed, and uncovered something else.
    click.preventDefault();
    click.stopPropagation();
  } else if (label && firstPressed && label !== firstPressed) click.stopPropagation();
}, { capture: true });

function mend() {
  mendEnding();
  mendFocus();
  mendLegends();
}

const changes = { subtree: true, childList: true, attributeFilter: ["disabled", "kind"] };
new MutationObserver(() => requestAnimationFrame(mend)).observe(document.body, changes);
mendLegends();
