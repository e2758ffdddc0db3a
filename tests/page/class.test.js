// Prolog, as it needs no Python. tests/grading has all the assignments.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { giveFiles, named, zipOf } from "../support/classes.js";
import {
  accessibilityViolations,
  downloaded,
  editor,
  expectText,
  press,
  travel,
  useSite,
} from "../support/site.js";
import { keyOf } from "../support/paper.js";
import { altered, program } from "../support/submissions.js";

const open = useSite();

test("an instructor grades Canvas's zip, looks into one student, and takes the CSV", async () => {
  const cut = altered("prolog/select.pl", "[], Qs).\n\n", "[], Qs), !.\n\n");
  const zip = await zipOf({
    "müllerjo_12_901_queens.pl": program("prolog/select.pl"),
    "lee_LATE_13_902_notes.pdf": "%PDF-1.4",
    "lee_LATE_13_903_queens-1.pl": cut,
    "kim_14_904_queens.pl": cut,
  });
  // Your code passes a class on.
  const page = await open("?view=code&assignment=prolog&sizes=4&points=10");
  await page.locator("input[type=file]").setInputFiles(named("submissions.zip", zip));
  const table = page.getByRole("table", { name: "Students" }).locator("tbody");
  await expectText(page.getByRole("status").filter({ hasText: "students" })).toBe(
    "3 students, with a mean of 8",
  );
  await press(page, "2 misses solutions");
  await press(page, "lee");
  await expectText(table).toMatch(/^kim 7 .* lee 7 .*queens-1.pl$/);
  await table.getByText("N = 4: It misses 1 of 2 solutions").waitFor();
  expect(await accessibilityViolations(page)).toEqual([]);

  await press(table.getByRole("row", { name: /^lee/ }), "Replay");
  await expectText(page.locator(".sentence")).toMatch(/first mistake. It misses 1 of 2/);
  await page.getByRole("region", { name: "lee" }).waitFor();
  await expectText(editor(page)).toContain("!.");
  await travel(page, -1);
  expect(`${await downloaded(page, () => press(page, "CSV for Canvas"))}`).toBe(
    "Student,ID,Section,N queens in Prolog\r\nPoints Possible,,,10\r\nkim,14,,7\r\nlee,13,,7\r\nmüllerjo,12,,10\r\n",
  );

  await page.locator("input[type=file]").setInputFiles(named("cut.zip", zip.subarray(0, 300)));
  await expectText(page.getByRole("alert")).toMatch(/cut.zip: it is cut off or damaged/);
});

test("hand-ins and traces are graded where there are no programs", async () => {
  const released = (path) => readFileSync(new URL(`../release/files/${path}`, import.meta.url));
  const handIn = released("hand-ins/search.json");
  const { score, settings } = JSON.parse(handIn);
  const page = await open(`?view=class&points=${settings.questions}`);
  await giveFiles(page, [
    named("a.json", handIn),
    named("b.json", handIn.subarray(0, 100)),
    named("c.txt", released("traces/right.txt")),
    named("d.txt", released("traces/wrong.txt")),
  ]);
  const scores = await page.locator("td.score").allInnerTexts();
  expect(scores).toEqual([`${score}`, "0", settings.questions, "0"]);
});

test("a class's hand-ins give a summary of misconceptions, and another paper is noticed", async () => {
  const handIn = (seed, questions, offBy) => {
    const key = keyOf(`--exercise node-count --questions ${questions} --seed ${seed}`);
    const answers = key.map(({ answer }, index) => `${Number(answer) + (offBy[index] ?? 0)}`);
    const settings = { exercise: "node-count", questions: `${questions}`, seed };
    const file = {
      format: "queens-lab-hand-in",
      version: 1,
      name: `<b>${seed}`,
      settings,
      answers,
    };
    return named(`${seed}-${questions}.json`, JSON.stringify(file));
  };
  const page = await open("?view=class");
  await giveFiles(page, [
    handIn("ada", 3, [-1, -1]),
    handIn("bo", 3, [90, 90, -1]),
    handIn("bo", 1, []),
  ]);
  expect(await page.locator("td.score").allInnerTexts()).toEqual(["33.33", "100", "0"]);
  await expectText(page.locator(".notice:not(:empty)")).toMatch(
    /hand-in of bo-1.json\. These share a seed.*: bo-1.json and bo-3.json/,
  );
  await page.getByText("<b>ada, seed ada, 3 questions").waitFor();
  await page.getByRole("button", { name: "1 losing count of the explored nodes" }).waitFor();
  await press(page, "2 leaving the root or the solution uncounted");
  expect(await page.locator("td.score").allInnerTexts()).toEqual(["33.33", "0"]);
});
