// The page's server as the real executable, and people who talk to it as the page does, with no browser.
import { request, type IncomingMessage } from 'node:http';
import { json } from 'node:stream/consumers';
import { createInterface } from 'node:readline';
import type { Start } from '../../src/frontends/web/routes.js';
import type { Answer, Push, Screen } from '../../src/frontends/web/wire.js';
import { parseCall, type Args } from '../../src/screen/call.js';
import { tableLines } from '../../src/screen/table.js';
import { plain } from '../../src/screen/text.js';
import { Verbete, type Launch } from './executable.js';
import { inSteps } from './until.js';

interface Sending {
  body?: object | Buffer;
  headers?: Record<string, string>;
}

export function textOf({ blocks }: Pick<Screen, 'blocks'>): string {
  const lines = blocks.flatMap((block) => {
    if (block.type === 'table') return tableLines(block);
    return 'spoken' in block ? block.spoken : 'lines' in block ? block.lines : [block.text];
  });
  return lines.map((line) => plain(line)).join('\n');
}

export class Caller {
  cookies: Record<string, string> = {};
  /** The class that a teacher has open. */
  classId: string | undefined;
  /** Another loopback address, to stand for another computer. */
  from: string | undefined;
  /** All that the server has sent them. */
  heard = '';

  constructor(readonly address: string) {}

  open(path: string, { body, headers }: Sending = {}): Promise<IncomingMessage> {
    const url = new URL(`/api/${path}`, this.address);
    if (this.classId) url.searchParams.set('turma', this.classId);
    const cookie = Object.entries(this.cookies)
      .map((pair) => pair.join('='))
      .join('; ');
    const options = {
      ...(this.from && { localAddress: this.from, family: 4 }),
      method: body ? 'POST' : 'GET',
      headers: { cookie, origin: this.address, 'content-type': 'application/json', ...headers },
    };
    return new Promise((resolve, reject) => {
      request(url, options, resolve)
        .on('error', reject)
        .end(body && (Buffer.isBuffer(body) ? body : JSON.stringify(body)));
    });
  }

  async send<Body>(path: string, sending?: Sending) {
    const response = await this.open(path, sending);
    const setCookie = response.headers['set-cookie'];
    for (const line of setCookie ?? []) {
      const [name = '', value = ''] = line.split(/[=;]/);
      if (value) this.cookies[name] = value;
      else delete this.cookies[name];
    }
    const body = (await json(response)) as Body & { problem?: string };
    this.heard += JSON.stringify(body);
    return { ...body, status: response.statusCode, setCookie };
  }

  post(path: string, body: object = {}) {
    return this.send(path, { body });
  }

  start() {
    return this.send<Start>('inicio');
  }

  /** Takes a call as a button saves it. */
  async call(saved: string, args: Args = {}) {
    const call = parseCall(saved);
    const answer = await this.send<Answer>('chamada', { body: { ...call, args: { ...call.args, ...args } } });
    return { ...answer, text: answer.screen ? textOf(answer.screen) : (answer.problem ?? '') };
  }

  press({ screen }: { screen?: Screen }, label: string) {
    const button = screen?.buttons?.find((candidate) => candidate.label === label);
    if (!button) throw new Error(`No button "${label}" on ${JSON.stringify(screen)}`);
    return this.call(button.call.command, button.call.args);
  }

  guess({ screen }: { screen?: Screen }, chute: string) {
    if (!screen?.board) throw new Error(`No board on ${JSON.stringify(screen)}`);
    return this.call(screen.board.guess.command, { ...screen.board.guess.args, chute });
  }

  giveUp({ screen }: { screen?: Screen }) {
    if (!screen?.board) throw new Error(`No board on ${JSON.stringify(screen)}`);
    return this.call(screen.board.guess.command, { ...screen.board.guess.args, acao: 'desistir', confirmar: 'sim' });
  }

  /** Opens the event stream, and keeps what it brings. */
  async listen(onPush?: (push: Push) => void, tab = 'a') {
    const response = await this.open(`eventos?aba=${tab}`);
    const stream = { status: response.statusCode, pushes: [] as Push[], isOpen: true, close: () => response.destroy() };
    response.on('close', () => (stream.isOpen = false));
    createInterface({ input: response })
      .on('error', () => undefined)
      .on('line', (line) => {
        if (!line.startsWith('data: ')) return;
        const push = JSON.parse(line.slice('data: '.length)) as Push;
        this.heard += line;
        stream.pushes.push(push);
        onPush?.(push);
      });
    return stream;
  }
}

export class Site {
  private constructor(
    readonly process: Verbete,
    readonly address: string,
    readonly teacherLink: string,
  ) {}

  /** Reads the addresses that it has printed. */
  static of(process: Verbete): Site {
    const printed = (pattern: RegExp) => pattern.exec(process.stdout)?.[0] ?? '';
    const address = printed(/http:\/\/localhost:\d+/);
    return new Site(process, address, address + printed(/\/#\S+/));
  }

  static async launch(port: number, launch: Launch, flags: string[] = []): Promise<Site> {
    const env = { WEB_PORT: String(port), ...launch.env };
    return Site.of(await new Verbete(['web', ...flags], { ...launch, env }).prints('Ctrl-C'));
  }

  runUntil<T>(probe: () => T | Promise<T>) {
    return inSteps((ms) => this.process.passTime(ms), probe);
  }

  caller(): Caller {
    return new Caller(this.address);
  }

  async guest(): Promise<Caller> {
    const guest = this.caller();
    await guest.post('visitante');
    return guest;
  }

  /** With no class open, they look after the guests' words. */
  async teacher(): Promise<Caller> {
    const teacher = this.caller();
    await teacher.post('link', { key: new URL(this.teacherLink).hash.slice(1) });
    return teacher;
  }

  /** With `words`, only those are drawn, so that a test knows the secret. */
  async newClass(nome: string, words?: string, details: Args = {}) {
    const teacher = await this.teacher();
    teacher.classId = (await teacher.call('turma?acao=criar', { nome })).home?.classId;
    if (words) await onlyWords(teacher, words, details);
    const code = (await teacher.start()).invitation?.code ?? '';
    const pupil = async (name: string, pin = '1234') => {
      const caller = this.caller();
      const { problem } = await caller.post('entrar', { code, name, pin, isFirstTime: true, isReturning: true });
      if (problem) throw new Error(problem);
      return caller;
    };
    return { teacher, code, pupil, link: `${this.address}/t/${code}` };
  }
}

export async function onlyWords(editor: Caller, palavra: string, details: Args = {}): Promise<void> {
  await editor.call('dicionario?acao=add', { palavra, ...details });
  await editor.call('servidor?fonte=servidor');
}
