// Where each card is at each moment of a celebration.

/** @import { Size } from "../table/arrangement/measures.js" */

/**
 * A card's middle, and its angle in turns.
 * @typedef {{ x: number, y: number, turn: number, scale?: number }} Place
 */
/** @typedef {{ size: Size, card: Size, homes: Place[] }} Scene A home for each card, top cards first. */
/**
 * Times are in milliseconds.
 * @typedef {object} Flourish
 * @property {string} name
 * @property {number} lasts
 * @property {boolean} [leavesTrails]
 * @property {(card: number) => number} leaves
 * @property {(card: number, time: number) => Place | null} placeOf `null` once it has gone.
 */

const TURN = 2 * Math.PI;

/** Evenly spread from 0 to 1, in no order that the eye can follow. */
const scatter = (/** @type {number} */ card, step = 0.618034) => ((card + 1) * step) % 1;

/** @type {(from: Place, to: Place, share: number) => Place} */
function towards(from, to, share) {
  const eased = 1 - (1 - Math.min(share, 1)) ** 3;
  const blend = (/** @type {"x" | "y"} */ key) => from[key] + (to[key] - from[key]) * eased;
  const turn = to.turn - Math.round(to.turn - from.turn);
  return { x: blend("x"), y: blend("y"), turn: from.turn + (turn - from.turn) * eased };
}

/** @type {(scene: Scene, angle: number, radius: number) => Place} On an oval whose radius 1 fills the scene. */
const onOval = ({ size, card }, angle, radius) => ({
  x: size.width / 2 + (Math.sin(angle * TURN) * radius * (size.width - card.height)) / 2,
  y: size.height / 2 - (Math.cos(angle * TURN) * radius * (size.height - card.height)) / 2,
  turn: angle,
});

/** @type {(scene: Scene) => Flourish} Each card bounces off the screen, and leaves a trail. */
function cascade({ size, card: { width, height }, homes }) {
  const floor = size.height - height / 2;
  const gravity = (2 * size.height) / 560 ** 2;
  const leaves = (/** @type {number} */ card) => (card / homes.length) * 4400;
  return {
    name: "cascade",
    lasts: 6800,
    leavesTrails: true,
    leaves,
    placeOf(card, time) {
      const home = homes[card];
      // Most go towards the wider side.
      const isLeftward = scatter(card, 0.414214) < home.x / size.width;
      const way = isLeftward ? -home.x - width : size.width - home.x + width;
      const [age, crossing] = [time - leaves(card), 1300 + 1100 * scatter(card)];
      if (age > crossing) return null;
      const timeToFall = (/** @type {number} */ drop) => Math.sqrt((2 * drop) / gravity);
      const toss = size.height * 0.3 * scatter(card, 0.732051) ** 2;
      const fall = timeToFall(Math.max(floor - home.y, 1) + toss);
      let [hop, into] = [2 * fall, age + fall - timeToFall(toss)];
      while (into > hop && hop > 40) [into, hop] = [into - hop, hop * 0.84];
      const rise = Math.max(0, (gravity * into * (hop - into)) / 2);
      return { x: home.x + (way * age) / crossing, y: floor - rise, turn: 0 };
    },
  };
}

/** @type {(scene: Scene) => Flourish} Four arms wheel round the middle, and fly apart. */
function galaxy(scene) {
  const count = scene.homes.length;
  const leaves = (/** @type {number} */ card) => (card / count) * 1300;
  return {
    name: "galaxy",
    lasts: 5400,
    leaves,
    placeOf(card, time) {
      const out = 1 - card / count;
      const parting = Math.max(0, time - 4400) / 1000;
      const angle = (card % 4) / 4 - out * 0.45 + time / 4200;
      const place = onOval(scene, angle, 0.14 + 0.86 * out + 2 * parting ** 2);
      const share = Math.min((time - leaves(card)) / 600, 1);
      // Every card is in the air and aslant, which at full size costs a processor frames.
      return { ...towards(scene.homes[card], place, share), scale: 1 - 0.3 * share };
    },
  };
}

/** @type {(scene: Scene) => Flourish} A dozen or so at a time fly to a point, burst and fall. */
function fireworks({ size, homes }) {
  const [BURST, RISE_MS] = [13, 450];
  const bursts = homes.length / BURST;
  const burstOf = (/** @type {number} */ card) => Math.floor(card / BURST);
  const leaves = (/** @type {number} */ card) => (burstOf(card) / bursts) * 3200;
  const reach = Math.min(size.width, size.height) * 0.48;
  return {
    name: "fireworks",
    lasts: 5400,
    leaves,
    placeOf(card, time) {
      const burst = burstOf(card);
      const x = size.width * (0.2 + 0.6 * scatter(burst));
      const y = size.height * (0.25 + 0.3 * scatter(burst, 0.414214));
      const age = time - leaves(card) - RISE_MS;
      if (age < 0) return towards(homes[card], { x, y, turn: 0 }, 1 + age / RISE_MS);
      const [angle, out] = [(card % BURST) / BURST, 1 - Math.exp(-age / 330)];
      return {
        x: x + Math.sin(angle * TURN) * reach * out,
        y: y - Math.cos(angle * TURN) * reach * out + size.height * 1.4 * (age / 2100) ** 3,
        turn: (angle - Math.round(angle)) * out + age / 5000,
      };
    },
  };
}

const STYLES = [cascade, galaxy, fireworks];

/** @type {(turn: number, scene: Scene) => Flourish} */
export const flourish = (turn, scene) => STYLES[turn % STYLES.length](scene);

/** @type {(scene: Scene) => Place[]} */
export const rosette = (scene) =>
  scene.homes.map((_, card) => onOval(scene, card / scene.homes.length, 0.92));
