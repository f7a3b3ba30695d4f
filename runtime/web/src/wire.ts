/** What passes between the page and a Worker. */

export type Bytes = Uint8Array<ArrayBuffer>;

export interface Image {
  width: number;
  height: number;
  /** RGBA, not premultiplied, top row first. */
  data: Bytes;
}

/** The first thing that a Worker gets: its script, and all that it may ask its host for. */
export interface WorkerSetup {
  bundle: string;
  core?: Bytes;
  rapier?: string;
  /** Deflated, until the match gets to one. */
  maps?: Bytes[];
  /** By their files' fingerprints. A script wants pixels at once, and a browser only decodes in its own time. */
  images?: Map<string, Image>;
}

export type Message = [header: string, ...blobs: Bytes[]];

/** What one step of a Worker has sent, each with its address. */
export interface StepOutput {
  messages: [to: number, ...Message][];
  isDone: boolean;
}

export function fingerprint(file: Uint8Array): string {
  let [first, second] = [0x811c9dc5, file.length];
  for (let at = 0; at < file.length; at++) {
    first = Math.imul(first ^ file[at], 0x01000193);
    second = (Math.imul(second, 31) + file[at]) | 0;
  }
  return `${first},${second}`;
}
