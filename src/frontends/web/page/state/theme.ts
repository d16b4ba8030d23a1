import { effect, signal } from '@preact/signals';

const THEME = 'tema';
const system = matchMedia('(prefers-color-scheme: dark)');

const preferred = (): boolean => (localStorage.getItem(THEME) ?? (system.matches ? 'dark' : 'light')) === 'dark';

export const isDark = signal(preferred());

/** Choosing what the system has goes back to following it. */
export function switchTheme(): void {
  isDark.value = !isDark.value;
  if (isDark.value === system.matches) localStorage.removeItem(THEME);
  else localStorage.setItem(THEME, isDark.value ? 'dark' : 'light');
}

system.addEventListener('change', () => {
  isDark.value = preferred();
});
effect(() => {
  document.documentElement.dataset.theme = isDark.value ? 'dark' : 'light';
});
