import { action, type Command } from '../src/app/command.js';
import { removeResults, startSeason } from '../src/community/seasons.js';
import { changeSettings, saveSettings } from '../src/community/settings.js';
import { choice, CONFIRMED, flag, hidden, reference, text, withDetails } from '../src/handler/options.js';

/** The page has a button for each of these. */
const TOGGLED = { onPage: { isLeftOut: true } };

export const servidor: Command = {
  name: 'servidor',
  description: 'Os ajustes do Verbete neste servidor',
  access: 'managers',
  serverOnly: true,
  typed: action(
    {
      zone: text('fuso', 'O fuso horário em que o dia vira', { suggests: 'timeZones' }),
      channelId: text('canal', 'Onde publicar os jogos do dia e o pódio do mês', { type: 'channel' }),
      roleId: text('cargo', 'O cargo dos editores, que cuidam do dicionário', { type: 'role' }),
      championRoleId: text('campeao', 'O cargo que passa a quem vence o mês', { type: 'role' }),
      source: withDetails(
        TOGGLED,
        choice('fonte', 'De onde sortear; com “servidor”, também os jogos do dia', {
          todas: 'todas',
          servidor: 'só as do servidor',
        }),
      ),
      hosts: withDetails(
        TOGGLED,
        choice('desafios', 'Quem pode abrir desafios e disputas', { todos: 'todos', editores: 'só os editores' }),
      ),
      filter: withDetails(TOGGLED, flag('filtro', 'Barrar palavrões e ofensas no que os membros tornam público')),
      memberId: text('remover', 'Remover os resultados deste membro', { type: 'user' }),
    },
    changeSettings,
    { title: 'Mudar o fuso', submit: 'Salvar' },
  ),
  buttons: {
    'sem-canal': action({}, (context) => saveSettings(context, { postChannelId: null, postProblem: null })),
    'sem-campeao': action({}, (context) => saveSettings(context, { championRoleId: null, championRoleBy: null })),
    'sem-cargo': action({}, (context) => saveSettings(context, { editorRoleId: null })),
    temporada: action(
      { ending: hidden('atual', (season) => Number(/^\d{1,6}$/.exec(season ?? '') ?? 0)), confirmed: CONFIRMED },
      startSeason,
    ),
    remover: action({ memberId: reference('membro'), confirmed: CONFIRMED }, removeResults),
  },
};
