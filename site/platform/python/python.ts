import type { PythonJob, PythonRun } from "../../../wasm/src/grading.ts";
import recorder from "../../../wasm/generated/queens_lab.py?raw";
import { downloadPython, hasPython } from "./download.ts";
import frameScript from "./frame.ts?raw";
import workerScript from "./interpreter.ts?raw";
import type { Job, Report, Setup } from "./messages.ts";

/** The frame's workers inherit it. It lets nothing out, and nothing in but what the page sends. */
const policy = "default-src 'none'; script-src 'unsafe-inline' 'wasm-unsafe-eval' data:";

const secondsToStart = 60;

/** It is no fault of the program's. */
export class PythonFailure extends Error {}

export const withoutPython =
  "This copy of Queens Lab has no Python, as the one-file page and a bundled element leave it " +
  "out. Use the whole site for Python. Prolog and traces work here.";

function send(frame: HTMLIFrameElement, message: Setup | Job): MessagePort {
  const { port1, port2 } = new MessageChannel();
  frame.contentWindow?.postMessage(message, "*", [port2]);
  return port1;
}

function prepare(frame: HTMLIFrameElement, files: Setup["files"]): Promise<void> {
  return new Promise((resolve, reject) => {
    const fail = (why: string): void =>
      reject(
        new Error(
          `${why.replace(/\.$/, "")}. This page's security policy, or this browser, may forbid it`,
        ),
      );
    setTimeout(fail, 1000 * secondsToStart, "it does not answer");
    frame.onload = () => {
      send(frame, { files, workerScript, recorder }).onmessage = ({
        data,
      }: MessageEvent<Report>) => (data === null ? resolve() : fail(data));
    };
    frame.hidden = true;
    frame.title = "Python";
    // Without allow-same-origin it has no origin, and so no storage or cookies.
    frame.sandbox.add("allow-scripts");
    frame.srcdoc = `<meta http-equiv="Content-Security-Policy" content="${policy}"><script type="module">${frameScript}</script>`;
    document.body.append(frame);
  });
}

/** Stops with what it has at a limit, or at the signal. */
function listen(port: MessagePort, job: PythonJob, signal: AbortSignal): Promise<PythonRun> {
  return new Promise((resolve) => {
    let events = "";
    const end = (isLate: boolean): void => {
      for (const timer of [silence, deadline]) clearTimeout(timer);
      signal.removeEventListener("abort", stop);
      port.postMessage("stop");
      port.close();
      resolve({ events, isLate });
    };
    const stop = (): void => end(true);
    let silence = setTimeout(stop, 1000 * secondsToStart);
    const deadline = setTimeout(stop, 1000 * job.seconds);
    signal.addEventListener("abort", stop);
    port.onmessage = ({ data }: MessageEvent<Report>) => {
      if (data === null || events.length + data.length > job.mostCharacters) {
        end(data !== null);
        return;
      }
      events += data;
      clearTimeout(silence);
      silence = setTimeout(stop, 1000 * job.secondsOfSilence);
    };
  });
}

/** Pyodide in a sandboxed frame, which the whole page shares. It dispatches "change" as it loads. */
class Python extends EventTarget {
  /** The share that has been downloaded, until it has started. */
  loading: number | undefined;
  private started: Promise<HTMLIFrameElement> | undefined;

  /** Rejects with the signal's reason, or with a `PythonFailure`. */
  async run(job: PythonJob, signal: AbortSignal): Promise<PythonRun> {
    for (let tries = 0; tries < 2; tries++) {
      const started = (this.started ??= this.start());
      const frame = await started;
      signal.throwIfAborted();
      const run = frame.isConnected && (await listen(send(frame, job), job, signal));
      signal.throwIfAborted();
      if (run && run.events.startsWith("ready\n")) return run;
      // The frame's process has gone, perhaps for lack of memory, or its host has removed it.
      frame.remove();
      if (this.started === started) this.started = undefined;
    }
    throw new PythonFailure("Python does not answer. Close other tabs, and try again.");
  }

  private async start(): Promise<HTMLIFrameElement> {
    if (!hasPython()) throw new PythonFailure(withoutPython);
    const frame = document.createElement("iframe");
    this.tell(0);
    try {
      await prepare(frame, await downloadPython((share) => this.tell(share)));
      return frame;
    } catch (cause) {
      frame.remove();
      this.started = undefined;
      const reason = cause instanceof Error ? cause.message : String(cause);
      throw new PythonFailure(`Python could not be started: ${reason}.`);
    } finally {
      this.tell(undefined);
    }
  }

  private tell(share: number | undefined): void {
    this.loading = share;
    this.dispatchEvent(new Event("change"));
  }
}

export const python = new Python();
