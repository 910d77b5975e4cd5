// Timers that run inside the page, so that they leave out the driver's own delays.

globalThis.probe = {
  // Milliseconds from the next mouse release to the end of the frame that shows a change.
  untilRepaint(read) {
    const before = read();
    return new Promise((resolve) => {
      addEventListener("pointerup", ({ timeStamp }) => {
        const look = () => {
          if ([before, undefined].includes(read())) requestAnimationFrame(look);
          else setTimeout(() => resolve(performance.now() - timeStamp));
        };
        requestAnimationFrame(look);
      }, { capture: true, once: true });
    });
  },

  // Moves a range input to a new place in each of 200 frames.
  async wiggle(input, framesAcross = 100) {
    for (let frame = 0; frame < 200; frame++) {
      input.value = input.max * Math.abs(frame / framesAcross % 2 - 1);
      input.dispatchEvent(new Event("input"));
      await new Promise(requestAnimationFrame);
    }
  },

  // Records each frame's time and what it shows, until the returned function is called.
  film(read) {
    const frames = [];
    let next;
    const record = (time) => {
      frames.push([time, read()]);
      next = requestAnimationFrame(record);
    };
    next = requestAnimationFrame(record);
    return () => {
      cancelAnimationFrame(next);
      return frames;
    };
  },
};
