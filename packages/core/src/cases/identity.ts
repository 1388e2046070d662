import { hashOf } from "../hash.ts";
import type { Case, Split } from "./case.ts";

export type Pins = Readonly<Record<string, Split>>;

/** A case's id is an origin, a dash, and this many digits of a hash. */
export const ID_DIGITS = 12;

/** Annotators see ids, so a planted case's id starts as its parent's does. */
export function caseIdOf(subject: Pick<Case, "origin" | "agent" | "task" | "trial" | "parent">): string {
  const { origin, agent, task, trial, parent } = subject;
  return `${originInId(parent) ?? origin}-${hashOf([origin, agent, task, trial], ID_DIGITS)}`;
}

/** The origin that an id starts with. */
export function originInId(id: string | undefined): string | undefined {
  return id?.slice(0, id.lastIndexOf("-"));
}

export function pinnedSplit(family: string, pins: Pins): Split | undefined {
  return Object.hasOwn(pins, family) ? pins[family] : undefined;
}

/** Each family gets a position from 0 to 1. These are where the first two splits end. */
const DEV_END = 0.6;
const VALIDATION_END = 0.8;

/** 60/20/20 by a hash of the family alone, so that adding cases moves none. */
export function splitOf(family: string, pins: Pins = {}): Split {
  const pinned = pinnedSplit(family, pins);
  if (pinned !== undefined) return pinned;
  const position = Number.parseInt(hashOf(family, 8), 16) / 2 ** 32;
  if (position < DEV_END) return "dev";
  return position < VALIDATION_END ? "validation" : "heldout";
}
