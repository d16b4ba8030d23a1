import { spansOf, type Span, type Text } from '../../screen/text.js';

const ZERO_WIDTH_SPACE = '\u200b';
/** Formatting anywhere, what makes a link or an emoji code, and what starts a list. */
const SPECIAL = /[\\*_~`|<>[\]#]|[:/](?=\S)|(?<=^ ?)[-+](?= |$)|(?<=^ ?\d+)\./g;

/** Makes text show as it is: never as Markdown, a link, a mention or an emoji code. */
function escape(text: string): string {
  return text.replace(/\s+/g, ' ').replace(SPECIAL, '\\$&').replaceAll('@', `@${ZERO_WIDTH_SPACE}`);
}

/** Nothing can be escaped in code, so what would end it gives way. */
const withoutBackticks = (text: string): string => text.replaceAll('`', "'");

function spanMarkdown(span: Span): string {
  if (typeof span === 'string') return escape(span);
  switch (span.type) {
    case 'strong':
      return `**${markdown(span.text)}**`;
    case 'code':
      return `\`${withoutBackticks(span.text)}\``;
    case 'command':
      return `\`/${span.name}\``;
    case 'editor':
      return 'um editor';
    case 'link':
      return `[${escape(span.text)}](${span.url})`;
    case 'moment':
      return `<t:${Math.floor(span.epochMs / 1000)}:R>`;
    case 'channel':
      return `<#${span.id}>`;
    case 'role':
      return `<@&${span.id}>`;
  }
}

export function markdown(text: Text): string {
  return spansOf(text).map(spanMarkdown).join('');
}

export function codeBlock(lines: readonly string[]): string {
  return ['```', ...lines.map(withoutBackticks), '```'].join('\n');
}
