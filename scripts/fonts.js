// Copies the fonts that PDFs embed into dist/fonts, each with its licence.
import { cpSync } from 'node:fs';
import { basename, join } from 'node:path';

const FONTS = {
  '@fontsource/atkinson-hyperlegible-next': [
    'files/atkinson-hyperlegible-next-latin-400-normal.woff',
    'files/atkinson-hyperlegible-next-latin-700-normal.woff',
  ],
  '@fontsource/fraunces': ['files/fraunces-latin-700-normal.woff'],
  'dejavu-fonts-ttf': ['ttf/DejaVuSans.ttf'],
};

for (const [name, files] of Object.entries(FONTS)) {
  for (const file of files) cpSync(join('node_modules', name, file), join('dist', 'fonts', basename(file)));
  cpSync(join('node_modules', name, 'LICENSE'), join('dist', 'fonts', `${basename(name)}-licence.txt`));
}
