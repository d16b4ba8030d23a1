// What a server sees first.

import type { Context } from '../access/context.js';
import { DAY_MS, later } from '../base/calendar.js';
import { PLAY_BUTTON } from '../formats/daily/dailies.js';
import { paragraph } from '../screen/blocks.js';
import { call } from '../screen/call.js';
import type { Message } from '../screen/reply.js';
import { rich, strong } from '../screen/text.js';
import { mention } from '../screen/wording.js';
import { createPost } from '../store/posts.js';
import { claimGreeting, takeOwedGreeting, updateServer } from '../store/servers.js';
import { atomically, type Db } from '../store/store.js';

const KEPT_MS = DAY_MS;

export const channelPicker = (label: string): Message['channelPicker'] => ({ label, call: call('servidor') });

export const GREETING: Message = {
  blocks: [
    paragraph(
      rich`Olá! Eu sou o ${strong('Verbete')}, com palavras novas todo dia.`,
      rich`Toque em ${strong('Jogar')}, ou veja tudo em ${mention('ajuda')}.`,
      'Quem gerencia o servidor escolhe abaixo o canal do placar do dia.',
    ),
  ],
  buttons: [PLAY_BUTTON],
  channelPicker: channelPicker('Escolher o canal do dia'),
};

/** One that it joined long ago is not greeted, as when the bot gets a new database. */
export async function greet(
  db: Db,
  serverId: string,
  channelId: string | null,
  joinedAt: Date,
  now: Date,
): Promise<void> {
  if (later(joinedAt, KEPT_MS) < now) return;
  await atomically(db, async (tx) => {
    if (!(await claimGreeting(tx, serverId, joinedAt))) return;
    const key = { serverId, kind: 'greeting', subject: joinedAt.toISOString(), ownerId: '' } as const;
    if (channelId === null) await updateServer(tx, serverId, { owesGreeting: true });
    else await createPost(tx, { ...key, channelId, dueAt: now, expiresAt: later(now, KEPT_MS) });
  });
}

/** For the first admin to use a command, where it could not be posted. */
export async function owedGreeting({ db, request }: Context): Promise<Message | undefined> {
  const { manager, direct, source, discord, serverId } = request;
  return discord && manager && !direct && source === 'command' && (await takeOwedGreeting(db, serverId))
    ? GREETING
    : undefined;
}
