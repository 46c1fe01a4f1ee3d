// The knob, which turns under a finger, the mouse or the wheel, and is never pushed by being turned.

const DEGREES_A_DETENT = 24;
const PIXELS_A_DETENT = 20;
const WHEEL_A_DETENT = 50;
// A pointer that strays further than this from where it landed is not pushing.
const SLOP = 6;
// Nearer the middle than this, the least movement sweeps a large angle.
const DEAD_CENTRE = 10;

export class Knob {
  #turned = 0;
  #wheeled = 0;

  constructor(button, link, presses) {
    Object.assign(this, { button, link, presses });
    button.addEventListener("wheel", (event) => this.#wheel(event), { passive: false });
  }

  turn(detents, at) {
    this.#turned += detents * DEGREES_A_DETENT;
    this.button.style.setProperty("--turned", `${this.#turned}deg`);
    this.link.send({ type: "turn", detents, at });
  }

  // Returns what follows the pointer from there, as pointers.js needs it.
  grasp(landing) {
    const onHub = landing.target.closest(".hub") !== null;
    const push = onHub ? this.presses.begin(this.button, landing.timeStamp) : null;
    const box = this.button.getBoundingClientRect();
    const place = ({ clientX, clientY }) => ({ x: clientX - box.x - box.width / 2, y: clientY - box.y - box.height / 2 });
    let last = place(landing);
    let twisting = false;
    let detents = 0;

    const move = (event) => {
      const next = place(event);
      twisting ||= Math.hypot(next.x - last.x, next.y - last.y) > SLOP;
      if (!twisting) return;
      push?.withdraw();
      detents += detentsBetween(last, next, onHub ? box.width / 2 : Infinity);
      last = next;
      for (; Math.abs(detents) >= 1; detents -= Math.sign(detents)) this.turn(Math.sign(detents), event.timeStamp);
    };
    return { move, release: (at) => push?.release(at), withdraw: () => push?.withdraw() };
  }

  #wheel(event) {
    event.preventDefault();
    this.#wheeled += event.deltaY;
    if (Math.abs(this.#wheeled) < WHEEL_A_DETENT) return;
    this.turn(Math.sign(this.#wheeled), event.timeStamp);
    this.#wheeled = 0;
  }
}

// Round the middle is a twist. A straight drag from the hub sweeps no angle, so beyond `slideFrom` it is a slide.
function detentsBetween(from, to, slideFrom) {
  const radii = [from, to].map(({ x, y }) => Math.hypot(x, y));
  const radians = Math.atan2(from.x * to.y - from.y * to.x, from.x * to.x + from.y * to.y);
  const straight = Math.abs(radii[1] - radii[0]) > 2 * Math.abs(radians) * Math.min(...radii);
  if (straight && Math.max(...radii) > slideFrom) {
    const beyond = radii.map((radius) => Math.max(radius, slideFrom));
    return (Math.sign(to.x - from.x + to.y - from.y) * Math.abs(beyond[1] - beyond[0])) / PIXELS_A_DETENT;
  }
  // A drag across the middle would be half a turn at a stroke.
  const across = Math.min(...radii) < DEAD_CENTRE || Math.abs(radians) > (3 * Math.PI) / 4;
  return across ? 0 : (radians * 180) / Math.PI / DEGREES_A_DETENT;
}
