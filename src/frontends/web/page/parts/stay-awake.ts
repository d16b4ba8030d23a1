import { useEffect } from 'preact/hooks';

/** Keeps a projector from going dark while nobody touches it, where the browser can. */
export function useStayAwake(): void {
  useEffect(() => {
    let lock: Promise<{ release: () => Promise<void> } | undefined> | undefined;
    // A lock ends whenever the tab is hidden.
    function ask(): void {
      if (!('wakeLock' in navigator) || document.hidden) return;
      // eslint-disable-next-line verbete/supported-by-browsers -- checked on the line above
      lock = navigator.wakeLock.request('screen').catch(() => undefined);
    }
    ask();
    document.addEventListener('visibilitychange', ask);
    return () => {
      document.removeEventListener('visibilitychange', ask);
      void lock?.then((held) => held?.release());
    };
  }, []);
}
