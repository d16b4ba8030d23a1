import { useSignalEffect } from '@preact/signals';
import { useLayoutEffect } from 'preact/hooks';
import { isVisible } from '../state/stream.js';

/** Listens on the whole document for as long as the component is shown. */
export function useListener<Type extends keyof DocumentEventMap>(
  type: Type,
  listener: (event: DocumentEventMap[Type]) => void,
): void {
  useLayoutEffect(() => {
    document.addEventListener(type, listener);
    return () => {
      document.removeEventListener(type, listener);
    };
  });
}

/** Takes a file dropped anywhere, since a browser would otherwise leave the page to open it. */
export function useDroppedFile(take: ((file: File) => void) | undefined): void {
  function onDrag(event: DragEvent): void {
    if (!take || !event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    const [file] = event.dataTransfer.files;
    if (event.type === 'drop' && file) take(file);
  }
  useListener('dragover', onDrag);
  useListener('drop', onDrag);
}

/** Keeps a projector from going dark while nobody touches it, where the browser can. */
export function useStayAwake(): void {
  useSignalEffect(() => {
    // The browser ends a lock whenever the tab is hidden, so a new one is needed each time it comes back.
    if (!isVisible.value || !('wakeLock' in navigator)) return undefined;
    // eslint-disable-next-line verbete/supported-by-browsers -- checked on the line above
    const lock: Promise<{ release: () => unknown }> = navigator.wakeLock.request('screen');
    const held = lock.catch(() => undefined);
    return () => void held.then((granted) => granted?.release());
  });
}
