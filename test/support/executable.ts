import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import type { Location } from '../../src/store/database/pool.js';
import { watchedProcesses } from './busy-machine.js';
import { scratchFolder } from './database.js';
import type { FakeDiscord } from './discord/fake.js';
import { TOKEN } from './discord/gateway.js';
import { until } from './until.js';

/** Set TEST_EXECUTABLE to test an installed copy instead of the checkout's. */
const EXECUTABLE = process.env.TEST_EXECUTABLE ?? fileURLToPath(new URL('../../dist/bin/verbete.js', import.meta.url));
const CLOCK = new URL('clock.js', import.meta.url).href;

// V8's optimising compilers double the cost of a start, and a test is over before it pays.
const QUICK_START = ['--liftoff-only', '--no-opt'];

export interface Launch {
  database?: Location;
  discord?: FakeDiscord;
  env?: Record<string, string>;
  cwd?: string;
  /** Runs it on a clock that the test can move. */
  fakeClock?: boolean;
  nodeOptions?: string[];
  /** Another way to start it, such as a launcher. */
  command?: string[];
}

/** Beside a Postgres server a computer still has its data folder, which a restart finds again. */
const dataFolders = new Map<string, string>();

function settingsFor(database: Location): Record<string, string> {
  if ('folder' in database) return { VERBETE_DATA_DIR: database.folder };
  const folder = dataFolders.get(database.url) ?? scratchFolder();
  dataFolders.set(database.url, folder);
  return { DATABASE_URL: database.url, VERBETE_DATA_DIR: folder };
}

const running = new Set<Verbete>();

/** The real executable, in a folder of its own and with none of the developer's settings. */
export class Verbete {
  stdout = '';
  stderr = '';
  passedMs = 0;
  readonly child: ChildProcess;
  readonly exited: Promise<number | null>;

  constructor(
    args: string[],
    { database, discord, env, cwd = scratchFolder(), fakeClock, nodeOptions = QUICK_START, command }: Launch = {},
  ) {
    const { PATH, SystemRoot } = process.env;
    const [program = '', ...first] = command ?? [
      process.execPath,
      ...nodeOptions,
      ...(fakeClock ? ['--import', CLOCK] : []),
      EXECUTABLE,
    ];
    this.child = spawn(program, [...first, ...args], {
      cwd,
      stdio: ['pipe', 'pipe', 'pipe', ...(fakeClock ? (['ipc'] as const) : [])],
      env: {
        PATH,
        SystemRoot,
        HOME: cwd,
        CLOCK_OFFSET_MS: String(discord?.offsetMs ?? 0),
        ...(database && settingsFor(database)),
        ...(discord && { DISCORD_TOKEN: TOKEN, DISCORD_API_URL: discord.url }),
        ...env,
      },
    });
    this.child.stdin?.on('error', () => undefined);
    this.child.stdout?.setEncoding('utf8').on('data', (text: string) => (this.stdout += text));
    this.child.stderr?.setEncoding('utf8').on('data', (text: string) => (this.stderr += text));
    const { pid = 0 } = this.child;
    running.add(this);
    watchedProcesses.add(pid);
    this.exited = once(this.child, 'close').then(([code]) => {
      running.delete(this);
      watchedProcesses.delete(pid);
      return code as number | null;
    });
  }

  async prints(text: string): Promise<this> {
    await until(() => this.stdout.includes(text) || !running.has(this));
    if (!this.stdout.includes(text))
      throw new Error(`It exited without printing "${text}":\n${this.stdout}${this.stderr}`);
    return this;
  }

  stop(signal: NodeJS.Signals = 'SIGKILL'): Promise<number | null> {
    this.child.kill(signal);
    return this.exited;
  }

  /** A jump, as when the clock is set or the computer wakes. */
  async setClock(offsetMs: number): Promise<void> {
    this.child.send({ offsetMs });
    await once(this.child, 'message');
  }

  /** As if it had been running all that time. */
  async passTime(passMs: number): Promise<void> {
    this.passedMs += passMs;
    this.child.send({ passMs });
    await once(this.child, 'message');
  }
}

export function launchBot(launch: Launch): Promise<Verbete> {
  return new Verbete([], launch).prints('client_id=');
}

/** Runs it to its end, with these lines as its input. */
export async function run(args: string[], launch: Launch = {}, lines: string[] = []) {
  const verbete = new Verbete(args, launch);
  verbete.child.stdin?.end(lines.map((line) => `${line}\n`).join(''));
  const code = await verbete.exited;
  return { code, stdout: verbete.stdout, stderr: verbete.stderr };
}

/** Moves the fake Discord's clock, and that of each process given. */
export async function travel(discord: FakeDiscord, to: string | number, ...processes: Verbete[]): Promise<void> {
  discord.offsetMs = new Date(to).getTime() - Date.now();
  await Promise.all(processes.map((verbete) => verbete.setClock(discord.offsetMs)));
}

export async function stopAll(): Promise<void> {
  await Promise.all([...running].map((verbete) => verbete.stop()));
}
