export { type ConvertOptions, convert, convertOptionsSchema } from "./convert.ts";
export { type ConvertJsonOptions, convertJson } from "./convert-json.ts";
export {
  type CaseReading,
  type ConvertPathsOptions,
  convertPaths,
  type ReadingFacts,
} from "./convert-paths.ts";
export { type Fetched, type FetchOptions, fetchedSchema, fetchRuns } from "./fetching/fetch-runs.ts";
export { fetchedName } from "./fetching/fetched-name.ts";
export { readUpstreamPins, type UpstreamPin } from "./fetching/upstream-pins.ts";
export { splitFiles } from "./formats/dataset/files.ts";
export { unpackEvalLog } from "./formats/inspect/index.ts";
export { decodeOtlp, type OtlpDocument } from "./formats/otlp-protobuf/decode-otlp.ts";
export { parseRecorded } from "./json/parse-exact.ts";
export { readLiveSpans } from "./live/read-live-spans.ts";
export { readReply } from "./live/read-reply.ts";
export { Malformed } from "./malformed.ts";
export { type ReadingOptions, readingOptionsSchema } from "./reading/options.ts";
export { sensitivityOf } from "./reading/sensitivity-of.ts";
export { type Conversion, conversionSchema } from "./storing/summary.ts";
