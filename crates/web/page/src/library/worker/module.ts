// Runs the module of crates/library-browser.

import type { Copies, Found, Merged, ReadGame, Request, TreeMove } from '../types';
import { Failure } from './failure';

interface Answers {
  load: boolean;
  clear: null;
  open: null;
  read: ReadGame[];
  copies: Copies;
  set: boolean;
  merge: Merged;
  rename: string | null;
  write: string[];
  find: Found;
  numbers: number[];
  tree: TreeMove[];
  players: [name: string, games: number][];
}

type Fields<Name extends string> = Extract<Request, Record<Name, unknown>>[Name];

interface Exports {
  memory: WebAssembly.Memory;
  reserve(length: number): number;
  call(head: number, language: number): number;
  address(): number;
  length(): number;
}

const NO_BODY: Uint8Array = new Uint8Array();

export class IndexModule {
  /** Its place among the page's languages. */
  language = 0;
  /** Fills a buffer from the file that is being imported, and gives the number of bytes. */
  input: (into: Uint8Array) => number = () => 0;
  readonly #core: Exports;

  constructor(compiled: WebAssembly.Module) {
    const worker = {
      read_input: (start: number, length: number) => this.input(this.#bytesAt(start, length)),
    };
    this.#core = new WebAssembly.Instance(compiled, { worker }).exports as unknown as Exports;
  }

  ask<Name extends keyof Answers>(name: Name, fields: Fields<Name>, body = NO_BODY): Answers[Name] {
    const answer = new TextDecoder().decode(this.#call({ [name]: fields }, body));
    return JSON.parse(answer) as Answers[Name];
  }

  save(fields: Fields<'save'>): Uint8Array {
    return this.#call({ save: fields }, NO_BODY).slice();
  }

  #bytesAt(start: number, length: number): Uint8Array {
    return new Uint8Array(this.#core.memory.buffer, start >>> 0, length);
  }

  #call(request: object, body: Uint8Array): Uint8Array {
    const head = new TextEncoder().encode(JSON.stringify(request));
    const length = head.length + body.length;
    const buffer = this.#bytesAt(this.#core.reserve(length), length);
    buffer.set(head);
    buffer.set(body, head.length);
    const isGranted = this.#core.call(head.length, this.language);
    const answer = this.#bytesAt(this.#core.address(), this.#core.length());
    if (!isGranted) throw new Failure('query', new TextDecoder().decode(answer));
    return answer;
  }
}
