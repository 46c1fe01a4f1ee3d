// Tells the emulator which switches are down, and keeps telling it: hand.py withdraws a press that falls silent.

const BEAT_MS = 50;

class Press {
  isDown = true;
  #beating = setInterval(() => this.#send("keep", this.#lengthAt(performance.now())), BEAT_MS);

  constructor(link, button, since) {
    Object.assign(this, { link, button, since });
    button.classList.add("down");
    this.#send("press", { at: since });
  }

  release(at) {
    this.#end("release", this.#lengthAt(at));
  }

  // It is then neither a tap nor a hold.
  withdraw() {
    this.#end("withdraw");
  }

  #lengthAt(at) {
    return { seconds: Math.max(0, at - this.since) / 1000 };
  }

  #end(type, details) {
    if (!this.isDown) return;
    this.isDown = false;
    clearInterval(this.#beating);
    this.button.classList.remove("down");
    this.#send(type, details);
  }

  #send(type, details) {
    this.link.send({ type, switch: this.button.dataset.switch, ...details });
  }
}

export class Presses {
  #latest = new Map();

  constructor(link) {
    this.link = link;
    // A key that is down when the page loses the keyboard never reports coming up.
    addEventListener("blur", () => this.withdrawAll());
    document.addEventListener("visibilitychange", () => this.withdrawAll());
  }

  // `at` is an event's time stamp. Returns the press, unless another finger has the button.
  begin(button, at) {
    if (this.#latest.get(button)?.isDown) return null;
    const press = new Press(this.link, button, at);
    this.#latest.set(button, press);
    return press;
  }

  release(button, at) {
    this.#latest.get(button)?.release(at);
  }

  withdrawAll() {
    for (const press of this.#latest.values()) press.withdraw();
  }
}
