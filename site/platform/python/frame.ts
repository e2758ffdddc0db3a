// The script of the sandboxed frame. Each program gets a worker of its own, which begins from a
// snapshot that no program has touched. Nothing but text comes back from it.
import type { Job, Order, Setup } from "./messages.ts";

let prepared: Order;

function newWorker(order: Order): Worker {
  // From a blob, a module worker does not start in a frame without an origin.
  const address = `data:text/javascript,${encodeURIComponent(order.workerScript)}`;
  const worker = new Worker(address, { type: "module" });
  worker.postMessage(order);
  return worker;
}

function prepare(setup: Setup, port: MessagePort): void {
  const worker = newWorker(setup);
  worker.onerror = ({ message }) => port.postMessage(message || "its worker could not start");
  worker.onmessage = ({ data }: MessageEvent<Uint8Array | string>) => {
    worker.terminate();
    if (typeof data !== "string") prepared = { ...setup, snapshot: data };
    port.postMessage(typeof data === "string" ? data : null);
  };
}

/** Any message on the port stops it. */
function run(job: Job, port: MessagePort): void {
  const worker = newWorker({ ...prepared, job });
  const end = (): void => {
    worker.terminate();
    port.postMessage(null);
    port.close();
  };
  port.onmessage = worker.onerror = end;
  worker.onmessage = ({ data }) => (typeof data === "string" ? port.postMessage(data) : end());
}

addEventListener("message", ({ source, data, ports: [port] }: MessageEvent<Setup | Job>) => {
  if (source !== parent || !port) return;
  if ("files" in data) prepare(data, port);
  else run(data, port);
});
