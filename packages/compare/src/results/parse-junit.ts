import { CasebookError, ERROR, messageOf, parseValue, UNCHECKED } from "@casebook/core";
import { XMLParser, XMLValidator } from "fast-xml-parser";
import { z } from "zod";
import type { TestRecord } from "./fit-repeats.ts";
import type { TestOutcome } from "./outcome.ts";

const NO_SUITE = "(no suite)";
const CLOSING_TIMESTAMP = /-\d{14}$/;
const ABSOLUTE_PATH = /^([A-Z]:)?[\\/]/i;

/** What a test's child elements say. The first that is present decides. Maven writes those of reruns. */
const BY_ELEMENT: readonly (readonly [string, TestOutcome])[] = [
  ["error", ERROR],
  ["failure", "failure"],
  ["skipped", UNCHECKED],
  ["rerunError", "flaky"],
  ["rerunFailure", "flaky"],
  ["flakyError", "flaky"],
  ["flakyFailure", "flaky"],
];

/** GoogleTest, CTest and others also say it in the attribute `status` or `result`. */
const BY_STATUS: readonly (readonly [RegExp, TestOutcome])[] = [
  [/^(error(ed)?|broken|timeout|timedout|aborted|interrupted|cancell?ed)$/i, ERROR],
  [/^fail(ed|ure)?$/i, "failure"],
  [/^(not_?run|skip(ped)?|disabled|suppressed|ignored|pending|todo|untested|undefined)$/i, UNCHECKED],
];

/** The tests that Go, Maven, Gradle, Mocha and Jest make up, to report a failure outside the real ones. */
const STAND_IN =
  /(^| )(TestMain|\(no name\)|initializationError|executionError|classMethod)$|"(before|after) (all|each)" hook|Test (suite failed to run|execution failure)/;

const elementSchema = z.looseObject({
  attributes: z.record(z.string(), z.string()).default({}),
  get testsuites() {
    return childrenSchema();
  },
  get testsuite() {
    return childrenSchema();
  },
  get testcase() {
    return childrenSchema();
  },
});
interface Element {
  readonly attributes: Record<string, string>;
  readonly testsuites?: Element[] | undefined;
  readonly testsuite?: Element[] | undefined;
  readonly testcase?: Element[] | undefined;
}

/** The parser gives an element with no attribute and no child as its text. */
function childrenSchema(): z.ZodType<Element[] | undefined> {
  return z.array(z.preprocess((value) => (typeof value === "string" ? {} : value), elementSchema)).optional();
}

const parser = new XMLParser({
  ignoreAttributes: false,
  attributeNamePrefix: "",
  attributesGroupName: "attributes",
  removeNSPrefix: true,
  parseTagValue: false,
  // This also turns on character references, such as &#233;.
  htmlEntities: true,
  isArray: (name, _path, _isLeaf, isAttribute) => !isAttribute && /^test(suites?|case)$/.test(name),
});

/** Every `testcase` of a file. Undefined if it is XML of another kind. */
export function parseJunit(text: string, path: string): TestRecord[] | undefined {
  const root: Element = parseValue(parseXml(text.trimStart(), path), elementSchema, path);
  if (root.testsuites === undefined && root.testsuite === undefined) return undefined;
  return testsIn(root, []);
}

function parseXml(text: string, path: string): unknown {
  const refusal = (reason: string) =>
    new CasebookError("malformed_file", `${path} is cut off, or is not valid XML.`, { problems: [reason] });
  const verdict = XMLValidator.validate(text);
  if (verdict !== true)
    throw refusal(`line ${verdict.err.line}: ${verdict.err.msg.replace(/\s+/g, " ").slice(0, 200)}`);
  try {
    return parser.parse(text);
  } catch (error) {
    throw refusal(messageOf(error));
  }
}

function testsIn(element: Element, suites: readonly string[]): TestRecord[] {
  return [
    ...(element.testcase ?? []).flatMap((test) => [recordOf(test, suites), ...testsIn(test, suites)]),
    ...(element.testsuites ?? []).flatMap((group) => withSuiteFailure(group, testsIn(group, suites))),
    ...(element.testsuite ?? []).flatMap((suite) =>
      withSuiteFailure(
        suite,
        testsIn(suite, [...suites.filter(isPortable), suiteName(suite)].filter(Boolean)),
      ),
    ),
  ];
}

/** Python's xmlrunner ends each suite's name in the time of the run. */
function suiteName({ attributes: { name = "" } }: Element): string {
  return name.replace(CLOSING_TIMESTAMP, "");
}

/** An absolute path, which PHPUnit gives as its outer suite's name, differs from one computer to the next. */
function isPortable(name: string): boolean {
  return !ABSOLUTE_PATH.test(name);
}

function recordOf(test: Element, suites: readonly string[]): TestRecord {
  const { name = "", file = "", status = "", result = "" } = test.attributes;
  const classname = test.attributes.classname || (isPortable(file) ? file : "");
  const origin = suites.join(" / ") || NO_SUITE;
  const addsNothing =
    classname === origin || name === "" || name.startsWith(classname) || name.endsWith(classname);
  return {
    origin,
    name: (addsNothing ? name : `${classname} ${name}`).trim() || "(no name)",
    tags: classname ? { classname } : undefined,
    outcome:
      BY_ELEMENT.find(([element]) => element in test)?.[1] ??
      BY_STATUS.find(([pattern]) => pattern.test(status) || pattern.test(result))?.[1] ??
      "success",
  };
}

/** A suite that failed outside its tests, as in a teardown, leaves none of them a pass. */
function withSuiteFailure(suite: Element, records: TestRecord[]): TestRecord[] {
  const hasFailed = ({ outcome }: TestRecord) => outcome !== "success" && outcome !== UNCHECKED;
  // A stand-in would be a new test, and those are not gated. It belongs to the innermost suite alone.
  const tests = suite.testcase
    ? records.filter((record) => !(hasFailed(record) && STAND_IN.test(record.name)))
    : records;
  const { failures, errors } = suite.attributes;
  const isUnexplained = (Number(failures) > 0 || Number(errors) > 0) && !records.some(hasFailed);
  const failedOutside =
    "error" in suite || "failure" in suite || isUnexplained || tests.length < records.length;
  if (!failedOutside || !tests.some(({ outcome }) => outcome === "success")) return records;
  return tests.map((test) => (test.outcome === "success" ? { ...test, outcome: ERROR } : test));
}
