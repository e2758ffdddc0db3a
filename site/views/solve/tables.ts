import { css, html, nothing, type TemplateResult } from "lit";
import type { SolveFrame, SolveMember } from "../../../wasm/src/solve.ts";
import type { Moment } from "../../session/engines/solve-worker.ts";

export const tableStyles = css`
  .whole-rows {
    --row: 1.75em;
    container-type: size;
  }
  .tables {
    display: flex;
    flex-wrap: wrap;
    gap: var(--row) 1.2em;
    align-content: start;
    align-items: start;
    height: 100%;
    height: round(down, 100cqh, var(--row));
    scroll-snap-type: y proximity;
  }
  tr,
  caption {
    height: var(--row);
    scroll-snap-align: start;
  }
  .tables:has(.domains) {
    --row: clamp(1.45em, 100cqh / 9.05, 2.8em);
  }
  table {
    border-collapse: collapse;
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
  }
  caption {
    font-weight: 600;
    text-align: left;
  }
  th,
  td {
    padding: 0 0.7em 0 0;
    box-shadow: inset 0 -1px var(--ql-line);
    text-align: left;
  }
  .rows {
    font-family: var(--ql-mono);
  }
  .rows > * {
    display: inline-block;
    min-width: 0.95em;
    padding: 0 0.05em;
    border-radius: 0.2em;
    text-align: center;
  }
  .domains .rows > * {
    min-width: 1.7em;
    margin-right: 0.15em;
  }
  .rows s {
    color: var(--ql-muted);
  }
  .rows b {
    background: var(--ql-waiting);
    /* What waits is light in every theme. */
    color: #1d2130;
  }
  .rows mark {
    background: var(--ql-accent-wash);
    color: var(--ql-accent);
    font-weight: 700;
    text-decoration: underline;
  }
  .rows .cut {
    border-left: 2px solid var(--ql-accent);
    border-radius: 0;
  }
  /* Only one has the room, and it is the one that the step has made. */
  .presents table:not(:last-child) {
    display: none;
  }
  /* A phone has no room to the side, and a number must not be cut. */
  .narrow .tables {
    height: 100%;
    font-size: 0.9em;
  }
  .narrow .tables .note {
    font-size: 1em;
  }
  .narrow table {
    white-space: normal;
  }
  .narrow tbody th {
    white-space: nowrap;
  }
  .empty td {
    color: var(--ql-bad);
    font-weight: 650;
  }
`;

const mostMembers = 40;

/** Each column's rows: those that are left, and struck out those that are not. */
export function domainTable({
  frame: { board, numbers },
  scene: { base },
}: Moment): TemplateResult {
  const removed = new Set(numbers.map(({ square }) => square.join()));
  const indices = Array.from({ length: board.n }, (_, index) => index);
  const line = (column: number): TemplateResult => {
    const queen = board.queens.find((square) => square[0] === column);
    const isLeft = (row: number): boolean => !removed.has(`${column},${row}`);
    const left = indices.filter(isLeft).length;
    return html`<tr class=${!queen && left === 0 ? "empty" : ""}>
      <th scope="row">${column + base}</th>
      <td>${queen ? "" : left}</td>
      <td class=${queen ? "note" : "rows"}>
        ${queen ? `queen in row ${queen[1] + base}` : indices.map((row) => (isLeft(row) ? html`<b>${row + base}</b>` : html`<s aria-hidden="true">${row + base}</s>`))}
      </td>
    </tr>`;
  };
  return html`<table class="domains">
    ${header(["Column", "Left", `Rows, from ${base}`])} ${indices.map(line)}
  </table>`;
}

function header(names: readonly string[]): TemplateResult {
  return html`<tr>
    ${names.map((name) => html`<th class="note" scope="col">${name}</th>`)}
  </tr>`;
}

function genes({ rows, cut, changed }: SolveMember, marked: boolean, base: number): TemplateResult {
  const gene = (row: number, column: number): TemplateResult => {
    const place = marked && cut > 0 && column === cut ? "cut" : "";
    return marked && column === changed
      ? html`<mark class=${place}>${row + base}</mark>`
      : html`<span class=${place}>${row + base}</span>`;
  };
  return html`<td class="rows">${rows.map(gene)}</td>`;
}

/** The boards before this step, and what it has made of them. */
export function memberTables(
  { members, earlier, step }: SolveFrame,
  breed: boolean,
  base: number,
): TemplateResult {
  const parents = step === 0 ? members : earlier;
  const total = parents.reduce((sum, { fitness }) => sum + fitness, 0);
  const chance = ({ fitness }: SolveMember): number =>
    total === 0 ? 1 / parents.length : fitness / total;
  const score = (member: SolveMember): TemplateResult =>
    html`<td>${breed ? member.fitness : member.cost}</td>`;
  const scoreName = breed ? "Fitness" : "Cost";
  const more = members.length > mostMembers ? `, the first ${mostMembers}` : "";
  const [before, after] = breed ? ["Selection", "Crossover and mutation"] : ["Before", "Kept"];
  return html`<table>
      <caption>
        ${step === 0 ? "At the start" : before}${more}
      </caption>
      ${header(["#", `Rows, from ${base}`, scoreName, ...(breed ? ["Chance"] : [])])}
      ${parents.slice(0, mostMembers).map(
        (member, index) =>
          html`<tr>
            <th scope="row">${index + 1}</th>
            ${genes(member, false, base)} ${score(member)}
            ${breed ? html`<td>${Math.round(100 * chance(member))}%</td>` : nothing}
          </tr>`,
      )}
    </table>
    ${
      step === 0
        ? nothing
        : html`<table>
            <caption>
              ${after}${more}
            </caption>
            ${header(["From", "Parent", breed ? "Child" : "Successor", scoreName])}
            ${members.slice(0, mostMembers).map(
              (member) =>
                html`<tr>
                  <th scope="row">${member.parents.map((parent) => parent + 1).join("×")}</th>
                  ${genes({ ...member, rows: earlier[member.parents[0] ?? 0]?.rows ?? [], changed: null }, true, base)}
                  ${genes(member, true, base)} ${score(member)}
                </tr>`,
            )}
          </table>`
    }`;
}
