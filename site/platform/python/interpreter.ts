// The script of a worker in the sandboxed frame. It has no network, so all that it needs is sent.
import type { loadPyodide, PyodideInterface } from "pyodide";
import type { Job, Order } from "./messages.ts";

type Options = NonNullable<Parameters<typeof loadPyodide>[0]>;

/** What is imported before the snapshot costs no program any time. */
const warmUp = `
import bisect, collections, copy, dataclasses, functools, heapq, math, queue, sys, types, typing
sys.modules["queens_lab"] = module = types.ModuleType("queens_lab")
exec(source, module.__dict__)
`;

async function startPython({ files, snapshot }: Order): Promise<PyodideInterface> {
  const textOf = (name: string): string => new TextDecoder().decode(files[name]);
  // The name keeps the whole address out of each error's stack.
  const load = (name: string): Promise<unknown> =>
    import(`data:text/javascript,${encodeURIComponent(`${textOf(name)}\n//# sourceURL=${name}`)}`);
  self.fetch = (address) => {
    const file = files[(address as URL).pathname.slice(1)];
    return Promise.resolve(new Response(file, { headers: { "content-type": "application/wasm" } }));
  };
  const main = (await load("pyodide.mjs")) as { loadPyodide: typeof loadPyodide };
  const module = (await load("pyodide.asm.mjs")) as { default: Options["createPyodideModule"] };
  const options = {
    indexURL: "sent://python/",
    createPyodideModule: module.default,
    lockFileContents: textOf("pyodide-lock.json"),
    env: { PYTHONHASHSEED: "0" },
    stdout: () => undefined,
    stderr: () => undefined,
    ...(snapshot ? { _loadSnapshot: snapshot } : { _makeSnapshot: true }),
  };
  return main.loadPyodide(options);
}

/** Python then raises MemoryError. */
function limitMemory(mostMiB: number): void {
  const { prototype } = WebAssembly.Memory;
  // eslint-disable-next-line @typescript-eslint/unbound-method -- It is called on the same memory.
  const { grow } = prototype;
  prototype.grow = function (this: WebAssembly.Memory, pages: number) {
    if (this.buffer.byteLength + pages * 2 ** 16 > mostMiB * 2 ** 20) throw new RangeError();
    return grow.call(this, pages);
  };
}

function record(python: PyodideInterface, { program, request, mostMiB }: Job): void {
  limitMemory(mostMiB);
  const recorder = python.pyimport("queens_lab") as {
    record(program: string, request: string, send: (events: string) => void): void;
  };
  recorder.record(program, request, (events) => postMessage(events));
}

function snapshotOf(python: PyodideInterface, recorder: string): Uint8Array {
  python.runPython(`source = ${JSON.stringify(recorder)}${warmUp}`);
  return python.makeMemorySnapshot();
}

onmessage = async ({ data: order }: MessageEvent<Order>) => {
  try {
    const python = await startPython(order);
    if (order.job) record(python, order.job);
    postMessage(order.job ? null : snapshotOf(python, order.recorder));
  } catch (cause) {
    // A program may end the interpreter, and what has been sent by then tells the rest.
    postMessage(order.job ? null : String(cause));
  }
};
