import { call, type Call } from '../screen/call.js';

export const classCall = (acao: string, args: Call['args'] = {}): Call => call('turma', { acao, ...args });

export const pupilCall = (id: string): Call => classCall('aluno', { aluno: id });
