import { BaseSequencer, type TestSpecification } from "vitest/node";

/** Files that drive a browser, start many processes or try many inputs. */
const SLOW = /browser|docs|action|propert|kills|concurrency|example|target|own-|attachments|damage/;

/** A slow file that starts last leaves the other cores idle, and a fresh clone has no timings to go by. */
export class SlowTestsFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const rank = ({ moduleId }: TestSpecification) =>
      SLOW.test(moduleId.replace(this.ctx.config.root, "")) ? 0 : 1;
    return (await super.sort(files)).toSorted((left, right) => rank(left) - rank(right));
  }
}
