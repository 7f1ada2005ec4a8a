/** Undoes export/packing.py. */

const SHORTEST_SHARED_TEXT = 5;

/** With no Blob on the way: Safari's engine cannot read one in a worker that comes from a data: address. */
export function inflate(text: string, type = ""): Response {
  const letters = atob(text);
  const bytes = new Uint8Array(letters.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = letters.charCodeAt(index);
  const stream = new Response(bytes).body?.pipeThrough(new DecompressionStream("gzip"));
  return new Response(stream, { headers: { "content-type": type } });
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
  return read(JSON.parse(await inflate(text).text()));
}
