import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { isOn } from "../../base/setting-texts.ts";
import { options } from "../../panels/setting-fields.ts";
import { button, type FieldEvent } from "../../panels/tools.ts";
import type { Part } from "../session-view.ts";
import { titleOf } from "../../session/desk.ts";
import { examples, type PrologSession } from "./prolog-session.ts";

/** The examples, and below them all that has been typed in this browser. */
function menu(session: PrologSession): TemplateResult {
  const { allVersions, program } = session;
  const labelOf = (name: string): string | undefined =>
    examples.find(({ value }) => value === name)?.label;
  const choose = ({ target }: FieldEvent): void => {
    const kept = allVersions[Number(target.value)];
    if (kept) session.takeKept(kept);
    else session.edit("example", target.value);
  };
  const kept = allVersions.map(({ name, version }, index) => ({
    value: String(index),
    label: `${labelOf(name) ?? "From a link"}: ${titleOf(version, program)}`,
    help: "",
  }));
  let label = labelOf(session.example) ?? "Choose one";
  if (session.ownProgram !== undefined)
    label = session.borrowed ? "Given program" : `${label}, edited`;
  return html`<span class="pill choice"
    ><span aria-hidden="true">${label}</span>
    <select
      aria-label="Example"
      ?disabled=${session.locks("example") || session.locks("program")}
      @change=${choose}
    >
      ${options(examples, session.example)}
      ${kept.length > 0 ? html`<optgroup label="Kept in this browser">${options(kept, "")}</optgroup>` : nothing}
    </select></span
  >`;
}

/** A program of the student's own sets its own size. */
function size(session: PrologSession): Part {
  const isWrong = session.error?.place === "n";
  if (session.ownProgram !== undefined && !isWrong) return nothing;
  const n = session.texts.n ?? "8";
  return html`<span>for</span>
    <span class="pill"
      ><span aria-hidden="true">${n}</span>
      <input
        type="text"
        inputmode="numeric"
        aria-label="Queens (N)"
        aria-invalid=${isWrong}
        ?disabled=${session.locks("n")}
        .value=${live(n)}
        @input=${({ target }: FieldEvent) => session.edit("n", target.value)}
    /></span>
    <span>${n.trim() === "1" ? "queen" : "queens"}</span>`;
}

function askOnEnter(session: PrologSession): (event: KeyboardEvent) => void {
  return ({ key }) => {
    if (key === "Enter") void session.nextAnswer();
  };
}

/** Which program, and what is asked of it. */
export function asking(session: PrologSession): TemplateResult {
  const { player } = session;
  const ready = player.stage !== "blocked" && player.motion !== "running";
  const isWrong = (player.snapshot?.summary.diagnostics ?? []).some(
    ({ severity, place }) => severity === "error" && place.source === "query",
  );
  const next = session.hasNoMoreAnswers ? "First answer" : "Next answer";
  return html`<div class="asking" role="group" aria-label="Program and query">
    ${menu(session)} ${size(session)}
    <label>
      <code aria-hidden="true">?-</code>
      <input
        class="query"
        type="text"
        aria-label="Query"
        aria-invalid=${isWrong}
        autocapitalize="off"
        autocomplete="off"
        spellcheck="false"
        placeholder=${player.snapshot?.query ?? ""}
        ?readonly=${session.locks("query")}
        .value=${live(session.query)}
        @input=${({ target }: FieldEvent) => session.editQuery(target.value)}
        @keydown=${askOnEnter(session)}
      />
    </label>
    ${button(next, () => void session.nextAnswer(), { classes: "primary", enabled: ready })}
    ${button("All answers", () => void session.run(), { enabled: ready, single: true })}
  </div>`;
}

/** The offer to run without the clauses that cannot be read, and the way back. */
export function unreadable(session: PrologSession): Part {
  const name = "skip-unreadable";
  const { traits, summary } = session.player.snapshot ?? {};
  if (session.locks(name)) return nothing;
  const skips = isOn(session.texts[name], name);
  const offered = skips
    ? summary?.diagnostics.some(({ code }) => code === "left-out")
    : traits?.couldSkipUnreadable;
  if (!offered) return nothing;
  const label = skips ? "Stop leaving clauses out" : "Run without the unreadable clauses";
  return button(label, () => session.edit(name, skips ? undefined : "true"), {
    classes: "small skip",
  });
}

/** What the program takes from outside. Each field is there only for a program that has a use for it. */
export function feeding(session: PrologSession): Part {
  const { readsInput, usesChance } = session.player.snapshot?.traits ?? {};
  const field = (name: string, label: string, placeholder: string): TemplateResult =>
    html`<label class=${name}
      >${label}
      <input
        type="text"
        autocapitalize="off"
        autocomplete="off"
        spellcheck="false"
        placeholder=${placeholder}
        aria-invalid=${session.error?.place === name}
        ?disabled=${session.locks(name)}
        .value=${live(session.texts[name] ?? "")}
        @input=${({ target }: FieldEvent) => session.edit(name, target.value || undefined)}
        @keydown=${askOnEnter(session)}
    /></label>`;
  const hasSeed = usesChance === true || session.error?.place === "seed";
  if (!readsInput && !hasSeed) return nothing;
  return html`<div class="feeding">
    ${readsInput ? field("input", "Input", "What read/1 reads, such as 8.") : nothing}
    ${hasSeed ? field("seed", "Seed", "1") : nothing}
  </div>`;
}

/** Whose text this is, and the ways to the others. */
export function origin(session: PrologSession): TemplateResult {
  const { desk, example, borrowed, draft } = session;
  const edited = draft.program !== undefined;
  let note = examples.find(({ value }) => value === example)?.help;
  if (session.ownProgram !== undefined) note = "This program came with the link or page.";
  if (edited)
    note = desk.keeps
      ? "Your edits are kept in this browser."
      : "This browser cannot keep your edits: copy them.";
  const hasOwn = borrowed && !session.locks("program") && desk.draft(example).program !== undefined;
  const offer = (present: boolean, label: string, press: () => void, hint = ""): Part =>
    present ? button(label, press, { classes: "small", hint }) : nothing;
  return html`<div class="heading origin">
    <p class="note grows">${note}</p>
    ${offer(edited, "Restore", () => session.take({}), "Go back to the original text. Yours is put aside.")}
    ${offer(session.otherVersions.length > 0, edited ? "Earlier version" : "Back to my version", () => session.resume())}
    ${offer(hasOwn, "My own program", () => session.giveBack())}
  </div>`;
}

export function reverseButton(session: PrologSession): Part {
  if (session.locks("query")) return nothing;
  return session.isReversed
    ? button("Original query", () => session.unreverse(), { classes: "small" })
    : button("Reverse the goals", () => void session.runReversed(), {
        classes: "small quiet",
        hint: "Run the query with its goals in the opposite order",
      });
}
