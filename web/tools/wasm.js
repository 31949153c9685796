// Just enough of WebAssembly's binary format to rewrite a module's exports and data.

const HEADER_SIZE = 8;
const SECTIONS = { exports: 7, data: 11, dataCount: 12 };
const FUNCTION = 0;
/** A data segment's address is `i32.const N end`, after a flag that says it has one. */
const [ACTIVE, I32_CONST, END] = [0, 0x41, 0x0b];

class Reader {
  at = 0;

  /** @param {Uint8Array} bytes */
  constructor(bytes) {
    this.bytes = bytes;
  }

  /** Reads a number in LEB128. None that is read here is negative. */
  number() {
    for (let value = 0, scale = 1; ; scale *= 128) {
      const byte = this.bytes[this.at++];
      value += (byte % 128) * scale;
      if (byte < 128) return value;
    }
  }

  /** Reads a count, and returns that many bytes. */
  block() {
    const size = this.number();
    this.at += size;
    return this.bytes.subarray(this.at - size, this.at);
  }
}

/**
 * Returns the number in a form of LEB128 that is right both signed and unsigned.
 * @type {(value: number) => number[]}
 */
const number = (value) => (value < 64 ? [value] : [(value % 128) + 128, ...number(value >> 7)]);

/** @type {(start: number[], content: Uint8Array) => Buffer} */
const block = (start, content) =>
  Buffer.concat([Uint8Array.from([...start, ...number(content.length)]), content]);

/** @type {(section: Uint8Array, isNeeded: (name: string) => boolean) => Uint8Array} */
function fewerExports(section, isNeeded) {
  const reader = new Reader(section);
  const kept = Array.from({ length: reader.number() }).flatMap(() => {
    const start = reader.at;
    const [name, kind] = [Buffer.from(reader.block()).toString(), reader.number(), reader.number()];
    return kind !== FUNCTION || isNeeded(name) ? [section.subarray(start, reader.at)] : [];
  });
  return Buffer.concat([Uint8Array.from(number(kept.length)), ...kept]);
}

/**
 * Returns the data with the blanks zeroed, as one segment in place of thousands, which packs better.
 * @type {(section: Uint8Array, blanks: number[][]) => Uint8Array}
 */
function blankedData(section, blanks) {
  const reader = new Reader(section);
  const segments = Array.from({ length: reader.number() }, () => {
    const [, , address] = [ACTIVE, I32_CONST, 0, END].map(() => reader.number());
    return { address, bytes: reader.block() };
  });
  const memory = new Uint8Array(Math.max(...segments.map((s) => s.address + s.bytes.length)));
  for (const { address, bytes } of segments) memory.set(bytes, address);
  for (const [start, end] of blanks) memory.fill(0, start, end);
  const { address } = segments[0];
  return block([1, ACTIVE, I32_CONST, ...number(address), END], memory.subarray(address));
}

/**
 * Returns the module without its unneeded exports, and with the blanks in its data zeroed.
 * @param {Uint8Array} module
 * @param {(name: string) => boolean} isNeeded whether a function is to be exported still
 * @param {number[][]} blanks each a first address in memory, and the first beyond it
 */
export function rewrite(module, isNeeded, blanks) {
  /** @type {Record<number, (section: Uint8Array) => Uint8Array>} */
  const changes = {
    [SECTIONS.exports]: (section) => fewerExports(section, isNeeded),
    [SECTIONS.data]: (section) => blankedData(section, blanks),
    [SECTIONS.dataCount]: () => Uint8Array.of(1),
  };
  const reader = new Reader(module.subarray(HEADER_SIZE));
  const parts = [module.subarray(0, HEADER_SIZE)];
  while (reader.at < reader.bytes.length) {
    const [id, section] = [reader.number(), reader.block()];
    parts.push(block([id], changes[id]?.(section) ?? section));
  }
  return Buffer.concat(parts);
}
