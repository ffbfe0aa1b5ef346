export interface JsonParts {
  item(bytes: Buffer, line: number): void;
  /** A whole document, with its `items` emptied. `end` is the offset after it in the current chunk. */
  document(bytes: Buffer, line: number, end: number): void;
  /** Text between documents. Returns the offset at which the next one may start. */
  between?(chunk: Buffer, offset: number, line: number): number;
}

export class JsonStructureError extends Error {
  readonly line: number;

  constructor(message: string, line: number) {
    super(message);
    this.line = line;
  }
}

export const MAX_OBJECT_MIB: number = 16;

const NEWLINE = 0x0a;
const SPACE = 0x20;
const QUOTE = 0x22;
const COMMA = 0x2c;
const BACKSLASH = 0x5c;
const OPEN_LIST = 0x5b;
const CLOSE_LIST = 0x5d;
const OPEN_OBJECT = 0x7b;
const CLOSE_OBJECT = 0x7d;
const ITEMS_KEY = /[{,]\s*"items"\s*:\s*\[$/;

/** It only follows brackets and strings. `JSON.parse` of each part does the checking. */
export class JsonSplitter {
  readonly #parts: JsonParts;
  readonly #maxDepth: number;
  #depth = 0;
  #line = 1;
  #inString = false;
  #escaped = false;
  #inItems = false;
  #envelope: Buffer[] = [];
  #item: Buffer[] = [];
  #held = 0;
  #documentLine = 1;
  #itemLine = 1;

  constructor(parts: JsonParts, maxDepth = Number.POSITIVE_INFINITY) {
    this.#parts = parts;
    this.#maxDepth = maxDepth;
  }

  push(chunk: Buffer): void {
    // Where the part that is being collected starts in this chunk.
    let start = 0;
    let at = this.#inString ? this.#skipString(chunk, 0) : 0;
    while (at < chunk.length) {
      const byte = chunk[at++] as number;
      if (byte <= SPACE) {
        if (byte === NEWLINE) this.#line++;
      } else if (
        this.#depth > 2 &&
        byte !== OPEN_OBJECT &&
        byte !== CLOSE_OBJECT &&
        byte !== OPEN_LIST &&
        byte !== CLOSE_LIST
      ) {
        if (byte === QUOTE) at = this.#skipString(chunk, at);
      } else if (this.#depth === 0) {
        if (byte === OPEN_OBJECT) {
          this.#depth = 1;
          this.#documentLine = this.#line;
          start = at - 1;
        } else if (this.#parts.between) at = this.#parts.between(chunk, at - 1, this.#line);
        else this.#fail("a JSON object should start here");
      } else if (this.#inItems && this.#depth === 2) {
        start = at - 1;
        if (byte === OPEN_OBJECT) {
          this.#depth++;
          this.#itemLine = this.#line;
        } else if (byte === CLOSE_LIST) {
          this.#depth--;
          this.#inItems = false;
        } else if (byte !== COMMA) this.#fail('each entry of "items" must be an object');
      } else if (byte === QUOTE) at = this.#skipString(chunk, at);
      else if (byte === OPEN_OBJECT || byte === OPEN_LIST) {
        if (++this.#depth > this.#maxDepth) this.#fail(`nested deeper than the limit of ${this.#maxDepth} levels`);
        if (this.#depth === 2 && byte === OPEN_LIST) {
          this.#openList(chunk.subarray(start, at));
          start = at;
        }
      } else if (byte === CLOSE_OBJECT || byte === CLOSE_LIST) {
        if (--this.#depth === 0)
          this.#parts.document(this.#take(this.#envelope, chunk.subarray(start, at)), this.#documentLine, at);
        else if (this.#inItems && this.#depth === 2)
          this.#parts.item(this.#take(this.#item, chunk.subarray(start, at)), this.#itemLine);
      }
    }
    if (this.#depth > (this.#inItems ? 2 : 0))
      this.#hold(this.#inItems ? this.#item : this.#envelope, chunk.subarray(start));
  }

  end(): void {
    if (this.#depth > 0) this.#fail(`the JSON that starts on line ${this.#documentLine} is cut off`);
  }

  /** Returns the offset after the closing quote, or the chunk's length if the string goes on. */
  #skipString(chunk: Buffer, from: number): number {
    let at = this.#escaped ? from + 1 : from;
    while (at < chunk.length) {
      const byte = chunk[at++];
      if (byte === QUOTE) {
        this.#inString = this.#escaped = false;
        return at;
      }
      if (byte === BACKSLASH) at++;
      else if (byte === NEWLINE) this.#fail("a string is not closed");
    }
    this.#inString = true;
    this.#escaped = at > chunk.length;
    return chunk.length;
  }

  #openList(upToBracket: Buffer): void {
    this.#hold(this.#envelope, upToBracket);
    const tail = Buffer.concat(this.#envelope.slice(-256).map((piece) => piece.subarray(-256)));
    this.#inItems = ITEMS_KEY.test(tail.toString("latin1"));
  }

  #hold(pieces: Buffer[], piece: Buffer): void {
    this.#held += piece.length;
    if (this.#held > MAX_OBJECT_MIB * 2 ** 20)
      this.#fail(`one object is larger than the limit of ${MAX_OBJECT_MIB} MiB`);
    pieces.push(piece);
  }

  #take(pieces: Buffer[], last: Buffer): Buffer {
    this.#held = 0;
    return pieces.length ? Buffer.concat([...pieces.splice(0), last]) : last;
  }

  #fail(message: string): never {
    throw new JsonStructureError(message, this.#line);
  }
}
