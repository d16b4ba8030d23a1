import { randomInt } from 'node:crypto';
import { GUESTS_SERVER, type Admission } from '../screen/reception.js';
import { loadServer } from '../store/servers.js';
import { newId, type Db } from '../store/store.js';
import { admit } from './passes.js';

/** A guest types no name, so nothing about them is kept, and no name needs watching. */
const NICKNAMES = 'Arara Boto Capivara Jabuti Mico Onça Quati Sabiá Tamanduá Tatu Tucano Jacaré'.split(' ');

export async function admitGuest(db: Db, at: Date): Promise<Admission> {
  const { id: serverId } = await loadServer(db, GUESTS_SERVER);
  const user = {
    id: `visitante:${newId()}`,
    name: `${NICKNAMES[randomInt(NICKNAMES.length)] ?? ''} ${randomInt(100, 1000)}`,
  };
  return admit(db, { role: 'guest', user, serverId, roleIds: [] }, at);
}
