import { css, html, nothing, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import "../../panels/copy-button.ts";
import "../../panels/download-hint.ts";
import "../../panels/menu.ts";
import { statusBadge, statusStyles } from "../../panels/status.ts";
import { common, pillStyles } from "../../panels/styles.ts";
import { button, type FieldEvent, formatElapsed } from "../../panels/tools.ts";
import { axes, type Axis, CompareSession, type Contestant, table } from "./compare-session.ts";
import { download } from "../../platform/files.ts";
import type { SessionHost } from "../../session/session.ts";
import { counted, withCommas } from "../../base/numbers.ts";
import { queensBlank } from "../phrases.ts";
import { layout, SessionView } from "../session-view.ts";
import { csvFile, methodsToCsv, toCsv } from "./csv.ts";
import { methodTable } from "./method-table.ts";
import { resultsTable, type Row, tableStyles } from "./results-table.ts";
import "../../panels/line-plot.ts";
import type { Series } from "../../panels/line-plot.ts";

const colours = ["--ql-accent", "--second-series", "--third-series", "--ql-muted"];
/** So that lines differ without their colour, and show through each other where they coincide. */
const dashes = [[], [7, 4], [2, 4], [11, 4, 2, 4], [4, 7], [14, 5]];

@customElement("ql-compare-view")
export class CompareView extends SessionView {
  static override styles = [
    common,
    pillStyles,
    layout,
    tableStyles,
    statusStyles,
    css`
      .key {
        width: 2.2em;
        height: 0.7em;
        margin-right: 0.4em;
      }
      .plots {
        display: grid;
        grid-template-columns: repeat(auto-fit, minmax(min(max(22em, 40%), 100%), 1fr));
        gap: 1.6em 3em;
      }
      .bars {
        display: grid;
        grid-template-columns: auto minmax(3em, 1fr) auto;
        gap: 0.25em 0.6em;
        align-items: center;
        font-size: 0.9em;
        font-variant-numeric: tabular-nums;
      }
      .bars i {
        min-width: 1px;
        height: 0.9em;
        border-radius: 0 0.2em 0.2em 0;
        forced-color-adjust: none;
      }
      .bars b {
        font-weight: 500;
        text-align: right;
      }
      .keys {
        display: flex;
        flex-wrap: wrap;
        gap: 0 1em;
      }
    `,
  ];

  constructor(override readonly session: CompareSession) {
    super();
  }

  protected override render(): TemplateResult {
    const { session } = this;
    return html`<div class="page">
      ${this.settings({
        table,
        phrase: [
          "Compare",
          this.choices(axes[0], "no search"),
          "over",
          this.choices(axes[1], "no formulation"),
          queensBlank(session.texts),
        ],
        submit: () => session.begin(),
        last: this.choices(axes[2], "Add a method", "with "),
      })}
      ${this.messages()} ${this.panel("summary", () => this.summary())}
      ${session.methods.length > 0 ? this.panel("summary", () => this.methods()) : nothing}
      ${this.measured().length > 0 ? this.panel("plots", () => this.plots()) : nothing}
    </div>`;
  }

  private measured(): Contestant[] {
    return this.session.contestants.filter(({ results }) => results.has(this.session.n));
  }

  private nameOf({ strategy, formulation, results }: Contestant): string {
    const { contestants, n } = this.session;
    const limit = results.get(n)?.settings["depth-limit"];
    const name = strategy.label + (limit ? ` to depth ${limit}` : "");
    const isTicked = this.session.picked(axes[1]).includes(formulation);
    if (isTicked && contestants.every((one) => one.formulation === formulation)) return name;
    if (isTicked && !limit && contestants.every((one) => one.strategy === strategy))
      return formulation.label;
    return `${name}, ${formulation.label.toLowerCase()}`;
  }

  private lookOf(contestant: Contestant): Pick<Series, "colour" | "dash"> {
    const index = this.session.contestants.indexOf(contestant);
    return {
      colour: colours[index % colours.length] ?? "",
      dash: dashes[index % dashes.length] ?? [],
    };
  }

  private key(contestant: Contestant): TemplateResult {
    const { colour, dash } = this.lookOf(contestant);
    return html`<svg
        class="key"
        viewBox="0 0 33 10"
        aria-hidden="true"
        .style=${`stroke: var(${colour})`}
      >
        <path d="M0 5H33" stroke-width="2.5" stroke-dasharray=${dash.join(" ") || "none"} /></svg
      >${this.nameOf(contestant)}`;
  }

  private choices(axis: Axis, none: string, before = ""): TemplateResult {
    const { session } = this;
    const picked = session.picked(axis).map(({ value }) => value);
    const toggle = ({ target }: FieldEvent): void => {
      const others = picked.filter((value) => value !== target.value);
      session.edit(axis.name, (target.checked ? [...others, target.value] : others).join());
    };
    const [first, ...more] = session.picked(axis);
    const label = first
      ? `${before}${first.label}${more.length > 0 ? ` and ${more.length} more` : ""}`
      : none;
    return html`<ql-menu class=${first || !before ? "pills" : ""} label=${label}>
      <div role="group" aria-label=${axis.label}>
        ${axis.choices.map(
          ({ value, label, help }) =>
            html`<label class="check listed" title=${help}
              ><input
                type="checkbox"
                value=${value}
                ?disabled=${session.locks(axis.name)}
                .checked=${live(picked.includes(value))}
                @change=${toggle}
              />${label}</label
            >`,
        )}
      </div>
    </ql-menu>`;
  }

  private summary(): TemplateResult {
    const { session } = this;
    const { contestants, n, status } = session;
    const csv = (): string => toCsv(contestants, session.deepest);
    const summaries = contestants.flatMap(({ results }) => results.get(n)?.summary ?? []);
    const conventions = [...new Set(summaries.flatMap((one) => one.conventions.split(", ")))];
    const limited = summaries.some((one) => one.status === "limit");
    const columns = [
      "Search",
      "Status",
      "Explored",
      "Generated",
      "Largest fringe",
      "Solutions",
      "Elapsed",
    ];
    return html`<section class="stacked" aria-label="Results">
      <div class="heading">
        <h2>Results${summaries.length > 0 ? ` for ${counted(n, "queen")}` : ""}</h2>
        <span role="status">${statusBadge(status)}</span>
        ${status === "finished" ? nothing : button(status === "running" ? "Stop" : "Run", () => (status === "running" ? session.stop() : session.begin()), { classes: "small" })}
        <ql-copy what="the results as CSV" .text=${csv}></ql-copy>
        <ql-download-hint
          >${button("Save CSV", () => download(csvFile(csv()), `queens-${n}-compare.csv`), {
            icon: "save",
            classes: "small",
            enabled: status !== "running" && summaries.length > 0,
          })}</ql-download-hint
        >
      </div>
      <div role="group" aria-label="Table of results">
        ${resultsTable(
          columns,
          contestants.map((one) => this.row(one)),
        )}
      </div>
      <p class="note">
        ${contestants.length + session.methods.length === 0 ? "Choose at least one strategy and one formulation." : ""}
        ${limited ? "A search with the status limit was abandoned at the limit on generated states, or on memory. It needs more than is shown: hence the ≥." : ""}
        ${contestants.some((one) => one.formulation.value === "complete") ? `The complete formulation starts from the board of seed ${session.texts.seed ?? "1"}.` : ""}
        ${conventions.length > 0 ? `Conventions: ${conventions.join(", ")}.` : ""}
      </p>
    </section>`;
  }

  private methods(): TemplateResult {
    const { methods, n, status } = this.session;
    const csv = (): string => methodsToCsv(methods, n);
    return html`<section class="stacked" aria-label="Constraint and local search">
      <div class="heading">
        <h2>Constraint and local search</h2>
        <ql-copy what="the methods as CSV" .text=${csv}></ql-copy>
        <ql-download-hint
          >${button("Save CSV", () => download(csvFile(csv()), `queens-${n}-methods.csv`), { icon: "save", classes: "small", enabled: status !== "running" })}</ql-download-hint
        >
      </div>
      <div role="group" aria-label="Table of methods">${methodTable(methods)}</div>
      <p class="note">
        In brackets: 95% confidence intervals. A local method's steps are the mean of its solved
        runs. A step is not the same work in each method.
      </p>
    </section>`;
  }

  private row(contestant: Contestant): Row {
    const result = contestant.results.get(this.session.n);
    if (!result) return [this.key(contestant), ...Array<string>(6).fill("–")];
    const { status, explanation, counts } = result.summary;
    const { explored, generated, maxFringe, solutions, distinctSolutions } = counts;
    const atLeast = status === "limit" ? "≥\u00a0" : "";
    const distinct =
      distinctSolutions === solutions ? "" : ` (${withCommas(distinctSolutions)} distinct)`;
    return [
      this.key(contestant),
      html`<span title=${explanation}>${statusBadge(status)}</span>`,
      ...[explored, generated, maxFringe].map((count) => atLeast + withCommas(count)),
      (solutions > 0 ? atLeast : "") + withCommas(solutions) + distinct,
      atLeast + formatElapsed(result.elapsedMs),
    ];
  }

  private plots(): TemplateResult {
    const { n } = this.session;
    const depths = Array.from({ length: this.session.deepest + 1 }, (_, index) => index);
    const upToN = Array.from({ length: n + 1 }, (_, index) => index);
    return html`<div class="plots">
      ${this.bars("Explored", "explored")} ${this.bars("Largest fringe", "maxFringe")}
      ${this.lines("Nodes generated at each depth", "Depth", depths, ({ results }, depth) => results.get(n)?.summary.counts.nodesPerDepth[depth])}
      ${this.lines("Explored, as N grows", "N", upToN.slice(1), ({ results }, size) => {
        const summary = results.get(size)?.summary;
        return summary?.status === "limit" ? undefined : summary?.counts.explored;
      })}
    </div>`;
  }

  private bars(title: string, count: "explored" | "maxFringe"): TemplateResult {
    const rows = this.measured().map((contestant) => {
      const summary = contestant.results.get(this.session.n)?.summary;
      return { contestant, value: summary?.counts[count] ?? 0, more: summary?.status === "limit" };
    });
    const most = Math.max(1, ...rows.map(({ value }) => value));
    return html`<section class="stacked" aria-label=${title}>
      <h2>${title}</h2>
      <div class="bars">
        ${rows.map(
          ({ contestant, value, more }) =>
            html`<span>${this.nameOf(contestant)}</span
              ><i
                .style=${`width: ${(100 * value) / most}%; background: var(${this.lookOf(contestant).colour})`}
              ></i
              ><b>${more ? "≥ " : ""}${withCommas(value)}</b>`,
        )}
      </div>
    </section>`;
  }

  private lines(
    title: string,
    across: string,
    xs: readonly number[],
    value: (contestant: Contestant, x: number) => number | undefined,
  ): TemplateResult {
    const series = this.measured().map((contestant) => ({
      ...this.lookOf(contestant),
      label: this.nameOf(contestant),
      values: xs.map((x) => value(contestant, x) ?? 0).map((count) => (count > 0 ? count : null)),
    }));
    return html`<section class="stacked" aria-label=${title}>
      <div class="heading">
        <h2>${title}</h2>
        <span class="note">logarithmic</span>
      </div>
      <p class="keys note">${this.measured().map((one) => html`<span>${this.key(one)}</span>`)}</p>
      <ql-line-plot name=${title} across=${across} .xs=${xs} .series=${series}></ql-line-plot>
    </section>`;
  }
}

export function create(host: SessionHost): CompareView {
  return new CompareView(new CompareSession(host));
}
