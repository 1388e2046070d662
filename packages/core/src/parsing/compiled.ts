import { z } from "zod";

/** The same schema, several times faster. It is compiled when it is first used, which many commands never do. */
export function compiled<Schema extends z.ZodType>(schema: Schema): z.ZodLazy<Schema> {
  return z.lazy(() => z.compile(schema));
}
