/** A list of 32-bit integers that grows, without the garbage collector's having to look through it. */
export class IntList {
  /** Replaced when the list grows. */
  items = new Int32Array(256);
  length = 0;

  push(value: number): void {
    if (this.length === this.items.length) {
      const larger = new Int32Array(4 * this.length);
      larger.set(this.items);
      this.items = larger;
    }
    this.items[this.length++] = value;
  }

  toArray(): Int32Array<ArrayBuffer> {
    return this.items.slice(0, this.length);
  }
}
