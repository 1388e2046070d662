import { describe } from "vitest";
import { builtPages } from "../testing/built-pages.ts";
import { describeInChromium } from "../testing/describe-in-chromium.ts";
import { browsingTests } from "./browsing.ts";
import { changingLabelsTests } from "./changing-labels.ts";
import { claimsTests } from "./claims.ts";
import { comparingTests } from "./comparing.ts";
import { htmlReportTests } from "./html-report.ts";
import { labellingTests } from "./labelling.ts";
import { linksTests } from "./links.ts";
import { reportTests } from "./reports.ts";
import { settlingTests } from "./settling.ts";

// One file runs them all, so that they share one browser.
describeInChromium("the workbench", (open) => {
  const rig = { open, built: builtPages() };
  describe("labelling", () => labellingTests(rig));
  describe("changing labels", () => changingLabelsTests(rig));
  describe("claims", () => claimsTests(rig));
  describe("settling", () => settlingTests(rig));
  describe("browsing", () => browsingTests(rig));
  describe("reports", () => reportTests(rig));
  describe("comparing", () => comparingTests(rig));
  describe("the HTML report", () => htmlReportTests(rig));
  describe("links", () => linksTests(rig));
});
