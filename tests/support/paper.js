import { execFileSync } from "node:child_process";
import { command } from "./reference.js";
import { expectText, press } from "./site.js";

/** The command's questions and answers, for options such as "--exercise mixed --seed a". */
export function keyOf(options) {
  return JSON.parse(execFileSync(command, ["exercise", ...options.split(" "), "--json"])).questions;
}

export function wrongAnswerTo({ form, options, answer }) {
  if (form === "number") return "99";
  if (form === "squares") return answer === "none" ? "(0,0)" : "none";
  const other = options.find((option) => !answer.split(" ").includes(option) && option !== answer);
  return form === "in-turn"
    ? answer.replace(/^\w/, other ?? answer.match(/(\w)(?: \1)* (\w)/)[2])
    : other;
}

/** By pointer, to the question on screen. Returns the feedback. */
export async function answer(scope, { form, tree, options, situation }, given) {
  await expectText(scope.locator(".prompt")).toContain(situation);
  if (form === "number") await scope.getByLabel("Your answer").fill(given);
  else if (form === "one") await scope.getByRole("radio").nth(options.indexOf(given)).check();
  const words = form === "number" || form === "one" || given === "none" ? [] : given.split(" ");
  for (const word of words) {
    const [column, row] = word.match(/\d+/g) ?? [];
    if (form === "squares")
      await scope.locator(`[aria-label^="Column ${column}, row ${row}"]`).first().click();
    else if (tree) await scope.locator(`button[aria-label^="Node ${word},"]`).click();
    else await scope.getByRole("checkbox", { name: word }).check();
  }
  await press(
    scope,
    given === "none" && form === "squares" ? "Check with no square marked" : "Check the answer",
  );
  await expectText(scope.locator(".feedback")).toMatch(/ight\./);
  return scope.locator(".feedback").innerText();
}

export function goOn(scope) {
  return scope.getByRole("button", { name: /^(Next question|See the result)$/ }).click();
}
