import { NONE } from '../../shared/dataset.ts';

/** A slot holds a pair, and its code plus 1, or else 0. */
const SLOT = 3;

/** Numbers pairs of integers in the order that they are first met. A Map takes several times as long. */
export class PairCodes {
  readonly firsts: number[] = [];
  readonly seconds: number[] = [];
  private bits = 6;
  /** An open hash table, at most half full. */
  private slots = new Int32Array(SLOT << this.bits);

  private slotOf(first: number, second: number): number {
    const { slots } = this;
    const hash = Math.imul(Math.imul(first, 0x85ebca6b) ^ second, 0x9e3779b9);
    let at = SLOT * (hash >>> (32 - this.bits));
    while (slots[at + 2] !== 0 && (slots[at] !== first || slots[at + 1] !== second))
      if ((at += SLOT) === slots.length) at = 0;
    return at;
  }

  private place(code: number): void {
    const at = this.slotOf(this.firsts[code], this.seconds[code]);
    this.slots[at] = this.firsts[code];
    this.slots[at + 1] = this.seconds[code];
    this.slots[at + 2] = code + 1;
  }

  /** NONE if the pair has not been added. */
  find(first: number, second: number): number {
    return this.slots[this.slotOf(first, second) + 2] - 1;
  }

  add(first: number, second: number): number {
    const known = this.find(first, second);
    if (known !== NONE) return known;
    this.firsts.push(first);
    const count = this.seconds.push(second);
    const isCrowded = 2 * count > 1 << this.bits;
    if (isCrowded) this.slots = new Int32Array(SLOT << ++this.bits);
    for (let code = isCrowded ? 0 : count - 1; code < count; code++) this.place(code);
    return count - 1;
  }
}
