import type { Inspected, Inspector } from "../../../wasm/src/inspector.ts";
import type { Budget } from "../../../wasm/src/run.ts";
import type { AnyRun } from "../run-worker.ts";

/** Budgets of work would take the runs to different steps, so they are turned into steps. */
const workInAStep = 16;

function stepsIn({ work = Infinity, steps = Infinity }: Budget): number {
  return Math.min(steps, Math.ceil(work / workInAStep));
}

/**
 * Several runs as one, which is over when all are. One that has ended waits at its last
 * step. The counts, the trace and the nodes are those of the first.
 */
export function inLockstep<R extends AnyRun, I extends Inspector>(
  first: Inspected<R, I>,
  rivals: readonly Inspected<R, I>[],
): Inspected<R, I> {
  if (rivals.length === 0) return first;
  const all = [first, ...rivals];
  const steps = (): number => Math.max(...all.map(({ run }) => run.progress().steps));
  const advanceTo = (step: number): void => {
    for (const { run } of all) run.advance({ steps: step - run.progress().steps });
  };
  return {
    run: {
      ...first.run,
      advance: (budget: Budget = {}) => advanceTo(steps() + stepsIn(budget)),
      stop: () => all.forEach(({ run }) => run.stop()),
      finished: () => all.every(({ run }) => run.finished()),
      progress: () => ({ ...first.run.progress(), steps: steps() }),
    },
    inspector: {
      ...first.inspector,
      furthest: () => ({
        ...first.inspector.furthest(),
        steps: Math.max(...all.map(({ inspector }) => inspector.furthest().steps)),
      }),
      moveTo: (step: number) => all.forEach(({ inspector }) => inspector.moveTo(step)),
      advanceToDeadEnd: (budget: Budget) => {
        const last = steps() + stepsIn(budget);
        const paused = first.inspector.advanceToDeadEnd({ steps: stepsIn(budget) });
        advanceTo(paused ? first.run.progress().steps : last);
        return paused;
      },
    },
  };
}
