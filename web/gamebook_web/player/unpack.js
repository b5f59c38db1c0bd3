// An exported page holds its Program deflated, in base 64. This runs before the reader does.

/**
 * Put the Program's JSON into the element where the reader looks for it.
 * @returns {Promise<void>}
 */
export async function unpackProgram() {
  const packed = document.getElementById("gamebook-packed");
  const program = document.getElementById("gamebook-program");
  if (!packed || !program) throw new Error("this page holds no book");
  if (typeof DecompressionStream === "undefined") {
    document.body.append(program.dataset["tooOld"] ?? "");
    throw new Error("this browser has no DecompressionStream");
  }
  const binary = atob(packed.textContent ?? "");
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < binary.length; index++) bytes[index] = binary.charCodeAt(index);
  const inflated = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
  program.textContent = await new Response(inflated).text();
  packed.remove();
}
