import { oneLine } from "@casebook/core/text";
import { Fragment } from "preact";
import type { OriginRow } from "../gate/comparison.ts";
import { NO_FAULT } from "../pairing/side.ts";
import { ConfusionMatrix, type MatrixProps } from "./confusion-matrix.tsx";

/** For each origin and check, the baseline's confusion matrix beside the candidate's. Regressed rows come first, and unchanged ones last. */
export function GraderMatrices({ rows }: { rows: readonly OriginRow[] }) {
  const rank = ({ status, moves }: OriginRow) => {
    if (status === "regressed") return 0;
    return isUnchanged(moves) ? 2 : 1;
  };
  return rows
    .toSorted((left, right) => rank(left) - rank(right))
    .map(({ origin, check, moves, confusion: { before, after } }, index) => (
      <Fragment key={index}>
        <h4>{oneLine(`${origin} · ${check}`)}</h4>
        <div class="matrices">
          {isUnchanged(moves) ? (
            <ConfusionMatrix confusion={before} caption="The same in both" />
          ) : (
            <>
              <ConfusionMatrix confusion={before} caption="Baseline" beside={after} />
              <ConfusionMatrix confusion={after} caption="Candidate" beside={before} />
            </>
          )}
        </div>
      </Fragment>
    ));
}

function isUnchanged(moves: OriginRow["moves"]): boolean {
  return moves.every(({ expected, predicted }) => expected === predicted);
}

/** An agent has no label to be confused about, so its matrices show how each task's outcome moved. */
export function AgentMatrices({ rows }: { rows: readonly OriginRow[] }) {
  const toneOf: MatrixProps["toneOf"] = (before, after) => {
    if (after === before) return "same";
    return after === NO_FAULT ? "hit" : "miss";
  };
  return (
    <div class="matrices">
      {rows.map(({ origin, check, moves }, index) => (
        <ConfusionMatrix
          key={index}
          confusion={moves}
          caption={`${origin} · ${check}`}
          corner={"baseline \\ candidate"}
          toneOf={toneOf}
        />
      ))}
    </div>
  );
}
