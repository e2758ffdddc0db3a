// Each engine against the same algorithm as lib/textbook has it.
import { medians, nativeBenchmarks, reportRatio } from "./tools.js";

const targets = {
  bfs: { atLeast: 15 },
  dfs: { atLeast: 15 },
  "ucs with costs": { atLeast: 5 },
  "astar with costs": { atLeast: 5 },
};

export default async function measure() {
  const ms = await medians(5, async () =>
    Object.fromEntries(
      Object.entries(nativeBenchmarks("^contest")).map(([name, { label, real_time }]) => [
        `${name.startsWith("contest/0") ? "textbook" : "engine"}/${label}`,
        real_time,
      ]),
    ),
  );
  for (const name of new Set(Object.keys(ms).map((key) => key.split("/")[1]))) {
    reportRatio(
      `${name}: textbook / engine`,
      ms[`textbook/${name}`],
      ms[`engine/${name}`],
      targets[name],
    );
  }
}
