// A native range input that snaps to the scene's steps, and the button that sweeps it.

import { atStep, html, sealed, setAttribute, setText } from "./dom.js";

const SWEEP_MS = 7000;
const PAUSE_AT_NOTE_MS = 700;

export function createSlider({ onMove, onRelease }) {
  let slider, step, sweep, frame;
  let held = false;

  const name = html("label", { for: "slider" });
  const value = html("b");
  const aside = html("span", { class: "aside" });
  const input = html("input", {
    id: "slider",
    type: "range",
    step: "any",
    onpointerdown: grab,
    // The page around the stage has no use for a drag, and its listeners cost a tenth of a frame.
    onpointermove: (event) => event.stopPropagation(),
    onmousemove: (event) => event.stopPropagation(),
    oninput: follow,
    onchange: release,
    onpointerup: release,
    onpointercancel: release,
    onkeydown: pressKey,
    onkeyup: () => held && release(),
    onblur: () => held && release(),
  });
  const play = html("button", { class: "play", onclick: () => sweep ? release() : startSweep() });
  const element = sealed(
    "slider",
    html("div", { class: "readout" }, name, value, aside),
    html("div", { class: "track" }, play, input),
  );
  stopSweep();

  function nearest(target, values = slider.places) {
    const above = values.findIndex((each) => each >= target);
    return target - values[above - 1] < values[above] - target ? above - 1 : above;
  }

  // The mouse can report several times a frame; only the last place is worth painting.
  function follow() {
    step = nearest(input.valueAsNumber);
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(() => move(step));
  }

  function move(to) {
    step = Math.max(0, Math.min(slider.values.length - 1, to));
    input.value = slider.places[step];
    setAttribute(input, "aria-valuetext", slider.texts[step]);
    setText(value, slider.texts[step]);
    setText(aside, atStep(slider.asides, step));
    onMove(step);
  }

  function grab() {
    stopSweep();
    held = true;
  }

  function release() {
    stopSweep();
    held = false;
    move(step);
    onRelease(slider.values[step]);
  }

  // Keys move by a round amount, or one step with Shift, and stop at every step with a note.
  function pressKey(event) {
    const direction = { ArrowRight: 1, ArrowUp: 1, ArrowLeft: -1, ArrowDown: -1 }[event.key];
    if (!direction || event.altKey) return;
    event.preventDefault();
    grab();
    const isStop = (at) =>
      event.shiftKey || slider.isCoarse || at in slider.notes ||
      slider.values[at] === +slider.values[at].toFixed(2);
    let to = step + direction;
    while (to in slider.values && !isStop(to)) to += direction;
    move(to);
  }

  function startSweep() {
    const last = slider.places.at(-1);
    let position = slider.places[0];
    let resumeAt = performance.now();
    const advance = (now) => {
      if (now > resumeAt) {
        position += last * (now - resumeAt) / SWEEP_MS;
        resumeAt = now;
        let to = step;
        while (slider.places[to + 1] <= position) if (++to in slider.notes) break;
        if (to !== step && to in slider.notes) {
          position = slider.places[to];
          resumeAt += PAUSE_AT_NOTE_MS;
        }
        move(to);
      }
      if (slider.places[step] === last) release();
      else sweep = requestAnimationFrame(advance);
    };
    move(0);
    sweep = requestAnimationFrame(advance);
    play.setAttribute("aria-label", "Pause the sweep");
    play.classList.add("playing");
  }

  function stopSweep() {
    cancelAnimationFrame(sweep);
    sweep = undefined;
    play.setAttribute("aria-label", `Play: sweep ${slider?.sweeps ?? "p"}`);
    play.classList.remove("playing");
  }

  // A scene that answers an older event must not pull the thumb away from the user.
  function draw(next, isCurrent) {
    const shown = slider?.values[step];
    slider = next;
    if (isCurrent) stopSweep();
    setText(name, slider.name);
    input.min = slider.places[0];
    input.max = slider.places.at(-1);
    move(shown === undefined || (isCurrent && !held) ? slider.at : nearest(shown, slider.values));
  }

  return { element, draw, stop: stopSweep, pause: () => sweep && release() };
}
