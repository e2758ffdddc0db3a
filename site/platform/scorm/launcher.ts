// The script of a SCORM package's first page. To the paper in its frame it is a SPLICE host, and to
// the learning platform it is a SCORM 1.2 lesson. It stands alone, and imports nothing.

interface Platform {
  LMSInitialize(nothing: ""): unknown;
  LMSGetValue(name: string): unknown;
  LMSSetValue(name: string, value: string): unknown;
  LMSCommit(nothing: ""): unknown;
  LMSFinish(nothing: ""): unknown;
}

type State = Record<string, { seed?: string; finished?: boolean } | undefined>;

interface Message {
  readonly subject?: string;
  readonly message_id?: string;
  readonly score: number;
  readonly state: State;
}

function platformAbove(start: Window | null): Platform | undefined {
  for (let at = start; at; at = at.parent === at ? null : at.parent) {
    try {
      const { API } = at as { API?: Platform };
      if (API) return API;
    } catch {
      // That window has another origin, and one above it may still have ours.
    }
  }
  return undefined;
}

function warn(text: string): void {
  const warning = document.querySelector("p");
  if (warning) Object.assign(warning, { textContent: text, hidden: !text });
}

function savedState(text: unknown): State {
  try {
    return (JSON.parse(String(text)) as State | null) ?? {};
  } catch {
    return {};
  }
}

const worked = (answer: unknown): boolean => String(answer) === "true";

/** Returns the student's seed. */
function connect(platform: Platform, paper: HTMLIFrameElement): string {
  const began = Date.now();
  const commit = (values: Record<string, string>): boolean => {
    const answers = Object.entries(values).map((entry) => platform.LMSSetValue(...entry));
    return [...answers, platform.LMSCommit("")].every(worked);
  };
  let state = savedState(platform.LMSGetValue("cmi.suspend_data"));
  const isNew = platform.LMSGetValue("cmi.core.lesson_status") === "not attempted";
  // Without "suspend", a platform begins afresh next time.
  commit({ "cmi.core.exit": "suspend", ...(isNew && { "cmi.core.lesson_status": "incomplete" }) });

  addEventListener("message", ({ source, data }: MessageEvent<Message>) => {
    if (source !== paper.contentWindow) return;
    if (data.subject === "SPLICE.getState") {
      const reply = { subject: "SPLICE.getState.response", message_id: data.message_id };
      source?.postMessage({ ...reply, state, isFinal: true }, "*");
    }
    if (data.subject !== "SPLICE.reportScoreAndState") return;
    state = data.state;
    const isSaved = commit({
      "cmi.suspend_data": JSON.stringify(state),
      "cmi.core.score.min": "0",
      "cmi.core.score.max": "100",
      "cmi.core.score.raw": String(Math.round(data.score * 10_000) / 100),
      "cmi.core.lesson_status": Object.values(state)[0]?.finished ? "completed" : "incomplete",
    });
    warn(
      isSaved
        ? ""
        : "The learning platform has not saved your last answer. Check your connection: the next answer saves both. Before you leave, save the hand-in.",
    );
  });

  addEventListener("pagehide", () => {
    const time = new Date(Math.min(Date.now() - began, 86_399_000)).toISOString().slice(11, 19);
    platform.LMSSetValue("cmi.core.session_time", time);
    platform.LMSFinish("");
  });
  // A seed has at most 100 bytes.
  const id = encodeURI(String(platform.LMSGetValue("cmi.core.student_id")).trim()).slice(-100);
  return Object.values(state)[0]?.seed ?? id;
}

function launch(paper: HTMLIFrameElement): void {
  const address = new URL(paper.dataset.address ?? "", location.href);
  const platform = platformAbove(window) ?? platformAbove(top?.opener as Window | null);
  if (platform && worked(platform.LMSInitialize(""))) {
    const seed = connect(platform, paper);
    if (seed && !address.searchParams.has("seed")) address.searchParams.set("seed", seed);
  } else {
    warn(
      "No learning platform has answered, so your score is not recorded. Open this from your course.",
    );
  }
  paper.src = address.href;
}

document.querySelectorAll("iframe").forEach(launch);
