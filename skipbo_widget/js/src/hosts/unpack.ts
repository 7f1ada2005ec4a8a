/** Undoes export/packing.py. */

const SHORTEST_SHARED_TEXT = 5;

export function inflate(text: string, type = ""): Promise<Blob> {
  const letters = atob(text);
  const bytes = new Uint8Array(letters.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = letters.charCodeAt(index);
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Response(stream, { headers: { "content-type": type } }).blob();
}

/** Equal parts of the result are one object, so nothing in it may be changed. */
export async function unpack(text: string): Promise<unknown> {
  const shared: unknown[] = [];
  const share = (value: unknown) => shared[shared.push(value) - 1];
  const read = (value: unknown): unknown => {
    if (typeof value === "number") return value < 0 ? shared[-value - 1] : value;
    if (typeof value === "string") return value.length < SHORTEST_SHARED_TEXT ? value : share(value);
    if (Array.isArray(value)) return share(value.map(read));
    if (value === null || typeof value !== "object") return value;
    return share(Object.fromEntries(Object.entries(value).map(([name, item]) => [name, read(item)])));
  };
  return read(JSON.parse(await (await inflate(text)).text()));
}
