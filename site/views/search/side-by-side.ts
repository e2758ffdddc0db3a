import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { counted, withCommas } from "../../base/numbers.ts";
import "../../panels/menu.ts";
import type { FieldEvent } from "../../panels/tools.ts";
import type { Lane, SearchSnapshot } from "../../session/engines/search-worker.ts";
import { searchBoard } from "./search-board.ts";
import { mainFigures } from "./search-counts.ts";
import { searchFringe } from "./search-fringe.ts";
import { searchMap } from "./search-map.ts";
import type { SearchSession } from "./search-session.ts";
import { canJoin, firstStrategy, mostRivals, strategies } from "./versus.ts";

export function rivalsMenu(session: SearchSession): TemplateResult {
  const { texts, versus } = session;
  const { rivals } = versus;
  const toggle = ({ target }: FieldEvent): void => {
    const others = rivals.filter((name) => name !== target.value);
    session.edit(
      "versus",
      (target.checked ? [...others, target.value] : others).join() || undefined,
    );
  };
  const offered = strategies.filter(
    ({ value }) => value !== firstStrategy(texts) && canJoin(value, texts),
  );
  const names = rivals.map((name) => strategies.find(({ value }) => value === name)?.label);
  return html`<ql-menu
    class=${rivals.length > 0 ? "pills" : ""}
    label=${rivals.length > 0 ? `versus ${names.join(" and ")}` : "Side by side"}
  >
    <p class="note">One or two more, on the same timeline:</p>
    ${offered.map(
      ({ value, label, help }) =>
        html`<label class="check listed" title=${help}
          ><input
            type="checkbox"
            value=${value}
            ?disabled=${session.locks("versus") || (rivals.length === mostRivals && !rivals.includes(value))}
            .checked=${live(rivals.includes(value))}
            @change=${toggle}
          />${label}</label
        >`,
    )}
  </ql-menu>`;
}

/** Each search with its board, its counts, its tree and its fringe. */
export function lanes(session: SearchSession, { lanes }: SearchSnapshot): TemplateResult[] {
  return lanes.map(
    (lane, index) =>
      html`<section
        class="lane column ${lane.summary.status === "solved" ? "won" : ""}"
        aria-label=${session.labelOf(lane)}
      >
        <div class="head">
          ${session.shows("board") ? searchBoard(session, lane.current, true) : nothing}
          <div>
            <h2 class="title">${session.labelOf(lane)}</h2>
            ${session.shows("summary") ? html`<div class="counts"><dl>${mainFigures(lane, true)}</dl></div>` : nothing}
          </div>
        </div>
        ${session.shows("tree") ? searchMap(session, index, true) : nothing}
        ${session.shows("fringe") ? searchFringe(session, index) : nothing}
      </section>`,
  );
}

function standing({ summary: { status, counts }, current }: Lane, step: number): string {
  const when = counts.explored < step ? ` at step ${withCommas(counts.explored)}` : "";
  const found = counts.solutions === 1 ? "a solution" : counted(counts.solutions, "solution");
  if (status === "solved") return when ? `found ${found}${when}` : `has found ${found}`;
  if (status === "limit") return `was abandoned at a limit${when}`;
  if (status === "cutoff" || status === "exhausted") return `ended without a solution${when}`;
  const place = { goal: "a solution", "dead-end": "a dead end" }[current.kind as string];
  return `is at ${place ? `${place} at ` : ""}depth ${withCommas(current.moves.length)}`;
}

export function standings(
  session: SearchSession,
  snapshot: SearchSnapshot,
): TemplateResult | string {
  const { steps } = snapshot.progress;
  if (steps === 0) return "All search the same tree, and differ only in which node is next.";
  const isNews = ({ summary: { status, counts } }: Lane): boolean =>
    status === "solved" && counts.explored === steps;
  const told = (lane: Lane): string => `${session.labelOf(lane)} ${standing(lane, steps)}. `;
  const { lanes } = snapshot;
  return html`<b>Step ${withCommas(steps)}. ${lanes.filter(isNews).map(told)}</b>
    ${lanes.filter((lane) => !isNews(lane)).map(told)}`;
}
