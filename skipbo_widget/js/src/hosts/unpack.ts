/** Undoes export/packing.py. */

/** With no Blob on the way: Safari's engine cannot read one in a worker that comes from a data: address. */
export function inflate(text: string, type = ""): Response {
  const letters = atob(text);
  const bytes = new Uint8Array(letters.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = letters.charCodeAt(index);
  const stream = new Response(bytes).body?.pipeThrough(new DecompressionStream("gzip"));
  return new Response(stream, { headers: { "content-type": type } });
}

export const unpack = (text: string): Promise<unknown> => inflate(text).json();
