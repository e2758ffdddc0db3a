// Checking a long trace: its time against its length, and its memory against the search's.
import { medians, nativeBenchmarks, report, reportRatio } from "./tools.js";

const searches = { bfs: "bfs", wide: "bfs over next-column", dfs: "dfs" };

export default async function measure() {
  let latest;
  const ms = await medians(5, async () => {
    latest = nativeBenchmarks("^check_trace");
    return Object.fromEntries(Object.entries(latest).map(([name, one]) => [name, one.real_time]));
  });
  for (const [name, title] of Object.entries(searches)) {
    const [short, long] = [1e5, 1e6].map((lines) => `check_trace/${name}/${lines}`);
    reportRatio(`${title}: a million lines / 100,000`, ms[long], ms[short], { atMost: 13 });
    const own = latest[long].check_bytes;
    // A depth-first search takes a few kilobytes, so what matters is that the check does not grow.
    const [what, other, atMost] =
      name === "dfs"
        ? ["at 100,000 lines", latest[short].check_bytes, 1.05]
        : ["the search's", latest[long].search_bytes, 1];
    const from = `${Math.round(own / 1000)} kB / ${Math.round(other / 1000)} kB`;
    report(`${title}: the check's heap / ${what}`, own / other, { atMost, from });
  }
}
