// SPLICE, the messages by which Runestone and OpenDSA take a frame's score and keep its state.
import { asRecord } from "./storage.ts";

export interface HostReply {
  /** As it was last reported, if it ever was. */
  readonly state: unknown;
  /** Only our SCORM package says so. */
  readonly isFinal: boolean;
}

let messages = 0;

function send(message: object): string {
  const id = `queens-lab-${++messages}`;
  parent.postMessage({ ...message, message_id: id }, "*");
  return id;
}

/** Runestone stores a state as JSON, and may give it back that way. */
function parsed(state: unknown): unknown {
  try {
    return typeof state === "string" ? JSON.parse(state) : state;
  } catch {
    return undefined;
  }
}

/** Most hosts never reply. */
export function askHost(replied: (reply: HostReply) => void): void {
  const id = send({ subject: "SPLICE.getState" });
  addEventListener("message", function listen({ source, data }: MessageEvent<unknown>) {
    const { subject, message_id: answered, state, isFinal } = asRecord(data);
    if (source !== parent || subject !== "SPLICE.getState.response" || answered !== id) return;
    removeEventListener("message", listen);
    replied({ state: Object.values(asRecord(parsed(state)))[0], isFinal: isFinal === true });
  });
}

/** The score is from 0 to 1. OpenDSA takes the state's one key for the name of the exercise. */
export function reportToHost(activity: string, score: number, state: object): void {
  send({ subject: "SPLICE.reportScoreAndState", score, state: { [activity]: state } });
}
