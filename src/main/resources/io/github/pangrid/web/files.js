// A dropped file as text, or the reason why it holds no puzzle.

const MOST_BYTES = 8 << 20;
const LINK_INSTEAD = "Paste the puzzle’s link, or add a file that its tool has saved.";

/** Gives `{ name, text }`, or else `{ error, advice }`. */
export async function textOfFile(file) {
  const refusal = (fault, advice) => ({ error: `“${file.name}” ${fault}`, advice });
  const picture = refusal("is a picture, and pangrid cannot read a puzzle from one", LINK_INSTEAD);
  if (/^image\/|^application\/pdf$/.test(file.type)) return picture;
  if (file.size > MOST_BYTES) return refusal("is larger than 8 MiB", "Split it into smaller files.");
  let text;
  try {
    text = decoded(new Uint8Array(await file.arrayBuffer()));
  } catch {
    return refusal("cannot be opened", "If it is a folder, drop the files that are in it.");
  }
  if (/^(.PNG|GIF8|%PDF-|ÿØÿ|RIFF)/.test(text)) return picture;
  if (text.includes("\0")) {
    return refusal("is no text file", "Save a spreadsheet as CSV or a document as plain text, or unpack a zip.");
  }
  return text.trim() ? { name: file.name, text } : refusal("is empty", "Save it again, or paste the puzzle’s link.");
}

function encodingOf([first, second]) {
  if ((first === 0xff && second === 0xfe) || second === 0) return "utf-16le";
  return first === 0xfe && second === 0xff ? "utf-16be" : "utf-8";
}

/** Spreadsheets and Notepad save UTF-16 and Windows-1252 too. */
function decoded(bytes) {
  try {
    return new TextDecoder(encodingOf(bytes), { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("windows-1252").decode(bytes);
  }
}
