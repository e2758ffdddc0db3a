import { css, html, type TemplateResult } from "lit";

/** Its first cell names it. */
export type Row = readonly [unknown, ...unknown[]];

export const tableStyles = css`
  table {
    width: 100%;
    border-collapse: collapse;
    font-variant-numeric: tabular-nums;
  }
  tr {
    border-bottom: 1px solid var(--ql-line);
  }
  th,
  td {
    padding: 0.3em 0 0.3em 0.9em;
    text-align: right;
  }
  tr > :first-child {
    padding-left: 0;
    text-align: left;
  }
  tbody th {
    font-weight: 550;
  }
  /* Without the room for its columns, a row wraps, and each figure has its own heading. */
  @container (width < 50em) {
    thead {
      position: absolute;
      width: 1px;
      overflow: hidden;
      clip-path: inset(50%);
    }
    tbody tr {
      display: flex;
      flex-wrap: wrap;
      gap: 0.2em 1.2em;
      padding: 0.5em 0;
    }
    tbody :is(th, td) {
      padding: 0;
      text-align: left;
    }
    tbody th {
      flex: 1 1 100%;
    }
    td::before {
      display: block;
      color: var(--ql-muted);
      font-size: 0.875em;
      content: attr(data-name) / "";
    }
  }
`;

export function resultsTable(columns: readonly string[], rows: readonly Row[]): TemplateResult {
  const row = ([name, ...cells]: Row): TemplateResult =>
    html`<tr>
      <th scope="row">${name}</th>
      ${cells.map((cell, index) => html`<td data-name=${columns[index + 1] ?? ""}>${cell}</td>`)}
    </tr>`;
  return html`<table>
    <thead>
      <tr>
        ${columns.map((name) => html`<th class="note" scope="col">${name}</th>`)}
      </tr>
    </thead>
    <tbody>
      ${rows.map(row)}
    </tbody>
  </table>`;
}
