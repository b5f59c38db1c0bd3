// An exported page holds its Program and its player deflated, in base 64. This unpacks both, and starts the player.

/** @param {string} id */
async function unpacked(id) {
  const packed = document.getElementById(id);
  if (!packed) throw new Error(`this page has no #${id}`);
  const binary = atob(packed.textContent ?? "");
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < binary.length; index++) bytes[index] = binary.charCodeAt(index);
  packed.remove();
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"))).text();
}

/** The page's policy has the hash of the player as it is unpacked, so no other text could be run this way. */
export async function start() {
  const program = document.getElementById("gamebook-program");
  if (!program) throw new Error("this page holds no book");
  if (typeof DecompressionStream === "undefined") {
    document.body.append(program.dataset["tooOld"] ?? "");
    throw new Error("this browser has no DecompressionStream");
  }
  const player = document.createElement("script");
  [program.textContent, player.textContent] = await Promise.all(["gamebook-packed", "gamebook-player"].map(unpacked));
  document.body.append(player);
}
