// Between the page, its sandboxed frame, and the frame's workers.

/** Sent to the frame once. */
export interface Setup {
  /** No blobs, as WebKit cannot read one where there is no origin. */
  readonly files: Readonly<Record<string, ArrayBuffer>>;
  readonly workerScript: string;
  readonly recorder: string;
}

export interface Job {
  readonly program: string;
  readonly request: string;
  readonly mostMiB: number;
}

/** Without a job, a worker starts Python and answers with a snapshot of its memory. */
export interface Order extends Setup {
  readonly job?: Job;
  readonly snapshot?: Uint8Array;
}

/** Events as they come, and then null. The answer to the setup is why it has failed, or null. */
export type Report = string | null;
