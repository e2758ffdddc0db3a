import { css, html, type TemplateResult } from "lit";

export const statusStyles = css`
  .status {
    padding: 0.1em 0.7em;
    border-radius: 1em;
    background: var(--ql-accent-wash);
    color: var(--ql-accent);
    font-size: 0.875em;
    font-weight: 650;
    line-height: 1.5;
    white-space: nowrap;
  }
  .status:is(.ready, .paused, .playing) {
    /* The buttons say as much. */
    position: absolute;
    padding: 0;
    clip-path: inset(50%);
  }
  .status:is(
    .cutoff,
    .exhausted,
    .limit,
    .stopped,
    .failed,
    .halted,
    .incomplete,
    .solutions-only
  ) {
    background: var(--ql-warn-wash);
    color: var(--ql-warn);
  }
  .status:is(.solved, .finished, .match, .other-conventions) {
    background: var(--ql-good-wash);
    color: var(--ql-good);
  }
  .status:is(.error, .unreadable, .wrong) {
    background: var(--ql-bad-wash);
    color: var(--ql-bad);
  }
`;

export function statusBadge(status: string): TemplateResult {
  return html`<span class="status ${status}"
    >${status === "local-optimum" ? "stuck" : status.replace("-", " ")}</span
  >`;
}
