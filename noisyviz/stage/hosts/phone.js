// A student's page. It paints the screens that the server sends, and keeps the line open.

import { html, setText } from "../web/dom.js";
import { createStage } from "../web/stage.js";

const PING_MS = 5000;
const RETRY_MS = 1000;

const { longestName } = JSON.parse(document.getElementById("data").textContent);
let socket, screen, waiting, isSilent, retry;
let room = new URLSearchParams(location.search).get("room") ?? "";
let asked = 0;

const codeInput = html("input", {
  required: "",
  autocapitalize: "characters",
  autocomplete: "off",
});
const nameInput = html("input", { required: "", maxlength: longestName, autocomplete: "nickname" });
const form = html(
  "form",
  { onsubmit: submit, hidden: "" },
  html("h2", {}, "Join the class"),
  html("label", {}, "Room code", codeInput),
  html("label", {}, "Name", nameInput),
  html("button", {}, "Join"),
  html("p", {}, "The class may see your name. Only it and your votes are stored."),
);
const who = html("h1");
const line = html("span", { role: "status" });
const problem = html("p", { role: "alert" });
const words = html("p", { class: "words", "aria-live": "polite" });
const picture = html("div", { hidden: "" });
document.querySelector("main").append(html("header", {}, who, line), problem, form, words, picture);
const stage = createStage(picture, choose);

function submit(event) {
  event.preventDefault();
  if (codeInput.value !== room || !socket) {
    room = codeInput.value;
    connect();
  }
  ask({ type: "join", name: nameInput.value });
}

// A tap on the tree is a tap on that node's button.
function choose(event) {
  const action = screen?.scene?.panel.actions.find((each) =>
    event.type === "node" ? `${each.path}` === `${event.path}` : each.event.choice === event.choice
  );
  if (action && !action.disabled) ask(action.event);
}

// The last request is sent again on each new connection, until the server has answered it.
function ask(event) {
  waiting = JSON.stringify([++asked, event]);
  if (socket.readyState === WebSocket.OPEN) socket.send(waiting);
  paint();
}

function connect() {
  clearTimeout(retry);
  if (socket) {
    socket.onclose = socket.onmessage = null;
    socket.close();
  }
  const address = new URL(`join-live?${new URLSearchParams({ room })}`, location.href);
  socket = new WebSocket(address.href.replace("http", "ws"));
  isSilent = false;
  socket.onopen = () => waiting && socket.send(waiting);
  socket.onmessage = ({ data }) => {
    isSilent = false;
    if (data !== "pong") receive(JSON.parse(data));
  };
  socket.onclose = () => {
    // A hall's phones must not all come back in the same instant.
    retry = setTimeout(connect, RETRY_MS * (0.5 + Math.random()));
    paint();
  };
}

function receive(next) {
  if (next.answered === asked) waiting = undefined;
  if (screen?.name && next.code && !next.name) {
    next.problem ??= "Your name was removed. Join again.";
  }
  // A refused name stays explained when the same screen merely comes again.
  if (!next.name && asked && next.answered === screen?.answered) next.problem ??= screen.problem;
  screen = next;
  if (screen.name) history.replaceState(null, "", `?room=${room = screen.code}`);
  paint();
}

function paint() {
  const { name, code, scene } = screen ?? {};
  const isLive = !socket || socket.readyState === WebSocket.OPEN;
  setText(line, isLive ? "" : "Connecting…");
  setText(who, name ? `${name} · room ${code}` : "noisyviz");
  setText(problem, screen?.problem ?? "");
  setText(words, screen?.words ?? "");
  form.hidden = Boolean(name || (socket && !screen));
  picture.hidden = !scene;
  if (!scene) return;
  const panel = waiting ? { ...scene.panel, headline: "Sending your vote…" } : scene.panel;
  stage.draw({ ...scene, panel }, true);
}

// A phone that slept, or lost the Wi-Fi, can hold a line that only looks open.
setInterval(() => {
  if (!socket) return;
  if (isSilent) {
    connect();
    return paint();
  }
  isSilent = true;
  if (socket.readyState === WebSocket.OPEN) socket.send("ping");
}, PING_MS);
document.addEventListener("visibilitychange", () => socket && !document.hidden && connect());

codeInput.value = room;
if (room) connect();
paint();
