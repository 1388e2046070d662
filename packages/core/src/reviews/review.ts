import { z } from "zod";
import { isObject } from "../parsing/is-object.ts";
import { formatCount } from "../text/format-numbers.ts";

/** In characters. */
const DIFF_LIMIT = 5_000_000;
/** The longest comment that GitHub takes. */
const OUTPUT_LIMIT = 65_536;

const textOfAtMost = (limit: number) =>
  z.string().max(limit, `expected at most ${formatCount(limit)} characters`);

/** Reads fields under the names that GitHub and other tools give them, and `null` as absent. */
function withOtherNames<Schema extends z.ZodType>(names: Record<string, string>, schema: Schema) {
  return z.preprocess((value) => {
    if (!isObject(value)) return value;
    const given = Object.fromEntries(Object.entries(value).filter(([, member]) => member !== null));
    const renamed = Object.entries(names).flatMap(([other, own]) =>
      other in given ? [[own, given[other]]] : [],
    );
    return { ...Object.fromEntries(renamed), ...given };
  }, schema);
}

export const reviewPlaceSchema = z.object({
  file: z.string().optional().describe("Absent for a summary or an overview."),
  line: z
    .union(
      [
        z.int(),
        z
          .string()
          .regex(/^\d{1,9}$/)
          .transform(Number),
      ],
      "expected a line number",
    )
    .pipe(z.int())
    .optional()
    .describe("In the new file, or for a removed line, in the old one."),
  side: z.enum(["LEFT", "RIGHT"]).optional().describe("As on GitHub: LEFT is the old file."),
});

const reviewOutputSchema = withOtherNames(
  { body: "text", path: "file" },
  reviewPlaceSchema.extend({ text: textOfAtMost(OUTPUT_LIMIT) }),
);

const commitSchema = z.union([
  z.string(),
  z.object({ message: z.string() }).transform(({ message }) => message),
]);

const pullRequestSchema = withOtherNames(
  { body: "description", commitMessages: "commits", commit_messages: "commits" },
  z.object({
    title: z.string().default(""),
    description: z.string().default(""),
    commits: z.array(commitSchema).default([]).describe("The commit messages."),
    diff: textOfAtMost(DIFF_LIMIT).describe("A unified diff, as git diff prints it."),
  }),
);

export const reviewSchema = withOtherNames(
  { comments: "outputs" },
  z.object({ pr: pullRequestSchema, outputs: z.array(reviewOutputSchema).default([]) }),
);

/** A pull request, and what a reviewer said of it. */
export type Review = z.infer<typeof reviewSchema>;
export type PullRequest = Review["pr"];
/** A comment, a summary or an overview. */
export type ReviewOutput = z.infer<typeof reviewOutputSchema>;
export type ReviewPlace = z.infer<typeof reviewPlaceSchema>;

/** As in `src/cart.ts:12`. Empty for a summary. */
export function formatPlace({ file, line }: ReviewPlace): string {
  return [file, line].filter((part) => part !== undefined).join(":");
}
