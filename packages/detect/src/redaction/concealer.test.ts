import { expect, test } from "vitest";
import { concealer } from "./concealer.ts";

const hiding = (value: string) => concealer(new Map([[value, "[SECRET_1]"]]));

test.each([
  ["end", "sk-qkzjwxwxzzA1b2C3d4E5f6", "sk-mnbvmnbvmnA1b2C3d4E5f6"],
  ["start", "sk-live-7788-qkzjwxwxzz", "sk-live-7788-mnbvmnbvmn"],
])("a value stays hidden after another run's, with the same %s, was taken out", (_part, value, other) => {
  const concealed = hiding(value)(hiding(other)(`The key is ${value}, it says.`));
  expect(concealed).toMatch(/^The key is (\[SECRET_1\])+, it says\.$/);
});
