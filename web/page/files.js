// Files out of and into the page, through the browser's own dialogs.

/** Safari is still reading the address for a while after the click. */
const DOWNLOAD_LIFE_MS = 60_000;

/**
 * Hands a file to the browser's downloads, which ask where to put it if the player has set them to.
 * A page is never told of a download that was cancelled.
 * @param {string} name
 * @param {string} json
 */
export async function saveFile(name, json) {
  const link = document.createElement("a");
  link.download = name;
  link.href = URL.createObjectURL(new Blob([json], { type: "application/json" }));
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_LIFE_MS);
  return true;
}

/** Held here because Safari drops the choice if the input is collected while its dialog is open. */
const picker = Object.assign(document.createElement("input"), { type: "file" });

/**
 * Any file may be chosen: mail programs rename attachments, and the engine says what is wrong.
 * @returns {Promise<File | null>} `null` if the player cancelled.
 */
export function chooseFile() {
  return new Promise((resolve) => {
    picker.value = "";
    picker.onchange = () => resolve(picker.files?.[0] ?? null);
    picker.oncancel = () => resolve(null);
    picker.click();
  });
}

/**
 * Unlike `file.text()`, this heeds a byte-order mark of UTF-16.
 * @param {File} file
 * @returns {Promise<string>}
 */
export function readText(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file);
  });
}
