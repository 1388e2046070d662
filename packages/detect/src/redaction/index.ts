export { concealName, concealNumbers } from "./conceal-name.ts";
export { type KnownValues, knownValuesOf, knownValuesSchema, replaceKnownValues } from "./known-values.ts";
export { LogConcealer } from "./log-concealer.ts";
export {
  type Redaction,
  type RedactionOptions,
  redactionOf,
  rememberRedaction,
  type Sensitivity,
} from "./originals.ts";
export { type Redactions, redact, redactionsSchema, redactText } from "./redact.ts";
