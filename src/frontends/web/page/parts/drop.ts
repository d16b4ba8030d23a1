import { useLayoutEffect } from 'preact/hooks';

/** Anywhere in the window, since a browser would otherwise leave the page to open the file. */
export function useDroppedFile(take: ((file: File) => void) | undefined): void {
  useLayoutEffect(() => {
    const listening = new AbortController();
    function onDrag(event: DragEvent): void {
      if (!take || !event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      const [file] = event.dataTransfer.files;
      if (event.type === 'drop' && file) take(file);
    }
    for (const type of ['dragover', 'drop'] as const) addEventListener(type, onDrag, { signal: listening.signal });
    return () => {
      listening.abort();
    };
  }, [take]);
}
