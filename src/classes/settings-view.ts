import { heading, paragraph } from '../screen/blocks.js';
import { call } from '../screen/call.js';
import { WITH_OPTIONS } from '../screen/mentions.js';
import type { Button, Message } from '../screen/reply.js';
import { rich, strong } from '../screen/text.js';
import type { ServerSettings } from '../servers/settings.js';
import { classCall } from './calls.js';

const change = (label: string, args: Record<string, string | number>): Button => ({
  label,
  call: call('servidor', args),
});

/** What `/servidor` shows on the page, which has no channels or roles. */
export function classSettings({ timeZone, ownWordsOnly, editorsHostOnly, filter, season }: ServerSettings): Message {
  return {
    address: call('servidor'),
    blocks: [
      heading('Ajustes da turma'),
      paragraph(
        rich`${strong('Palavras sorteadas')}: ${ownWordsOnly ? 'só as da turma' : 'as da turma e as do Verbete'}.`,
        rich`${strong('Desafios e disputas')}: ${editorsHostOnly ? 'só você abre' : 'os alunos também abrem'}.`,
        rich`${strong('Filtro de palavrões')}: ${filter ? 'ligado' : 'desligado'}. Nos nomes, ele vale sempre.`,
        rich`${strong('Fuso horário')}: ${timeZone}. Os jogos do dia mudam à meia-noite.`,
        rich`${strong('Temporada')}: ${season}. Uma nova recomeça os rankings.`,
      ),
    ],
    buttons: [
      ownWordsOnly
        ? change('Sortear todas', { fonte: 'todas' })
        : change('Sortear só as da turma', { fonte: 'servidor' }),
      editorsHostOnly
        ? change('Liberar desafios', { desafios: 'todos' })
        : change('Só eu abro desafios', { desafios: 'editores' }),
      change(filter ? 'Desligar filtro' : 'Ligar filtro', { filtro: filter ? 'nao' : 'sim' }),
      change('Mudar o fuso', WITH_OPTIONS),
      change('Nova temporada', { acao: 'temporada', atual: season }),
      { label: 'Renomear a turma', call: classCall('renomear') },
      { label: 'Apagar a turma', style: 'danger', call: classCall('apagar') },
    ],
  };
}
