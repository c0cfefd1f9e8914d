import { withRoom } from "../../base/arrays.js";

/** The frames that are held, in a binary heap whose root is the one to displace next. */
export class WeakestFirst {
  private size = 0;
  private clock = 0;
  /** By place in the heap. The keys lie beside the frame so that sifting reads no other table. */
  private frames = new Int32Array(1024);
  private strengths = new Float64Array(1024);
  private heardAt = new Float64Array(1024);
  /** By frame: its place plus one, or 0 if it is not held. */
  private places = new Int32Array(4096);

  constructor(private readonly capacity: number) {}

  /** Records that a frame was just heard and now has this strength. Returns the frame that it displaces, or -1. */
  hear(frame: number, strength: number): number {
    this.places = withRoom(this.places, frame + 1);
    let place = this.places[frame] - 1;
    let displaced = -1;
    if (place < 0 && this.size < this.capacity) {
      place = this.openPlace(strength);
    } else if (place < 0) {
      displaced = this.frames[0];
      this.places[displaced] = 0;
      place = 0;
    }
    this.put(this.sink(place, strength), frame, strength, ++this.clock);
    return displaced;
  }

  scale(factor: number): void {
    for (let place = 0; place < this.size; place++) this.strengths[place] *= factor;
  }

  private openPlace(strength: number): number {
    let place = this.size++;
    this.frames = withRoom(this.frames, this.size);
    this.strengths = withRoom(this.strengths, this.size);
    this.heardAt = withRoom(this.heardAt, this.size);
    for (let parent = (place - 1) >> 1; place > 0 && this.strengths[parent] > strength; parent = (place - 1) >> 1) {
      this.move(parent, place);
      place = parent;
    }
    return place;
  }

  /** The frame being placed is the most recently heard, so it outranks every equal. */
  private sink(from: number, strength: number): number {
    const { strengths, heardAt, size } = this;
    let place = from;
    for (let child = 2 * place + 1; child < size; child = 2 * place + 1) {
      const next = child + 1;
      if (
        next < size &&
        (strengths[next] < strengths[child] || (strengths[next] === strengths[child] && heardAt[next] < heardAt[child]))
      )
        child = next;
      if (strengths[child] > strength) break;
      this.move(child, place);
      place = child;
    }
    return place;
  }

  private move(from: number, to: number): void {
    this.put(to, this.frames[from], this.strengths[from], this.heardAt[from]);
  }

  private put(place: number, frame: number, strength: number, heardAt: number): void {
    this.frames[place] = frame;
    this.strengths[place] = strength;
    this.heardAt[place] = heardAt;
    this.places[frame] = place + 1;
  }
}
