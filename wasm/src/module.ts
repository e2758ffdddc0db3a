/** What Emscripten's generated script exports. */
export type ModuleFactory = (hooks: {
  instantiateWasm(
    imports: WebAssembly.Imports,
    receive: (instance: WebAssembly.Instance) => void,
  ): object;
  printErr(message: string): void;
}) => Promise<unknown>;

/** A new instance, with a memory of its own. */
export function instantiate(factory: ModuleFactory, code: WebAssembly.Module): Promise<unknown> {
  return new Promise((resolve, reject) => {
    factory({
      instantiateWasm(imports, receive) {
        WebAssembly.instantiate(code, imports).then(receive, reject);
        return {};
      },
      // The same message is thrown.
      printErr: () => undefined,
    }).then(resolve, reject);
  });
}

/** Bytes rather than a stream, so that it does not matter what type a server gives the file. */
export async function fetchCode(url: string): Promise<ArrayBuffer> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url} could not be loaded (HTTP ${response.status})`);
  return response.arrayBuffer();
}

/** How far one call may go: it returns when either allowance is spent. */
export interface Budget {
  /** Roughly proportional to time. Use it to stay responsive. */
  readonly work?: number;
  /** Exact. Use it to animate. */
  readonly steps?: number;
}

/** How far a run has come. */
export interface Progress {
  readonly steps: number;
  /** Of the trace. */
  readonly lines: number;
}

const decoder = new TextDecoder();

export function decode(bytes: Uint8Array): string {
  return decoder.decode(bytes);
}

/**
 * Browsers swap in optimised code only between calls, so even a run to the end goes in slices.
 */
export function advanceInSlices(
  bindings: {
    advance(work: number, steps: number): void;
    finished(): boolean;
    progress(): Progress;
  },
  { work = Infinity, steps = Infinity }: Budget,
): void {
  const slice = 1 << 18;
  const lastStep = bindings.progress().steps + Math.floor(steps);
  for (let left = work; left >= 1 && !bindings.finished(); left -= slice) {
    const stepsLeft = lastStep - bindings.progress().steps;
    if (!(stepsLeft > 0)) break;
    bindings.advance(Math.min(left, slice), stepsLeft);
  }
}
