import { deserialize, serialize } from "node:v8";
import { type Extent, Spool } from "../../../storing/spool.ts";

/** A value itself, or where it is on the disk. */
export type Kept<Value> = { readonly value: Value } | Extent;

/** Keeps values for later: in memory until it is told to spill, and from then on in a spool. */
export class Shelf {
  #spool: Spool | undefined;

  spill(): void {
    this.#spool ??= new Spool();
  }

  put<Value>(value: Value): Kept<Value> {
    return this.#spool?.add(serialize(value)) ?? { value };
  }

  take<Value>(kept: Kept<Value>): Value {
    return "value" in kept ? kept.value : deserialize(this.#spool?.read(kept) ?? Buffer.of());
  }

  close(): void {
    this.#spool?.close();
  }
}
