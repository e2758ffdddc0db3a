import { css, html, type TemplateResult } from "lit";
import type { Motion } from "../state/player.ts";
import type { RunSnapshot } from "../state/run-worker.ts";

export const statusStyles = css`
  .status {
    padding: 0.1em 0.7em;
    border-radius: 1em;
    background: var(--ql-accent-wash);
    color: var(--ql-accent);
    font-weight: 650;
  }
  .status.over {
    background: var(--ql-warn-wash);
    color: var(--ql-warn);
  }
  .status.solved {
    background: var(--ql-good-wash);
    color: var(--ql-good);
  }
  .status.error,
  .status.unreadable {
    background: var(--ql-bad-wash);
    color: var(--ql-bad);
  }
`;

type Snapshot = RunSnapshot<{ readonly status: string }> | undefined;

function statusOf(snapshot: Snapshot, motion: Motion): string {
  if (snapshot?.finished) return snapshot.summary.status;
  if (motion !== "still") return motion;
  if (!snapshot) return "not ready";
  return snapshot.progress.steps === 0 ? "ready" : "paused";
}

export function statusBadge(snapshot: Snapshot, motion: Motion): TemplateResult {
  const status = statusOf(snapshot, motion);
  return html`<span class="status ${snapshot?.finished ? "over" : ""} ${status}">${status}</span>`;
}
