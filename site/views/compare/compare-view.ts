import { html, nothing, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import "../../panels/copy-button.ts";
import "../../panels/download-hint.ts";
import "../../panels/menu.ts";
import { hasCosts } from "../../base/dependent-settings.ts";
import { statusBadge, statusStyles } from "../../panels/status.ts";
import { common, pillStyles } from "../../panels/styles.ts";
import { button, type FieldEvent, formatElapsed } from "../../panels/tools.ts";
import {
  axes,
  type Axis,
  CompareSession,
  type Contestant,
  smallerSizes,
  table,
} from "./compare-session.ts";
import { download } from "../../platform/files.ts";
import type { SessionHost } from "../../session/session.ts";
import { counted, withCommas } from "../../base/numbers.ts";
import { queensBlank } from "../phrases.ts";
import { layout, SessionView } from "../session-view.ts";
import { csvFile, methodsToCsv, toCsv } from "./csv.ts";
import type { MethodMeasurement } from "./method-comparison.ts";
import { methodTable } from "./method-table.ts";
import { resultsTable, type Row, tableStyles } from "./results-table.ts";
import { bars, type Entrant, keyOf, lines, plotStyles } from "./plots.ts";

@customElement("ql-compare-view")
export class CompareView extends SessionView {
  static override styles = [common, pillStyles, layout, tableStyles, statusStyles, plotStyles];

  constructor(override readonly session: CompareSession) {
    super();
  }

  protected override render(): TemplateResult {
    const { session } = this;
    const hasSearches = session.contestants.length > 0 || session.methods.length === 0;
    const searches = [
      hasSearches ? this.panel("summary", () => this.summary()) : nothing,
      this.measured().length > 0 ? this.panel("plots", () => this.plots()) : nothing,
    ];
    const methods =
      session.methods.length > 0
        ? [
            this.panel("summary", () => this.methods()),
            this.panel("plots", () => this.methodPlots()),
          ]
        : nothing;
    // What has been asked for comes before what is there by default.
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
      ${this.messages()}
      ${"strategies" in session.texts ? [searches, methods] : [methods, searches]}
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

  private entrant(contestant: Contestant): Entrant {
    return { label: this.nameOf(contestant), place: this.session.contestants.indexOf(contestant) };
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

  private progress(): TemplateResult {
    const { session } = this;
    const { status } = session;
    return html`<span role="status">${statusBadge(status)}</span>
      ${status === "finished" ? nothing : button(status === "running" ? "Stop" : "Run", () => (status === "running" ? session.stop() : session.begin()), { classes: "small" })}`;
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
      ...(hasCosts(this.session.texts) ? ["Path cost"] : []),
      "Elapsed",
    ];
    return html`<section class="stacked" aria-label="Results">
      <div class="heading">
        <h2>Results${summaries.length > 0 ? ` for ${counted(n, "queen")}` : ""}</h2>
        ${this.progress()}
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
        ${this.session.contestants.length === 0 ? this.progress() : nothing}
        <ql-copy what="the methods as CSV" .text=${csv}></ql-copy>
        <ql-download-hint
          >${button("Save CSV", () => download(csvFile(csv()), `queens-${n}-methods.csv`), { icon: "save", classes: "small", enabled: status !== "running" })}</ql-download-hint
        >
      </div>
      <div role="group" aria-label="Table of methods">${methodTable(methods, n)}</div>
      <p class="note">
        In brackets: 95% confidence intervals. A local method's steps are the mean of its solved
        runs. A step is not the same work in each method.
      </p>
    </section>`;
  }

  private row(contestant: Contestant): Row {
    const result = contestant.results.get(this.session.n);
    if (!result)
      return [
        keyOf(this.entrant(contestant)),
        ...Array<string>(hasCosts(this.session.texts) ? 7 : 6).fill("–"),
      ];
    const { status, explanation, counts, pathCost, leastCost } = result.summary;
    const { explored, generated, maxFringe, solutions, distinctSolutions } = counts;
    const atLeast = status === "limit" ? "≥\u00a0" : "";
    const distinct =
      distinctSolutions === solutions ? "" : ` (${withCommas(distinctSolutions)} distinct)`;
    return [
      keyOf(this.entrant(contestant)),
      html`<span title=${explanation}>${statusBadge(status)}</span>`,
      ...[explored, generated, maxFringe].map((count) => atLeast + withCommas(count)),
      (solutions > 0 ? atLeast : "") + withCommas(solutions) + distinct,
      ...(hasCosts(this.session.texts)
        ? [pathCost === null ? "–" : `${pathCost}${pathCost === leastCost ? " (cheapest)" : ""}`]
        : []),
      atLeast + formatElapsed(result.elapsedMs),
    ];
  }

  private plots(): TemplateResult {
    const { n, deepest } = this.session;
    const searches = this.measured().map((one) => ({
      ...this.entrant(one),
      at: (size: number) => one.results.get(size)?.summary,
    }));
    const counts = (count: "explored" | "maxFringe") => (one: (typeof searches)[number]) => ({
      value: one.at(n)?.counts[count] ?? 0,
      isCutShort: one.at(n)?.status === "limit",
    });
    const depths = Array.from({ length: deepest + 1 }, (_, index) => index);
    const solved = searches.filter((one) => hasCosts(this.session.texts) && one.at(n)?.pathCost);
    const grows = searches.some((one) => one.at(n - 1) ?? one.at(1));
    return html`<div class="plots">
      ${bars("Explored", searches, counts("explored"))}
      ${solved.length > 0 ? bars("Path cost", solved, (one) => ({ value: one.at(n)?.pathCost ?? 0 })) : bars("Largest fringe", searches, counts("maxFringe"))}
      ${lines("Nodes generated at each depth", searches, { across: "Depth", xs: depths }, (one, depth) => one.at(n)?.counts.nodesPerDepth[depth])}
      ${grows ? lines("Explored, as N grows", searches, { across: "N", xs: [...smallerSizes(n), n] }, (one, size) => (one.at(size)?.status === "limit" ? undefined : one.at(size)?.counts.explored)) : nothing}
    </div>`;
  }

  private methodPlots(): TemplateResult {
    const { n, methods } = this.session;
    const all = methods.map(({ method, results }, place) => ({
      label: method.label,
      place,
      at: (size: number): MethodMeasurement => results.get(size) ?? {},
    }));
    const [exact, local] = [
      all.filter((one) => one.at(n).summary),
      all.filter((one) => one.at(n).repeated),
    ];
    const sizes = { across: "N", xs: [...smallerSizes(n), ...(n <= 33 ? [n] : [])] };
    const ofCount = (name: string, count: "assignments" | "checks"): unknown => [
      bars(name, exact, (one) => ({
        value: one.at(n).summary?.counts[count] ?? 0,
        isCutShort: one.at(n).summary?.status === "limit",
      })),
      lines(`${name}, as N grows`, exact, sizes, (one, size) => {
        const { summary } = one.at(size);
        return summary?.status === "limit" ? undefined : summary?.counts[count];
      }),
    ];
    const ofRuns = (
      name: string,
      linear: boolean,
      value: (runs: MethodMeasurement["repeated"]) => number | undefined,
    ): unknown => {
      const rounded = (one: (typeof all)[number], size: number): number | undefined => {
        const mean = value(one.at(size).repeated);
        return mean && Math.round(mean);
      };
      const measured = local.filter((one) => rounded(one, n) !== undefined);
      return [
        bars(name, measured, (one) => ({ value: rounded(one, n) ?? 0 })),
        lines(`${name}, as N grows`, local, { ...sizes, linear }, rounded),
      ];
    };
    return html`<div class="plots">
      ${exact.length > 0 ? [ofCount("Assignments", "assignments"), ofCount("Checks", "checks")] : nothing}
      ${local.length > 0 ? [ofRuns("Percent solved", true, (runs) => (runs?.successRate ? 100 * runs.successRate.value : undefined)), ofRuns("Mean steps when solved", false, (runs) => runs?.stepsWhenSolved?.value)] : nothing}
    </div>`;
  }
}

export function create(host: SessionHost): CompareView {
  return new CompareView(new CompareSession(host));
}
