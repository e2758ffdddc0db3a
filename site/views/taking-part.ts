// Who takes part in a run: other algorithms beside it, or the student in its place.
import { css, html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { counted, withCommas } from "../base/numbers.ts";
import "../panels/menu.ts";
import { button, type FieldEvent } from "../panels/tools.ts";
import type { GameSession } from "../session/game-session.ts";
import type { Game } from "../session/picks.ts";
import type { RunSnapshot } from "../session/run-worker.ts";
import { labelIn, mostRivals, possibleRivals } from "../session/versus.ts";
import type { Part } from "./session-view.ts";

const games: Record<Game, [label: string, help: string]> = {
  be: ["Be the algorithm", "You make each choice, and a wrong one is explained."],
  beat: ["Beat the algorithm", "Any choice goes, and your count stands beside the others."],
};

export const takingPartStyles = css`
  .game {
    display: flex;
    flex-wrap: wrap;
    gap: 0.2em 0.5em;
    align-items: center;
    padding: 0.2em 0.3em 0.2em 0.6em;
    border-radius: 0.4em;
    background: var(--ql-sunken);
  }
  .game p {
    display: flex;
    flex: 1 1 8em;
    flex-wrap: wrap;
    gap: 0 1em;
    font-variant-numeric: tabular-nums;
  }
  .game .note b {
    color: var(--ql-text);
  }
  .game .you b,
  .prompt {
    color: var(--ql-accent);
  }
  .narrow .game {
    justify-content: end;
  }
  .narrow .game p:has(.you) {
    flex-basis: 100%;
  }
  /* Its squares are to be touched. */
  .narrow:has(.game) .above > .board-room {
    min-height: 19em;
  }
  .objection {
    color: var(--ql-bad);
  }
  ql-menu .note:not(:first-child) {
    margin-top: 0.5em;
  }
`;

export function takingPartMenu(session: GameSession): Part {
  const { texts, field, game } = session;
  const { rivals } = session.versus;
  const offersGames = session.canBePlayed && (game !== undefined || !session.locks("manual"));
  const others = possibleRivals(field, texts);
  const offersRivals = others.length > 0 && (rivals.length > 0 || !session.locks("versus"));
  if (!offersGames && !offersRivals) return nothing;

  const box = (
    name: string,
    value: string,
    [label, help]: [string, string],
    isOn: boolean,
    off: readonly string[],
  ): TemplateResult => {
    const toggle = ({ target }: FieldEvent): void =>
      session.edit(name, (target.checked ? [...off, value] : off).join() || undefined);
    return html`<label class="check listed" title=${help}
      ><input
        type="checkbox"
        value=${value}
        ?disabled=${session.locks(name) || off.length === mostRivals}
        .checked=${live(isOn)}
        @change=${toggle}
      />${label}</label
    >`;
  };
  const idle = [offersGames && "You choose", offersRivals && "Side by side"]
    .filter(Boolean)
    .join(" · ");
  const versus =
    rivals.length > 0 &&
    `versus ${rivals.map((name) => labelIn(field, name, texts)).join(" and ")}`;
  const active = game ? games[game][0] : versus;
  return html`<ql-menu class=${active ? "pills" : ""} label=${active || idle}>
    ${
      offersGames
        ? html`<p class="note">You choose each step:</p>
            ${Object.entries(games).map(([name, words]) => box("manual", name, words, name === game, []))}`
        : nothing
    }
    ${
      offersRivals
        ? html`<p class="note">One or two more, on the same timeline:</p>
            ${others.map(({ value, label, help }) =>
              box(
                "versus",
                value,
                [label, help],
                rivals.includes(value),
                rivals.filter((name) => name !== value),
              ),
            )}`
        : nothing
    }
  </ql-menu>`;
}

/** What runs are compared by. */
export interface Result {
  readonly work: number;
  /** A run that has not ended is "running". */
  readonly status: string;
  /** Of its solution, where solutions differ in that. */
  readonly cost?: number;
}

function beats(own: Result, theirs: Result): boolean {
  if (theirs.status !== "solved") return theirs.status !== "running" || own.work < theirs.work;
  return ((own.cost ?? 0) - (theirs.cost ?? 0) || own.work - theirs.work) < 0;
}

function told({ work, status, cost }: Result): string {
  const note = status === "solved" ? cost && `cost ${cost}` : status !== "running" && "unsolved";
  return withCommas(work) + (note ? ` (${note})` : "");
}

/** How the student stands. */
export function gameBar<S extends RunSnapshot>(
  session: GameSession<S>,
  unit: string,
  resultOf: (summary: S["summary"]) => Result,
): Part {
  const { game, score, player } = session;
  if (!game || !player.snapshot) return nothing;
  const own = resultOf(player.snapshot.summary);
  const pars = session.pars.map(({ label, summary }) => ({ label, ...resultOf(summary) }));
  const beaten = pars.filter((theirs) => beats(own, theirs)).length;
  const standing =
    game === "be"
      ? html`<span><b>${counted(score.right, "right pick")}</b></span
          ><span>${counted(score.wrong, "mistake")}</span>`
      : html`<span>${unit}:</span
          ><span class="you">You <b>${told(own)}</b></span>
          ${pars.map((one) => html`<span>${one.label} <b>${one.status === "running" ? "≥ " : ""}${told(one)}</b></span>`)}
          ${own.status === "solved" ? html`<span class="you"><b>You beat ${beaten} of ${pars.length}.</b></span>` : nothing}`;
  return html`<div class="game" role="group" aria-label=${games[game][0]}>
    <p class="note">${standing}</p>
    ${button("Undo", () => void session.undo(), { classes: "small", enabled: session.lastPicked > 0, hint: "Take back your last pick" })}
    ${session.locks("manual") ? nothing : button("Hand back", () => void session.handBack(), { classes: "small", hint: "The algorithm goes on from here. Step lets it take just one step." })}
  </div>`;
}

/** While the student chooses, the narration ends with their question, or gives way to an objection. */
export function narrationInGame(session: GameSession, narration: unknown, prompt: string): unknown {
  const { objection, game } = session;
  if (objection) return html`<span class="objection">${objection}</span>`;
  return game && prompt ? html`${narration} <b class="prompt">${prompt}</b>` : narration;
}
