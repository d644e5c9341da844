// Measurements that run inside the page, so none may use another.

/** Frames a second, with nothing to draw or with one card-sized box gliding. */
export async function freeFrameRate(ms, movesABox) {
  const box = document.createElement("div");
  Object.assign(box.style, { width: "120px", height: "170px", background: "green" });
  box.style.willChange = "transform";
  if (movesABox) document.body.append(box);
  const first = await new Promise(requestAnimationFrame);
  for (let frames = 1; ; frames += 1) {
    const passed = (await new Promise(requestAnimationFrame)) - first;
    box.style.transform = `translate(${passed / 4}px, ${passed / 8}px)`;
    if (passed < ms) continue;
    box.remove();
    return (frames * 1000) / passed;
  }
}

/** Leaves in `measured` the frames a second from the next press to its release. */
export function watchDrag() {
  const next = (type) =>
    new Promise((heard) => addEventListener(type, heard, { once: true, capture: true }));
  window.measured = next("pointerdown").then(async () => {
    let isHeld = true;
    next("pointerup").then(() => (isHeld = false));
    const times = [];
    while (isHeld) times.push(await new Promise(requestAnimationFrame));
    return ((times.length - 1) * 1000) / (times.at(-1) - times[0]);
  });
}

/** Presses a button, and gives the frames a second until the cards are at rest. */
export async function frameRateAfter(action) {
  const start = performance.now();
  document.querySelector(`[data-action="${action}"]`).click();
  let frames = 0;
  do {
    await new Promise(requestAnimationFrame);
    frames += 1;
  } while (document.body.hasAttribute("data-busy"));
  return (frames * 1000) / (performance.now() - start);
}

/** Leaves in `measured` which frame after the next release first draws a card elsewhere, and when. */
export function watchTap(card) {
  const element = document.querySelector(`[data-card="${card}"]`);
  const place = () => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return [x + width / 2, y + height / 2];
  };
  // A resize observer runs after every animation callback of its frame, the page's too.
  const placeInNextFrame = () =>
    new Promise((found) =>
      requestAnimationFrame(() => {
        const observer = new ResizeObserver(() => {
          observer.disconnect();
          found(place());
        });
        observer.observe(document.documentElement);
      }),
    );
  const measure = async () => {
    const [start, [x, y]] = [performance.now(), place()];
    for (let frames = 1; frames < 100; frames += 1) {
      const [nowX, nowY] = await placeInNextFrame();
      if (Math.hypot(nowX - x, nowY - y) >= 1) return { frames, ms: performance.now() - start };
    }
    throw new Error(`${card} did not move`);
  };
  window.measured = new Promise((done) => {
    addEventListener("pointerup", () => done(measure()), { once: true, capture: true });
  });
}

/** Counts the animation frames that the page asks for, and the animations that it keeps running. */
export async function idleFrames(ms) {
  const request = window.requestAnimationFrame;
  let frames = 0;
  window.requestAnimationFrame = (callback) => {
    frames += 1;
    return request(callback);
  };
  await new Promise((done) => setTimeout(done, ms));
  window.requestAnimationFrame = request;
  return frames + document.getAnimations().filter((it) => it.playState === "running").length;
}

/** Frames a second, in the celebration that is about to begin. */
export async function celebrationFrameRate() {
  const isOn = () => document.getElementById("celebration") !== null;
  while (!isOn()) await new Promise(requestAnimationFrame);
  const times = [];
  while (isOn()) times.push(await new Promise(requestAnimationFrame));
  return ((times.length - 1) * 1000) / (times.at(-1) - times[0]);
}
