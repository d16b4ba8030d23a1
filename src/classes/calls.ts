import { call, type Call } from '../screen/call.js';
import type { Button } from '../screen/reply.js';

export const classCall = (acao: string, args: Call['args'] = {}): Call => call('turma', { acao, ...args });

export const pupilCall = (id: string): Call => classCall('aluno', { aluno: id });

export const LET_ALL_IN: Button = { label: 'Liberar todos', style: 'primary', call: classCall('liberar') };
