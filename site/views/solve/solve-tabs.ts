// The panels of a solver that can share a place. One that a method does not have is an empty list.
import { html, type TemplateResult } from "lit";
import { counted } from "../../base/numbers.ts";
import "../../panels/pseudocode.ts";
import { isLocal } from "../../session/engines/solve-client.ts";
import type { SolveSnapshot } from "../../session/engines/solve-worker.ts";
import type { Tab } from "../run-view.ts";
import type { Part } from "../session-view.ts";
import { landscape } from "./landscape.ts";
import { costPlot } from "./solve-pictures.ts";
import { largestDrawn, type SolveSession } from "./solve-session.ts";
import { memberTables } from "./tables.ts";

const mostListed = 10_000;

export function wholeRows(tables: TemplateResult): TemplateResult {
  return html`<div class="fills whole-rows">
    <div class="tables scrolls" role="group" aria-label="Table" tabindex="0">${tables}</div>
  </div>`;
}

export function codeTab({ frame: { step }, scene: { pseudocode: lines } }: SolveSnapshot): Tab[] {
  const content = (): TemplateResult =>
    html`<ql-pseudocode class="scrolls" tabindex="0" .code=${{ step, lines }}></ql-pseudocode>`;
  return [{ name: "code", label: "Algorithm", content }];
}

export function solutionsTab(
  session: SolveSession,
  { summary, scene, selected }: SolveSnapshot,
): Tab {
  const count = Math.min(summary.counts.solutions, mostListed);
  const chosen = selected === null ? undefined : session.chosenSolution;
  const content = (): TemplateResult =>
    html`<ql-trace-window
      class="fills"
      label="Solutions, as rows from ${scene.base}"
      placeholder="None so far. Each will be listed as its rows, from ${scene.base}."
      .read=${session.readSolutions}
      .runNumber=${session.player.runNumber}
      .lineCount=${count}
      .markedFirst=${chosen ?? Math.max(0, count - 1)}
      .markedCount=${chosen !== undefined || scene.kind === "goal" ? 1 : 0}
      @choose=${({ detail }: CustomEvent<number>) => session.chooseSolution(detail)}
    ></ql-trace-window>`;
  const tools = (): TemplateResult => html`<span class="note">rows from ${scene.base}</span>`;
  return { name: "solutions", label: "Solutions", content, tools };
}

export function membersTab({ frame, scene, method: { boards } }: SolveSnapshot): Tab[] {
  if (!boards || frame.board.n > largestDrawn) return [];
  const marks = boards.breed
    ? "A bar is the cut, and the marked row has mutated."
    : "The marked queen has moved.";
  // The table may show only the first few until it is scrolled.
  const tools = (): Part =>
    html`<span class="note">${counted(frame.members.length, "board")}. ${marks}</span>`;
  const content = (): TemplateResult => wholeRows(memberTables(frame, boards.breed, scene.base));
  return [{ name: "details", label: boards.title, content, tools }];
}

export function costsTab({ lanes: [{ frame }], settings }: SolveSnapshot): Tab[] {
  if (!isLocal(settings)) return [];
  const unit = frame.members.length > 0 ? "of the best board" : "attacking pairs";
  const tools = (): TemplateResult => html`<span class="note">${unit}</span>`;
  return [{ name: "plots", label: "Cost over time", content: () => costPlot(frame), tools }];
}

export function movesTab({ scene, frame }: SolveSnapshot): Tab[] {
  if (!scene.landscape) return [];
  const content = (): TemplateResult => landscape(scene, frame.board.attacks.length);
  const tools = (): TemplateResult => html`<span class="note">by the cost that they leave</span>`;
  return [{ name: "plots", label: "Moves", content, tools }];
}
