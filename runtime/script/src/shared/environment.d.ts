// All that a script context has beyond the language. There is no DOM and no Node here.

/** Sends a message. One addressed to the host is answered at once, with a header and blobs. */
declare function hostCall(address: number, header: string, ...blobs: ArrayBufferView[]): [string, ...Uint8Array[]];

/** Runs `source` as a script whose errors name `file`. */
declare function hostEvaluate(source: string, file: string): unknown;

declare const WebAssembly: {
  Module: new (bytes: Uint8Array) => object;
  Instance: new (module: object, imports: object) => { exports: unknown };
};
