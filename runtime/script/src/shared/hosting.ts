/** What a host drives a script context by. */
export interface Port {
  /** Both return true while there is more to resume. */
  receive(message: [header: string, ...blobs: Uint8Array[]]): boolean;
  resume(): boolean;
  /** The host calls it for a promise that was rejected with nothing to catch it. */
  noteRejection(promise: unknown, reason: unknown): void;
}
