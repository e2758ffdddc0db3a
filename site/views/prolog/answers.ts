import { html, nothing, type TemplateResult } from "lit";
import { ref } from "lit/directives/ref.js";
import { figure } from "../../panels/summary.ts";
import "../../panels/trace-window.ts";
import type { PrologSession } from "./prolog-session.ts";

export function portCounts({ player }: PrologSession): TemplateResult[] {
  const { calls = 0, exits = 0, redos = 0, fails = 0 } = player.snapshot?.summary.counts ?? {};
  const ports = { Call: calls, Exit: exits, Redo: redos, Fail: fails };
  return Object.entries(ports).map(([name, count]) => figure(name, count));
}

/** What the program has written, and every answer so far. Only those in view are fetched. */
export function answers(session: PrologSession): TemplateResult {
  const { snapshot, runNumber, motion } = session.player;
  const { output, shownAnswer = null, summary, finished } = snapshot ?? {};
  const count = summary?.counts.answers ?? 0;
  const showEnd = (element?: Element): void =>
    queueMicrotask(() => {
      if (element instanceof HTMLElement && element.dataset.length !== String(output?.length)) {
        element.dataset.length = String(output?.length);
        element.scrollTop = element.scrollHeight;
      }
    });
  return html`${
      output
        ? html`<pre
            class="output scrolls"
            role="group"
            aria-label="Output"
            tabindex="0"
            ${ref(showEnd)}
          >
${output}</pre>`
        : nothing
    }
    <ql-trace-window
      class="answers fills"
      label="Answers"
      placeholder=${session.narratesFailure ? "No answer." : finished ? "" : "No answer yet."}
      .read=${session.readAnswers}
      .runNumber=${runNumber}
      .lineCount=${count}
      .insistent=${motion === "still"}
      .markedFirst=${shownAnswer ?? Math.max(0, count - 1)}
      .markedCount=${shownAnswer === null ? 0 : 1}
      @choose=${({ detail }: CustomEvent<number>) => session.choose({ solution: detail })}
    ></ql-trace-window>
    <p class="note" role="status">
      ${finished && !summary?.error && !session.narratesFailure ? summary?.explanation : ""}
    </p>`;
}
