// Discord's Markdown, as far as the views use it, to text for a terminal.
import { styleText } from 'node:util';

type Style = Parameters<typeof styleText>[0];
export type Paint = (style: Style, text: string) => string;

const LETTER_STYLES: Readonly<Record<string, Style>> = {
  '🟩': ['black', 'bgGreen'],
  '🟨': ['black', 'bgYellow'],
  '⬛': ['white', 'bgGray'],
};

export function painter(colours: boolean): Paint {
  return (style, text) => (colours ? styleText(style, text, { validateStream: false }) : text);
}

function timeUntil(seconds: number): string {
  const left = seconds - Date.now() / 1000;
  const [unit, size] = (
    [
      ['day', 86_400],
      ['hour', 3600],
      ['minute', 60],
    ] as const
  ).find(([, length]) => Math.abs(left) >= 2 * length) ?? ['second', 1];
  return new Intl.RelativeTimeFormat('pt-BR').format(Math.round(left / size), unit);
}

function colourGuess(line: string, paint: Paint): string {
  return line.replace(/^([🟩🟨⬛]{4,}) (\p{L}+)$/u, (_line, squares: string, word: string) => {
    const styles = Array.from(squares, (square) => LETTER_STYLES[square] ?? 'reset');
    return `${squares} ${Array.from(word, (letter, place) => paint(styles[place] ?? 'reset', letter)).join('')}`;
  });
}

function renderInline(text: string, paint: Paint): string {
  const markup = /\\(.)|\*\*((?:\\.|[^*])+)\*\*|`([^`]+)`|<t:(\d+):R>|<(?:#|@&)([^>]+)>|\u200b/gu;
  return text.replace(
    markup,
    (_match, escaped?: string, bold?: string, code?: string, seconds?: string, name?: string) => {
      if (bold) return paint('bold', renderInline(bold, paint));
      if (code) return paint('cyan', code);
      return seconds ? timeUntil(Number(seconds)) : (escaped ?? name ?? '');
    },
  );
}

function renderLine(line: string, paint: Paint): string {
  if (line.startsWith('### ')) return paint(['bold', 'underline'], renderInline(line.slice(4), paint));
  if (line.startsWith('-# ')) return paint('dim', renderInline(line.slice(3), paint));
  return colourGuess(renderInline(line, paint), paint);
}

export function renderBlock(block: string, paint: Paint): string {
  let inCode = false;
  const rendered = block.split('\n').flatMap((line) => {
    if (line !== '```') return [inCode ? line : renderLine(line, paint)];
    inCode = !inCode;
    return [];
  });
  return rendered.join('\n');
}
