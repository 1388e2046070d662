/** For each dimension, the index of a value. */
export type Combination = readonly number[];

/** Two values of different dimensions, as `[dimension, value]`. With one dimension, it is one value. */
export type Pair = readonly (readonly [dimension: number, value: number])[];

function keyOf(pair: Pair): string {
  return pair.toSorted(([left], [right]) => left - right).join(" ");
}

function pairsIn(row: Combination): Pair[] {
  const entries = [...row.entries()];
  if (entries.length < 2) return [entries];
  return entries.flatMap((first, index) => entries.slice(index + 1).map((second) => [first, second]));
}

export function allPairs(sizes: readonly number[]): Pair[] {
  const valuesOf = sizes.map((size, dimension) =>
    Array.from({ length: size }, (_, value) => [dimension, value] as const),
  );
  if (sizes.length < 2) return valuesOf[0]?.map((only) => [only]) ?? [[]];
  return valuesOf.flatMap((firsts, index) =>
    firsts.flatMap((first) =>
      valuesOf.slice(index + 1).flatMap((seconds) => seconds.map((second) => [first, second])),
    ),
  );
}

export function uncoveredBy(rows: readonly Combination[], sizes: readonly number[]): Pair[] {
  const covered = new Set(rows.flatMap(pairsIn).map(keyOf));
  return allPairs(sizes).filter((pair) => !covered.has(keyOf(pair)));
}

/** Rows that hold every pair. Each starts from a pair that is still open, and takes the values that close most. */
export function coverPairs(sizes: readonly number[], random: () => number): Combination[] {
  const shuffled = allPairs(sizes)
    .map((pair) => ({ pair, place: random() }))
    .sort((left, right) => left.place - right.place);
  const open = new Map(shuffled.map(({ pair }) => [keyOf(pair), pair]));
  const rows: Combination[] = [];
  for (const start of open.values()) {
    const chosen = new Map(start);
    for (const [dimension, size] of sizes.entries()) {
      if (chosen.has(dimension)) continue;
      const gains = Array.from({ length: size }, (_, value) => {
        const closed = [...chosen].filter((other) => open.has(keyOf([other, [dimension, value]])));
        // The random part, which is under 1, only breaks ties.
        return closed.length + random();
      });
      chosen.set(dimension, gains.indexOf(Math.max(...gains)));
    }
    const row = sizes.map((_, dimension) => chosen.get(dimension) ?? 0);
    for (const pair of pairsIn(row)) open.delete(keyOf(pair));
    rows.push(row);
  }
  return rows;
}

/** Every row that is not among `taken`, each once, in a random order. */
export function* otherRows(
  taken: readonly Combination[],
  sizes: readonly number[],
  random: () => number,
): Generator<Combination> {
  const seen = new Set(taken.map(String));
  const combinations = sizes.reduce((product, size) => product * size, 1);
  while (seen.size < combinations) {
    const row = sizes.map((size) => Math.floor(random() * size));
    if (seen.has(String(row))) continue;
    seen.add(String(row));
    yield row;
  }
}
