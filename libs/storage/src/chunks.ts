/** Keeps a statement well within both engines' limits on parameters, and its work short. */
const MAX_ROWS = 500;
const MAX_SIZE = 8 * 2 ** 20;

/** Cuts a list into parts that each suit one statement. `sizeOf` is for items that differ in size. */
export async function* inChunks<Item>(
  items: AsyncIterable<Item> | Iterable<Item>,
  sizeOf: (item: Item) => number = () => 0,
  maxSize: number = MAX_SIZE,
): AsyncGenerator<Item[]> {
  let chunk: Item[] = [];
  let size = 0;
  for await (const item of items) {
    size += sizeOf(item);
    if (chunk.push(item) < MAX_ROWS && size < maxSize) continue;
    yield chunk;
    chunk = [];
    size = 0;
  }
  if (chunk.length > 0) yield chunk;
}
