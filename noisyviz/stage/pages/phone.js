// A student's page. It paints the screens that the server sends, and keeps the line open.

import { html, setText } from "../web/dom.js";
import { createStage } from "../web/stage.js";

const PING_MS = 5000;
const RETRY_MS = 1000;

const { longestName } = JSON.parse(document.getElementById("data").textContent);
let socket, screen, waiting, isSilent, retry, isRenaming;
let room = new URLSearchParams(location.search).get("room") ?? "";
let asked = 0;

const codeInput = html("input", {
  required: "",
  autocapitalize: "characters",
  autocomplete: "off",
});
const nameInput = html("input", { required: "", maxlength: longestName, autocomplete: "nickname" });
const seatInput = html("input", { inputmode: "numeric", maxlength: 4, autocomplete: "off" });
const heading = html("h2");
const submitButton = html("button");
const keepButton = html("button", { type: "button", onclick: () => rename(false) }, "Cancel");
const form = html(
  "form",
  { onsubmit: submit, hidden: "" },
  heading,
  html("label", {}, "Room code", codeInput),
  html("label", {}, "Name", nameInput),
  html("label", {}, "Seat code", seatInput),
  submitButton,
  keepButton,
  html("p", {}, "The class may see your name. It is stored with your votes."),
);
const numberButton = html("button", { onclick: changeNumber }, "Change number");
const seatCode = html("b");
const seat = html(
  "section",
  { class: "seat", hidden: "", "aria-label": "My seat" },
  html("p", {}, "Your seat code is ", seatCode),
  html("p", {}, "Take a screenshot. It brings back your name and votes on any phone or browser."),
  html("button", { onclick: () => showSeat(false) }, "Got it"),
  html("button", { onclick: () => rename(true) }, "Change name"),
  numberButton,
  html("button", { onclick: leave }, "Leave room"),
);
const seatButton = html("button", { onclick: () => showSeat(seat.hidden) }, "My seat");
const who = html("h1");
const line = html("span", { role: "status" });
const problem = html("p", { role: "alert" });
const words = html("p", { class: "words", "aria-live": "polite" });
const picture = html("div", { hidden: "" });
const header = html("header", {}, who, line, seatButton);
document.querySelector("main").append(header, problem, seat, words, form, picture);
const stage = createStage(picture, choose);

function submit(event) {
  event.preventDefault();
  if (codeInput.value !== room || !socket) {
    room = codeInput.value;
    connect();
  }
  ask({ type: isRenaming ? "rename" : "join", name: nameInput.value, seatCode: seatInput.value });
  seatInput.value = ""; // So a double tap uses up only one of the tries.
}

function showSeat(isShown) {
  seat.hidden = !isShown;
  seatButton.ariaExpanded = isShown;
}

function rename(isOn) {
  isRenaming = isOn;
  nameInput.value = screen.name;
  screen = { ...screen, problem: "", isTaken: false };
  showSeat(false);
  paint();
}

function changeNumber() {
  showSeat(false);
  ask({ type: "number", text: "" });
}

function leave() {
  ask({ type: "leave" });
  disconnect();
  socket = screen = waiting = undefined;
  codeInput.value = room = "";
  history.replaceState(null, "", location.pathname);
  paint();
}

// A tap on the tree is a tap on that node's button.
function choose(event) {
  if (screen?.scene?.panel.entry?.event.type === event.type) return ask(event);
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

function disconnect() {
  clearTimeout(retry);
  if (socket) {
    socket.onclose = socket.onmessage = null;
    socket.close();
  }
}

// A hall's phones must not all come back in the same instant.
function connectSoon() {
  clearTimeout(retry);
  retry = setTimeout(connect, RETRY_MS * (0.5 + Math.random()));
}

function connect() {
  disconnect();
  const address = new URL(`join-live?${new URLSearchParams({ room })}`, location.href);
  socket = new WebSocket(address.href.replace("http", "ws"));
  isSilent = false;
  socket.onopen = () => waiting && socket.send(waiting);
  socket.onmessage = ({ data }) => {
    isSilent = false;
    if (data !== "pong") receive(JSON.parse(data));
  };
  socket.onclose = () => {
    connectSoon();
    paint();
  };
}

function receive(next) {
  const isAnswer = waiting && next.answered === asked;
  if (isAnswer) waiting = undefined;
  if (next.retry) connectSoon();
  if (screen?.name && next.code && !next.name && !next.words) {
    next.problem ??= "Your seat has moved to another browser. Join again to bring it back.";
  }
  // A refused name stays explained when the same screen merely comes again.
  if (!form.hidden && !isAnswer && !next.problem && !screen?.retry && next.name === screen?.name) {
    next = { problem: screen?.problem, isTaken: screen?.isTaken, ...next };
  }
  if (isAnswer && next.name && !screen?.name) showSeat(true);
  else if (next.scene && !screen?.scene) showSeat(false); // The first tree needs the room.
  if (isAnswer && !next.problem) isRenaming = false;
  screen = next;
  // Safari allows only so many changes of address.
  if (screen.name && location.search !== `?room=${screen.code}`) {
    history.replaceState(null, "", `?room=${screen.code}`);
  }
  if (screen.name) codeInput.value = room = screen.code;
  paint();
}

function paint() {
  const { name, code, scene, isTaken } = screen ?? {};
  const isLive = !socket || socket.readyState === WebSocket.OPEN || screen?.retry;
  isRenaming &&= Boolean(name);
  setText(line, isLive ? "" : "Connecting…");
  setText(who, name ? `${name} · room ${code}` : "noisyviz");
  setText(problem, screen?.problem ?? "");
  setText(words, isRenaming ? "" : screen?.words ?? "");
  setText(seatCode, screen?.seatCode ?? "");
  if (!name) showSeat(false);
  numberButton.hidden = !screen?.hasNumber;
  seatButton.hidden = !name || isRenaming;

  form.hidden = !isRenaming && Boolean(name || (socket && !screen) || screen?.retry);
  setText(heading, isRenaming ? "Change your name" : "Join the class");
  setText(submitButton, isRenaming ? "Save" : "Join");
  codeInput.parentElement.hidden = isRenaming;
  keepButton.hidden = !isRenaming;
  seatInput.parentElement.hidden = !isTaken;

  picture.hidden = !scene || isRenaming;
  if (picture.hidden) return;
  const panel = waiting ? { ...scene.panel, headline: "Sending…" } : scene.panel;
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
