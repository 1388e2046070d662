export { hashCommand, hashModule, isModuleName, moduleLaunch, scriptFolders } from "./launch.ts";
export { type Launch, LineProcess, LONGEST_LINE } from "./line-process.ts";
export * from "./map-in-order.ts";
export { ProgramFailure } from "./program-failure.ts";
export * from "./second-thread.ts";
