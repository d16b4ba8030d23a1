// A payload as HTML that looks like Discord on a phone. It is a likeness: nothing here was measured on Discord itself.
import { readFileSync } from 'node:fs';
import { unzipSync } from 'fflate';
import { TILES_FILE } from '../../src/frontends/discord/tiles.js';
import { packageFile } from '../../src/runtime/package.js';
import { type Component, TYPE } from '../../test/support/discord/limits.js';
import type { Screen } from './collect.js';
import { escapeHtml, markdownHtml } from './markdown.js';

export type Theme = 'dark' | 'light';

interface Part extends Component {
  readonly accent_color?: number;
  readonly placeholder?: string;
  readonly accessory?: Part;
  readonly divider?: boolean;
}

const LAYOUT = { section: 9, separator: 14, container: 17 };
const PARAGRAPH_INPUT = 2;

function partHtml(part: Part, now: number): string {
  const inner = (...parts: (Part | undefined)[]): string =>
    parts.map((one) => (one ? partHtml(one, now) : '')).join('');
  const children = inner(...(part.components ?? []));
  switch (part.type) {
    case LAYOUT.container:
      return `<div class="container" style="border-left-color: #${part.accent_color?.toString(16).padStart(6, '0') ?? ''}">${children}</div>`;
    case LAYOUT.section:
      return `<div class="section"><div>${children}</div>${inner(part.accessory)}</div>`;
    case LAYOUT.separator:
      return `<hr class="${part.divider === false ? 'blank' : ''}">`;
    case TYPE.row:
      return `<div class="row">${children}</div>`;
    case TYPE.text:
      return markdownHtml(part.content ?? '', now);
    case TYPE.button:
      return `<span class="button style-${part.style ?? 0} ${part.disabled ? 'disabled' : ''}">${escapeHtml(part.label)}</span>`;
    case TYPE.file:
      return `<div class="field"><a>${escapeHtml(part.file?.url.replace('attachment://', ''))}</a></div>`;
    case TYPE.label:
      return `<div><b>${escapeHtml(part.label)}</b><p class="aside">${escapeHtml(part.description)}</p>${inner(part.component)}</div>`;
    case TYPE.input:
      return `<div class="field ${part.style === PARAGRAPH_INPUT ? 'tall' : ''}">${escapeHtml(part.value)}</div>`;
    // Every other kind is a select.
    default:
      return `<div class="field select">${escapeHtml(part.options?.find((option) => option.default)?.label ?? part.placeholder)}</div>`;
  }
}

function phoneHtml({ name, body, isPrivate, at }: Screen, theme: Theme): string {
  const parts =
    markdownHtml(body.content ?? '', at) + (body.components ?? []).map((part) => partHtml(part, at)).join('');
  const drawn = body.title
    ? `<div class="form"><p class="heading">${escapeHtml(body.title)}</p>${parts}<span class="button style-1">Enviar</span></div>`
    : `<div class="message"><span class="avatar">V</span><div><p><b>Verbete</b> <small>APP</small></p>${parts}
       ${isPrivate ? '<p class="aside">Só você pode ver esta mensagem</p>' : ''}</div></div>`;
  return `<figure class="${theme}"><figcaption>${escapeHtml(name)}</figcaption>${drawn}</figure>`;
}

const tileStyles = Object.entries(unzipSync(readFileSync(packageFile(TILES_FILE)))).map(
  ([file, png]) =>
    `.tile-${file.replace('.png', '')} { background-image: url(data:image/png;base64,${Buffer.from(png).toString('base64')}) }`,
);

export function sheetHtml(screens: readonly Screen[], theme: Theme, columns: number): string {
  const styles = readFileSync(new URL('phone.css', import.meta.url), 'utf8') + tileStyles.join('\n');
  const phones = screens.map((screen) => phoneHtml(screen, theme)).join('');
  return `<!doctype html><style>${styles}</style><main class="${theme}" style="columns: ${columns}; width: ${columns * 390}px">${phones}</main>`;
}
