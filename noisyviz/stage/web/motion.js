// How a scene comes in. Each motion ends on the picture as it is drawn, so it can be skipped.

const FADE = [{ opacity: 0, offset: 0 }];
// Each shape that fades is a layer of its own, and dozens of them would hold up the first frame.
const APPEAR = [{ visibility: "hidden", offset: 0 }];
const POP = [{ opacity: 0, scale: 2.2, offset: 0 }];
const VANISH = [{ opacity: 1, offset: 0 }];
const TRUTH = ".prize-path, .truth, .prize, .prize-ring, .wrong";
// A duel is worked out from the leaves, a row at a time.
const upward = (parts, start) =>
  [0, 1, 2, 3, 4, 5].map((up) => [`[data-up="${up}"] > :is(${parts})`, APPEAR, start + 250 * up]);
// Each beat: what moves, how, when it starts, and over how many more ms its parts follow each other.
const MOTIONS = {
  beats: [
    [".pin", FADE, 0, 150],
    [".columns", FADE, 350],
    [".edge-chance", APPEAR, 500],
    [".prize-path", FADE, 750],
    [".truth-1", APPEAR, 900],
    [".prize, .prize-ring", POP, 900],
    [".story, .scoreboard, .headline", FADE, 900],
    [".wrong", FADE, 1350],
    [".truth-0", APPEAR, 1500],
  ],
  induction: [
    [".pin", FADE, 400],
    [".story, .scoreboard", FADE, 700],
    ...upward(".truth, .wrong", 700),
  ],
  believing: [[".columns", FADE, 0], ...upward(".edge-chance", 150)],
  path: [[".prize-path", FADE, 0, 500], [".label-1", FADE, 0, 500]],
  errors: [[".wrong", POP, 300, 1500], [".unstruck", VANISH, 300, 1500]],
  fading: [[TRUTH, VANISH, 300]],
  wire: [
    [".leaves", [{ opacity: 1, translate: "-32%" }, { opacity: 1 }], 0],
    [".strikes", FADE, 300],
    [".arrives", [{ opacity: 0, translate: "-38%" }, {
      opacity: 1,
      translate: "-37%",
      offset: 0.02,
    }], 400],
    [".story", FADE, 600],
  ],
};
const BEAT_MS = 400;

export function createMotion(stage) {
  let subject, began;
  let running = [];

  // A scene that is only drawn again goes on from where it was.
  function play({ motion = "", panel, headline }) {
    const isNew = subject !== (subject = `${motion} ${panel?.turn} ${panel?.remark} ${headline}`);
    if (isNew) {
      began = matchMedia("(prefers-reduced-motion)").matches ? -Infinity : performance.now();
    }
    stage.dataset.motion = motion;
    for (const each of running) each.cancel();
    const passed = performance.now() - began;
    running = (MOTIONS[motion] ?? []).flatMap(([selector, frames, start, spread = 0]) => {
      const parts = passed < start + spread + BEAT_MS ? [...stage.querySelectorAll(selector)] : [];
      return parts.map((part, at) => {
        const delay = start + spread * at / parts.length - passed;
        return part.animate(frames, { delay, duration: BEAT_MS, fill: "backwards" });
      });
    });
  }

  function skip() {
    began = -Infinity;
    for (const each of running.splice(0)) each.cancel();
  }

  return { play, skip };
}
