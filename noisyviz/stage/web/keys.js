// The scene's shortcuts, which work wherever the focus is unless a control there needs the key.

const TYPING = "textarea, input:not([type=range], [type=checkbox])";
const CLICKER = { PageDown: "ArrowRight", PageUp: "ArrowLeft" };

export function shortcutFor(press, scene) {
  const target = press.composedPath()[0];
  if (press.altKey || press.defaultPrevented || target.matches(TYPING)) return undefined;
  if (press.ctrlKey || press.metaKey) {
    const type = { z: press.shiftKey ? "redo" : "undo", y: "redo" }[press.key.toLowerCase()];
    return scene.tools?.find((tool) => tool.event.type === type)?.event;
  }
  if (press.key === "Escape") return scene.tools?.find((tool) => tool.pressed)?.event;
  if (scene.editor && target.closest(".stage")) {
    const tool = scene.editor.tools.find((each) => each.key === press.key);
    // The focus may be a step ahead of the scene.
    const focused = scene.tree.nodes.find((node) => node.path.join(".") === target.dataset.path);
    return tool && { ...tool.event, path: focused?.path ?? scene.editor.path };
  }

  const isControl = press.key === "Enter"
    ? target.matches("a, summary, input, .zoom, button:not([data-path])")
    : target.closest("input, [role=radiogroup], [role=dialog], [aria-expanded=true]");
  if (isControl || (press.repeat && scene.panel?.turn)) return undefined;
  // A clicker sends these. They step only where nothing is played by it.
  const key = (!scene.panel?.turn && CLICKER[press.key]) || press.key;
  return scene.panel?.actions.find((action) => action.key === key)?.event;
}
