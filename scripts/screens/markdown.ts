// The part of Discord's Markdown that the bot writes, as HTML.

const INLINE =
  /\\([^\s\w]|_)|`([^`]+)`|\*\*((?:\\.|.)+?)\*\*|\|\|(.+?)\|\||\[(.+?)\]\(\S+?\)|<:(\w+):\d+>|<t:(\d+):R>|<(#|@&)\d+>|(\p{Extended_Pictographic}\ufe0f?)|[<&]/gu;
const ONLY_EMOJI = /^(\s*(<:\w+:\d+>|\p{Extended_Pictographic}\ufe0f?)){1,30}\s*$/u;
const LINE_KINDS = { '### ': 'heading', '-# ': 'aside', '- ': 'item' };
const UNITS = [
  ['day', 86_400],
  ['hour', 3600],
  ['minute', 60],
] as const;

export const escapeHtml = (text = ''): string => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');

function countdown(seconds: number): string {
  const [unit, size] = UNITS.find(([, length]) => Math.abs(seconds) >= length) ?? ['second', 1];
  return new Intl.RelativeTimeFormat('pt-BR').format(Math.round(seconds / size), unit);
}

function inline(text: string, now: number): string {
  return text.replace(INLINE, (whole: string, ...groups: (string | undefined)[]) => {
    const [escaped, code, bold, spoiler, link, tile, moment, mention, emoji] = groups;
    if (code) return `<code>${escapeHtml(code)}</code>`;
    if (bold) return `<b>${inline(bold, now)}</b>`;
    if (spoiler) return `<span class="spoiler"><span>${inline(spoiler, now)}</span></span>`;
    if (link) return `<a>${inline(link, now)}</a>`;
    if (tile) return `<i class="emoji tile-${tile}"></i>`;
    if (moment) return `<time>${countdown(Number(moment) - now / 1000)}</time>`;
    if (mention) return `<mark>${mention === '#' ? '#canal' : '@cargo'}</mark>`;
    return emoji ? `<i class="emoji"><span>${emoji}</span></i>` : escapeHtml(escaped ?? whole);
  });
}

function line(text: string, now: number): string {
  const [mark, kind] = Object.entries(LINE_KINDS).find(([start]) => text.startsWith(start)) ?? ['', ''];
  return `<p class="${kind}">${inline(text.slice(mark.length), now) || ' '}</p>`;
}

export function markdownHtml(markdown: string, now: number): string {
  const parts = markdown.split(/\n?```\n?/).map((part, index) => {
    if (index % 2 === 1) return `<pre>${escapeHtml(part)}</pre>`;
    if (part === '') return '';
    return part
      .split('\n')
      .map((text) => line(text, now))
      .join('');
  });
  return `<div class="${ONLY_EMOJI.test(markdown) ? 'huge' : ''}">${parts.join('')}</div>`;
}
