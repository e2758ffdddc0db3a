// What stands below the questions: the score, the file to hand in, and where the answers are kept.
import { css, html, nothing, type TemplateResult } from "lit";
import "../../panels/copy-button.ts";
import "../../panels/download-hint.ts";
import { button, type FieldEvent } from "../../panels/tools.ts";
import { download } from "../../platform/files.ts";
import type { Part } from "../session-view.ts";
import type { PractiseSession, Sheet } from "./practise-session.ts";

export const handInStyles = css`
  .hand-in {
    padding-top: 0.8em;
    border-top: 1px solid var(--ql-line);
  }
  .answered {
    margin-right: auto;
  }
  .name {
    flex: 1 1 12em;
    max-width: 24em;
  }
  .name input {
    flex: 1;
    min-width: 0;
  }
  .seeds button {
    overflow-wrap: anywhere;
  }
`;

export function handIn(session: PractiseSession, sheet: Sheet): TemplateResult {
  const { exercise, marks } = sheet;
  const { book } = session;
  const save = (): void => {
    const whose = `${book.student.name ?? ""} ${exercise.settings.seed}`
      .trim()
      .replace(/[^\p{L}\p{N}-]+/gu, "-")
      .slice(0, 80);
    download(
      new Blob([session.handIn()], { type: "application/json" }),
      `queens-hand-in-${whose}.json`,
    );
  };
  return html`<section class="hand-in stacked" aria-label="Hand-in">
    <div class="buttons">
      <b class="score">Score: ${session.score} of ${exercise.questions.length}</b>
      <span class="note answered">${marks.length} answered. The first answer counts.</span>
      <label class="check name"
        >Your name
        <input
          type="text"
          maxlength="200"
          .value=${book.student.name ?? ""}
          @input=${({ target }: FieldEvent) => book.remember({ name: target.value })}
        />
      </label>
      <ql-download-hint
        >${button("Save the hand-in", save, { icon: "save", classes: "small" })}</ql-download-hint
      >
      <ql-copy what="the hand-in" .text=${() => session.handIn()}></ql-copy>
    </div>
    ${otherSeeds(session, sheet)}
    <p class="note">
      ${whereItIsKept(session, sheet)}
      ${session.locks("exercise") ? nothing : "A static page cannot keep answers secret: anyone can work them out with Queens Lab itself, or edit a hand-in file."}
    </p>
  </section>`;
}

function whereItIsKept(session: PractiseSession, sheet: Sheet): string {
  const { book, isForAGrade } = session;
  if (isForAGrade) return "Your course records each answer as you check it.";
  if (book.isHosted(sheet)) return "Your course keeps your answers.";
  const kept = book.keeps(sheet)
    ? "This browser keeps your answers."
    : "This page cannot store your answers, so a reload may clear them.";
  return session.locks("exercise")
    ? `${kept} To hand them in, save the hand-in and give that file to your instructor.`
    : kept;
}

/** The student's answers to other variants of this exercise. */
function otherSeeds(session: PractiseSession, sheet: Sheet): Part {
  const others = session.book.otherSeeds(sheet);
  if (others.length === 0 || session.locks("seed")) return nothing;
  return html`<div class="buttons seeds" role="group" aria-label="Other seeds">
    <span class="note">You also have answers for</span>
    ${others.map((seed) => button(`Seed ${seed}`, () => session.edit("seed", seed), { classes: "small" }))}
  </div>`;
}
