/** Long enough for the browser to have started the download. */
const KEPT_MS = 60_000;

export function saveAs(name: string, contents: Blob): void {
  const href = URL.createObjectURL(contents);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => {
    URL.revokeObjectURL(href);
  }, KEPT_MS);
}

export function download({ name, base64 }: { name: string; base64: string }): void {
  saveAs(name, new Blob([Uint8Array.from(atob(base64), (character) => character.charCodeAt(0))]));
}
