// Mounts the stage in Streamlit. Events wait in a numbered list until Python acknowledges them,
// because Streamlit keeps only the newest of several quick updates.

import { createStage } from "../stage/web/stage.js";

const PREVIEW_WAIT_MS = 100;
const mounts = new WeakMap();

function mount(parent) {
  let report, token, sent, reported, answered, painted, pending;
  const stage = createStage(parent, send);

  // Previews and reruns race, so a scene that answers fewer events than the last is dropped.
  function paint(scene, answers) {
    if (answers < answered || (answers === answered && scene === painted)) return;
    [answered, painted] = [answers, scene];
    stage.draw(JSON.parse(scene), answers === sent);
  }

  async function preview(number) {
    const query = new URLSearchParams({ token, pending: JSON.stringify(pending) });
    const response = await fetch(`stage-preview?${query}`);
    if (response.headers.get("content-type") !== "application/json") return;
    const scene = await response.text();
    if (number > answered) paint(scene, number);
    await new Promise(requestAnimationFrame);
  }

  // The rerun waits for the preview to be painted, or it would take the frame from it.
  async function send(event) {
    pending.push([++sent, event]);
    const patience = new Promise((resolve) => setTimeout(resolve, PREVIEW_WAIT_MS));
    await Promise.race([preview(sent).catch(() => {}), patience]);
    setTimeout(() => {
      // A report with nothing new would look to Python like the browser's Back button.
      if (reported < sent) report({ token, pending });
      reported = sent;
    });
  }

  function receive(data, nextReport) {
    report = nextReport;
    if (token !== data.token) {
      [token, answered, pending] = [data.token, -1, []];
      sent = reported = data.received;
    }
    pending = pending.filter(([number]) => number > data.received);
    paint(data.scene, data.received);
  }

  return { receive, remove: stage.remove };
}

export default function ({ data, parentElement, setStateValue }) {
  if (!mounts.has(parentElement)) mounts.set(parentElement, mount(parentElement));
  mounts.get(parentElement).receive(data, (value) => setStateValue("events", value));
  return () => {
    // Streamlit also calls this for a scene that a newer one overtook.
    if (parentElement.isConnected) return;
    mounts.get(parentElement)?.remove();
    mounts.delete(parentElement);
  };
}
