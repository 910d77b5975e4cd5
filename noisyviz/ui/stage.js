// Mounts the stage in Streamlit. Events wait in a numbered list until Python acknowledges them,
// because Streamlit keeps only the newest of several quick updates.
// STYLE, the style sheet's text, is put in front of this file as it is served.

import { html } from "../stage/web/dom.js";
import { createStage } from "../stage/web/stage.js";

const PREVIEW_WAIT_MS = 100;
// Each rerun writes the address, and Safari refuses more than 100 such writes in ten seconds. So
// after a burst the reports slow down and carry several events each. Previews keep painting.
const REPORT_GAP_MS = 200;
const BURST_MS = 3000;
let nextReportAt = -BURST_MS;
const mounts = new WeakMap();
// Streamlit leaves out a scene that a preview has brought. A stage mounted anew still needs it.
let lastScene;

function mount(parent) {
  let report, token, sent, reported, answered, showing, pending, reporting;
  const sheet = parent.appendChild(html("style", {}, STYLE));
  const stage = createStage(parent, send);

  // Previews and reruns race, so a scene that answers fewer events than the last is dropped.
  function paint(scene, answers, tag) {
    if (answers < answered || (answers === answered && scene === lastScene)) return;
    [answered, lastScene, showing] = [answers, scene, tag];
    stage.draw(JSON.parse(scene), answers === sent);
  }

  async function preview(number) {
    const query = new URLSearchParams({ token, pending: JSON.stringify(pending) });
    const response = await fetch(`stage-preview?${query}`);
    if (response.headers.get("content-type") !== "application/json") return;
    const scene = await response.text();
    if (number > answered) paint(scene, number, response.headers.get("scene-tag"));
    await new Promise(requestAnimationFrame);
  }

  // The rerun waits for the preview to be painted, or it would take the frame from it.
  async function send(event) {
    pending.push([++sent, event]);
    const patience = new Promise((resolve) => setTimeout(resolve, PREVIEW_WAIT_MS));
    await Promise.race([preview(sent).catch(() => {}), patience]);
    reporting ??= setTimeout(reportPending, nextReportAt - performance.now());
  }

  function reportPending() {
    reporting = undefined;
    // A report with nothing new would look to Python like the browser's Back button.
    if (reported === sent) return;
    report({ token, pending, showing: answered === sent ? showing : undefined });
    reported = sent;
    nextReportAt = Math.max(nextReportAt, performance.now() - BURST_MS) + REPORT_GAP_MS;
  }

  function receive(data, nextReport) {
    report = nextReport;
    if (token !== data.token) {
      [token, answered, pending] = [data.token, -1, []];
      sent = reported = data.received;
    }
    pending = pending.filter(([number]) => number > data.received);
    paint(data.scene ?? lastScene, data.received);
  }

  function remove() {
    stage.remove();
    sheet.remove();
  }

  return { receive, remove };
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
