import { effect, signal } from '@preact/signals';
import { recall, remember } from './storage.js';

const THEME = 'tema';
const system = matchMedia('(prefers-color-scheme: dark)');

const preferred = (): boolean => (recall(THEME, 'localStorage') ?? system.matches) === true;

export const isDark = signal(preferred());

/** Choosing what the system has goes back to following it. */
export function switchTheme(): void {
  isDark.value = !isDark.value;
  remember(THEME, isDark.value === system.matches ? undefined : isDark.value, 'localStorage');
}

system.addEventListener('change', () => {
  isDark.value = preferred();
});
effect(() => {
  document.documentElement.dataset.theme = isDark.value ? 'dark' : 'light';
});
