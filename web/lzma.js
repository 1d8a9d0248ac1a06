// Unpacks a raw LZMA stream. Browsers have only gzip built in, which leaves the page a quarter larger.
//
// The output is a series of literal bytes and of matches, which repeat earlier output. Every bit that
// describes them is range-coded with a probability that adapts to the bits seen in the same context.

/** The one choice of parameters that this decoder knows, as `xz --format=raw --lzma1=` takes them. */
export const PARAMETERS = "lc=3,lp=0,pb=0";

/** The state sums up the last few packets. Below this one, the very last was a literal. */
const AFTER_MATCH = 7;
const STATE_AFTER_LITERAL = [0, 0, 0, 0, 1, 2, 3, 4, 5, 6, 4, 5];

// Where each model's probabilities start. A tree of n bits takes 2ⁿ of them.
const IS_MATCH = 0;
const IS_REPEAT = IS_MATCH + 12;
const IS_OLDER = IS_REPEAT + 12;
const IS_LONG = IS_OLDER + 3 * 12;
const MATCH_LENGTH = IS_LONG + 12;
const REPEAT_LENGTH = MATCH_LENGTH + 274;
const DISTANCE_SLOT = REPEAT_LENGTH + 274;
const NEAR_DISTANCE = DISTANCE_SLOT + 4 * 64;
const FAR_DISTANCE = NEAR_DISTANCE + 128;
const LITERAL = FAR_DISTANCE + 16;
const MODELS_END = LITERAL + 8 * 0x300;

/**
 * @param {Uint8Array} packed
 * @param {number} size of the output
 */
export function unpackLzma(packed, size) {
  const input = new RangeDecoder(packed);
  const output = new Uint8Array(size);
  /** The last four distances, newest first. */
  const distances = Int32Array.of(1, 1, 1, 1);
  let state = 0;
  for (let at = 0; at < size; ) {
    if (!input.bit(IS_MATCH + state)) {
      const model = LITERAL + 0x300 * (at > 0 ? output[at - 1] >> 5 : 0);
      output[at] = state < AFTER_MATCH ? input.tree(model, 8) : input.literalUnlike(model, output[at - distances[0]]);
      at += 1;
      state = STATE_AFTER_LITERAL[state];
      continue;
    }
    let length = 1;
    if (!input.bit(IS_REPEAT + state)) {
      length = input.length(MATCH_LENGTH);
      moveToFront(distances, 3, input.distance(length));
      state = state < AFTER_MATCH ? 7 : 10;
    } else {
      let age = 0;
      while (age < 3 && input.bit(IS_OLDER + 12 * age + state)) age += 1;
      moveToFront(distances, age, distances[age]);
      if (age > 0 || input.bit(IS_LONG + state)) length = input.length(REPEAT_LENGTH);
      state = state >= AFTER_MATCH ? 11 : length > 1 ? 8 : 9;
    }
    const distance = distances[0];
    if (distance < 1 || distance > at) throw new Error("the packed module is damaged");
    for (const end = at + length; at < end; at++) output[at] = output[at - distance];
  }
  return output;
}

/**
 * @param {Int32Array} list
 * @param {number} vacated
 * @param {number} value
 */
function moveToFront(list, vacated, value) {
  for (let index = vacated; index > 0; index--) list[index] = list[index - 1];
  list[0] = value;
}

const RANGE = 0;
const CODE = 1;
const NEXT_BYTE = 2;

class RangeDecoder {
  /** @param {Uint8Array} packed */
  constructor(packed) {
    this.packed = packed;
    /** Each is the chance of a zero, out of 2,048. */
    this.probabilities = new Uint16Array(MODELS_END).fill(1024);
    /** In an array, since an engine would box a field that needs all 32 bits. */
    this.registers = Uint32Array.of(0xffffffff, new DataView(packed.buffer, packed.byteOffset).getUint32(1), 5);
  }

  /** @param {number} context */
  bit(context) {
    const { registers, probabilities } = this;
    const probability = probabilities[context];
    const bound = Math.imul(registers[RANGE] >>> 11, probability) >>> 0;
    let bit = 0;
    if (registers[CODE] < bound) {
      registers[RANGE] = bound;
      probabilities[context] = probability + ((2048 - probability) >> 5);
    } else {
      registers[RANGE] -= bound;
      registers[CODE] -= bound;
      probabilities[context] = probability - (probability >> 5);
      bit = 1;
    }
    this.refill();
    return bit;
  }

  /** A bit that is as likely a zero as a one. */
  evenBit() {
    const { registers } = this;
    registers[RANGE] >>>= 1;
    const bit = registers[CODE] < registers[RANGE] ? 0 : 1;
    if (bit) registers[CODE] -= registers[RANGE];
    this.refill();
    return bit;
  }

  refill() {
    const { registers } = this;
    if (registers[RANGE] >>> 24) return;
    registers[RANGE] <<= 8;
    registers[CODE] = (registers[CODE] << 8) | this.packed[registers[NEXT_BYTE]++];
  }

  /**
   * A number of `count` bits, highest first, each in the context of those before it.
   * @param {number} model
   * @param {number} count
   */
  tree(model, count) {
    let node = 1;
    while (node >> count === 0) node = (node << 1) | this.bit(model + node);
    return node - (1 << count);
  }

  /**
   * The same, lowest bit first.
   * @param {number} model
   * @param {number} count
   */
  reversedTree(model, count) {
    let value = 0;
    for (let index = 0, node = 1; index < count; index++) {
      const bit = this.bit(model + node);
      node = (node << 1) | bit;
      value |= bit << index;
    }
    return value;
  }

  /**
   * A literal that ends a match. The byte that would have continued the match is context while its bits agree.
   * @param {number} model
   * @param {number} expected
   */
  literalUnlike(model, expected) {
    let node = 1;
    let agrees = true;
    for (let shift = 7; shift >= 0; shift--) {
      const expectedBit = (expected >> shift) & 1;
      const bit = this.bit(model + node + (agrees ? 0x100 << expectedBit : 0));
      agrees &&= bit === expectedBit;
      node = (node << 1) | bit;
    }
    return node & 0xff;
  }

  /** @param {number} model */
  length(model) {
    if (!this.bit(model)) return 2 + this.tree(model + 2, 3);
    if (!this.bit(model + 1)) return 10 + this.tree(model + 10, 3);
    return 18 + this.tree(model + 18, 8);
  }

  /**
   * A slot gives the top two bits of the distance, and the number of bits below them.
   * @param {number} length of the match
   */
  distance(length) {
    const slot = this.tree(DISTANCE_SLOT + 64 * Math.min(length - 2, 3), 6);
    if (slot < 4) return 1 + slot;
    const lowBits = (slot >> 1) - 1;
    let top = 2 | (slot & 1);
    if (slot < 14) return 1 + (top << lowBits) + this.reversedTree(NEAR_DISTANCE + (top << lowBits) - slot, lowBits);
    for (let count = 4; count < lowBits; count++) top = (top << 1) | this.evenBit();
    return 1 + (top << 4) + this.reversedTree(FAR_DISTANCE, 4);
  }
}
