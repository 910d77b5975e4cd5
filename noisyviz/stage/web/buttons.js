// A row of buttons, one for each of a scene's actions.

import { html, setAttribute, setText } from "./dom.js";

// Buttons are reused, so that the focus stays and a click which spans two scenes still counts.
export function createButtons(send, element) {
  let actions = [];

  // The second half of a double click must not remove a second thing.
  function press(action, click) {
    if (!action.isOnce || click.detail < 2) send(action.event, click);
  }

  function draw(next = []) {
    actions = next;
    while (element.children.length > actions.length) element.lastChild.remove();
    actions.forEach((action, index) => {
      const button = element.children[index] ??
        element.appendChild(html("button", { onclick: (click) => press(actions[index], click) }));
      setText(button, action.text);
      setAttribute(button, "data-side", action.side ?? "Either");
      setAttribute(button, "aria-disabled", Boolean(action.disabled));
      button.classList.toggle("main", Boolean(action.isMain));
      button.classList.toggle("long", Boolean(action.label) && action.text.length > 8);
      button.ariaKeyShortcuts = action.key ?? null;
      button.ariaPressed = action.pressed ?? null;
      button.ariaLabel = action.label ?? null;
    });
  }

  return { element, draw };
}
