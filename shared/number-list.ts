/** A typed array that grows. Millions of numbers take a fraction of an Array's memory. */
export class NumberList<Values extends Int32Array | Float32Array> {
  length = 0;
  private buffer: Values;
  private readonly Type: new (length: number) => Values;

  constructor(Type: new (length: number) => Values, expected = 0) {
    this.Type = Type;
    this.buffer = new Type(expected + 64);
  }

  push(value: number): void {
    if (this.length === this.buffer.length) {
      const grown = new this.Type(2 * this.length);
      grown.set(this.buffer);
      this.buffer = grown;
    }
    this.buffer[this.length++] = value;
  }

  /** Not a copy. */
  values(): Values {
    return this.buffer.subarray(0, this.length) as Values;
  }
}
