import type { VNode } from 'preact';

const ICONS = {
  home: 'M4 11 12 4l8 7M6 10v10h4.5v-5h3v5H18V10',
  theme: 'M12 4a8 8 0 1 0 0 16 8 8 0 0 0 0-16v16M12 8h6.5M12 12h8M12 16h6.5',
  options: 'M4 7h9m4 0h3M4 17h3m4 0h9M15 4v6M9 14v6',
  flag: 'M6 21V4m0 1h12l-3 4 3 4H6',
  erase: 'M9 5h12v14H9l-6-7zM12 9l6 6m0-6-6 6',
  close: 'M6 6l12 12m0-12L6 18',
  download: 'M12 4v11m-5-4 5 5 5-5M5 20h14',
};

export function Icon({ name }: { name: keyof typeof ICONS }): VNode {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={ICONS[name]} />
    </svg>
  );
}

/** Four rows of four quarter-round tiles: a letter for each one's colour, and a dot for none. */
const MOSAICS: Readonly<Record<string, string>> = {
  palavra: 'apaa' + 'pcap' + 'ccac' + 'cccc',
  dueto: 'apba' + 'pcbp' + 'ccbb' + 'ccbb',
  quarteto: 'ccpp' + 'ccpp' + 'bbrr' + 'bbrr',
  forca: 'bbb.' + 'b.r.' + 'b.p.' + 'bb..',
  destaque: 'aaaa' + 'appa' + 'appa' + 'aaaa',
  disputa: '.pp.' + '.pp.' + 'bppr' + 'bppr',
  desafio: 'brrr' + 'brr.' + 'b...' + 'b...',
};
const COLOURS: Readonly<Record<string, string>> = { a: 'absent', p: 'present', c: 'correct', b: 'brand', r: 'warm' };

export function Mosaic({ name }: { name: string }): VNode {
  return (
    <span class="mosaic" aria-hidden="true">
      {Array.from(MOSAICS[name] ?? 'b'.repeat(16), (colour) => (
        <i class={COLOURS[colour]} />
      ))}
    </span>
  );
}
