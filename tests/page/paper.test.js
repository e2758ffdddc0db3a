import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { answer, goOn, keyOf, wrongAnswerTo } from "../support/paper.js";
import { command } from "../support/reference.js";
import {
  accessibilityViolations,
  downloaded,
  enter,
  expectText,
  press,
  reload,
  share,
  stateOf,
  textsSmallerThan,
  turnTo,
  unfold,
  useSite,
} from "../support/site.js";

const open = useSite();
const isInSight = (element) => element.getBoundingClientRect().bottom <= innerHeight;

test("every kind can be answered on a phone, and is marked as the command marks it", async () => {
  const page = await open("?views=practise&exercise=mixed&lock=*&seed=s7", {
    viewport: { width: 360, height: 740 },
  });
  const key = keyOf("--exercise mixed --seed s7");
  for (const [index, question] of key.entries()) {
    const slips = index % 3 === 0;
    const feedback = await answer(
      page,
      question,
      slips ? wrongAnswerTo(question) : question.answer,
    );
    expect(feedback).toMatch(slips ? /^Not right\. The likely mistake: \w.+\./ : /^Right\./);
    expect(feedback).toContain(question.reason);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    await expect.poll(() => page.locator(".feedback").evaluate(isInSight)).toBe(true);
    // Attacks have no bearing on which states are repeated.
    if (question.kind === "repeated-states")
      expect(await page.locator("ql-board").evaluate(({ marks }) => marks.attacked)).toEqual([]);
    if (question.kind === "best-first") {
      // The run is open just before the first wrong step.
      const run = page.getByRole("group", { name: "The run" });
      await expectText(run).toContain(`next first: ${question.answer[0]}`);
      await press(run, "Step");
      await expectText(run).toContain(`${question.slots[0]} explores ${question.answer[0]}`);
      expect(await accessibilityViolations(page)).toEqual([]);
      expect(await textsSmallerThan(page, 13)).toEqual([]);
    }
    if (question.kind === "next-port") {
      await press(page, "Show it in the run");
      await expectText(page.locator("queens-lab queens-lab .sentence")).toContain(question.answer);
    }
    await goOn(page);
  }
  const file = await downloaded(page, () => press(page, "Save the hand-in"));
  const marked = execFileSync(command, ["mark", "-", "--exercise", "mixed", "--json"], {
    input: file,
  });
  expect(JSON.parse(marked)).toMatchObject({ verdict: "marked", score: 12, answered: 18 });
});

test("Homework offers a mixed paper, and its locked link shows a student the paper alone", async () => {
  const page = await open();
  await turnTo(page, "Practise");
  await unfold(page, "all topics");
  await page.getByLabel("Breadth and depth").uncheck();
  await expectText(page.getByRole("heading", { name: /^Question/ })).toBe("Question 1 of 12");
  // The usual number of questions is not that of a mixed paper.
  await enter(page, "Questions", "6");
  await share(page, "Link");
  await page.getByLabel("Lock the settings").check();
  const link = page.getByLabel("Link to what is on screen", { exact: true });
  await expect.poll(() => link.inputValue()).toMatch(/questions=6.*lock/);

  const student = await open(await link.inputValue());
  await stateOf(student);
  expect(await student.locator("ql-question").count()).toBe(0);
  await enter(student, "Seed", "1");
  await expectText(student.getByRole("heading", { name: /^Question/ })).toBe("Question 1 of 6");
  expect(await student.locator("queens-lab :is(select, nav, ql-menu)").count()).toBe(0);
  expect((await stateOf(await open("?view=practise"))).counts.questions).toBe(6);
});

/** As Runestone's spliceWrapper.ts does it, with a variable for its server. */
const runestone = (address, saved) => `<script>
  saved = ${JSON.stringify(saved)};
  reports = [];
  addEventListener("message", ({ data, source }) => {
    if (data.subject == "SPLICE.reportScoreAndState") {
      reports.push(data);
      saved = JSON.stringify(data.state);
    } else if (data.subject == "SPLICE.getState") {
      const response = { message_id: data.message_id, subject: "SPLICE.getState.response", state: saved };
      setTimeout(() => source.postMessage(response, "*"), 100);
    }
  });</script><iframe title="Paper" width="1200" height="700" src="${address}"></iframe>`;

test("a SPLICE host gets the score, and its state wins over the browser's", async () => {
  const key = keyOf("--exercise mrv --questions 4 --seed s9");
  // OpenDSA adds the last two.
  const address = `${open.servers.site.url}?views=practise&exercise=mrv&questions=4&lock=*&activity=QueensMRV&threshold=1.0&required=True`;
  const page = await open.course(runestone(address));
  const frame = page.frameLocator("iframe");
  await enter(frame, "Seed", "s9");
  await answer(frame, key[0], key[0].answer);
  await expect.poll(() => page.evaluate("reports.map(({ score }) => score)")).toEqual([0.25]);
  const { state, message_id } = await page.evaluate("reports[0]");
  expect([Object.keys(state), "score" in state.QueensMRV, typeof message_id]).toEqual([
    ["QueensMRV"],
    false,
    "string",
  ]);
  expect(await frame.locator("#notice").isHidden()).toBe(true);
  await goOn(frame);
  await answer(frame, key[1], key[1].answer);

  // The browser's answers may be another student's, so a host without a state gets them only on request.
  await reload(page);
  await frame.getByRole("button", { name: "Send them" }).waitFor();
  expect(await page.evaluate("reports")).toEqual([]);
  await press(frame, "Send them");
  await expect.poll(() => page.evaluate("reports.map(({ score }) => score)")).toEqual([0.5]);

  // Here the browser has two answers, and in a new one it has not even the seed.
  for (const options of [{ beside: page }, {}]) {
    const again = await open.course(runestone(address, JSON.stringify(state)), options);
    const paper = again.frameLocator("iframe");
    await expectText(paper.locator(".hand-in")).toMatch(/Score: 1 of 4.*Your course keeps/);
    await expectText(paper.locator(".prompt")).toContain(key[1].situation);
    expect(await paper.locator("queens-lab").evaluate(({ state }) => state.settings.seed)).toBe(
      "s9",
    );
    expect(await paper.getByLabel("Seed").count()).toBe(0);
    expect(await again.evaluate("reports")).toEqual([]);
  }
});
