import { basename } from "node:path";
import { hashOf, isObject, listed } from "@casebook/core";
import { z } from "zod";
import { ALLOW, type Control, failure, type Mode, type Question, type Snapshot } from "../control.ts";
import type { Loading } from "../controls/load-controls.ts";
import { type BoundPoint, bindPoints } from "./bind-points.ts";
import { type AcsAnswer, evaluatePoint } from "./evaluate-point.ts";
import { RuntimeError } from "./paths.ts";
import { readManifest } from "./read-manifest.ts";
import { type Shaped, snapshotsFor } from "./snapshots.ts";

const namedSchema = z.object({ name: z.string().min(1) });

/** Runs an Agent Control Specification manifest. */
export async function acsControl(path: string, loading: Loading): Promise<Control> {
  const manifest = await readManifest(path);
  const points = await bindPoints(path, manifest, loading);
  const runtime = { manifest, annotators: loading.annotators };

  /** Without an annotation that the policy reads, a live guard denies, and a replay shows the rest as unchecked. */
  async function decide(question: Question, callId: string, mode: Mode): Promise<AcsAnswer> {
    const bound = points.get(question.point);
    if (bound === undefined) return ALLOW;
    if (bound.lacking.length === 0) return evaluate(question, callId, bound);
    const reason = `The policy lacks the annotation of ${listed(bound.lacking)}.`;
    if (mode === "live") return { decision: "deny", code: "runtime_error:annotation_failed", reason };
    const answer = await evaluate(question, callId, bound);
    return { ...answer, reason: answer.reason ?? reason, isDoubt: true };
  }

  async function evaluate(question: Question, callId: string, bound: BoundPoint): Promise<AcsAnswer> {
    const answerTo = (shaped: Shaped) =>
      evaluatePoint(question.point, bound, shaped, runtime).catch(asFailure);
    let kept: AcsAnswer | undefined;
    for (const shaped of snapshotsFor(question, callId, bound)) {
      const answer: AcsAnswer = await answerTo(shaped);
      if (answer.decision !== "allow") {
        const isWrongShape =
          shaped.blank !== undefined && (await answerTo(shaped.blank)).decision !== "allow";
        if (isWrongShape) continue;
        if (answer.error === undefined) return answer;
      }
      // A path that one shape lacks is no failure if the other has it.
      const replacesMissingPath = kept !== undefined && lacksPath(kept) && !shaped.blank;
      const isRealFailure = answer.error !== undefined && !lacksPath(answer);
      if (kept === undefined || replacesMissingPath || isRealFailure) kept = answer;
    }
    return kept ?? ALLOW;
  }

  return {
    name: `acs:${namedSchema.safeParse(manifest.metadata).data?.name ?? basename(path)}`,
    version: hashOf([[...points], manifest.tools], 12),
    points: [...points.keys()],
    start(_start, mode) {
      // The guard cannot tell which data an action rests on, so each carries the labels of all that went before.
      const labels = new Set<string>();
      const pending = new Map<number, string[]>();
      return {
        async ask(question, { position }) {
          const answer = await decide(
            { ...question, snapshot: withLabels(question.snapshot, labels) },
            position.item,
            mode,
          );
          if (answer.labels?.length)
            pending.set(position.step, [...(pending.get(position.step) ?? []), ...answer.labels]);
          const { labels: _labels, ...given } = answer;
          return given;
        },
        remember({ position }) {
          for (const label of pending.get(position.step) ?? []) labels.add(label);
          pending.delete(position.step);
        },
      };
    },
  };
}

function asFailure(error: unknown): AcsAnswer {
  if (error instanceof RuntimeError) return failure(error.code, error.message);
  throw error;
}

function lacksPath({ code, error }: AcsAnswer): boolean {
  return error !== undefined && code?.startsWith("runtime_error:path_") === true;
}

function withLabels(snapshot: Snapshot, labels: ReadonlySet<string>): Snapshot {
  if (labels.size === 0) return snapshot;
  const ifc = isObject(snapshot.ifc) ? snapshot.ifc : {};
  const given = [ifc.source_labels ?? []].flat();
  return { ...snapshot, ifc: { ...ifc, source_labels: [...new Set([...given, ...labels])] } };
}
