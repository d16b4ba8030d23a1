import { call, type Call } from '../../screen/call.js';
import type { Button } from '../../screen/reply.js';

export const matchCall = (acao: string, disputa: string): Call => call('disputa', { acao, disputa });

export const playButton = (id: string, label = 'Jogar'): Button => ({
  label,
  style: 'primary',
  call: matchCall('jogar', id),
});

export const refreshButton = (id: string, label: string): Button => ({ ...playButton(id, label), use: 'refresh' });

export const rematchButton = (id: string): Button => ({
  label: 'Revanche',
  style: 'primary',
  use: 'host',
  call: matchCall('revanche', id),
});

export const endButton = (id: string): Button => ({ label: 'Encerrar', use: 'host', call: matchCall('encerrar', id) });
