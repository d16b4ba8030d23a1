// A class on the real handlers and database, with no front end and a clock that moves only when told to.
import { createApp } from '../../bin/app.js';
import { toRequest } from '../../src/frontends/web/requests.js';
import { parseCall } from '../../src/screen/call.js';
import { openStore } from '../../src/store/store.js';
import { readyDatabase } from './database.js';
import { textOf } from './site.js';

let opened;
let classes = 0;
let time = Date.parse('2041-03-04T12:00:00Z');

export async function openClass(name = `Turma ${++classes}`) {
  const store = await (opened ??= readyDatabase().then(openStore));
  const { db } = store;
  let jump;
  const clock = { now: () => new Date(time), jump: () => jump };
  const app = createApp(db);
  const { signIn } = app;
  /** What has been sent unasked, to everyone or to one person. */
  const pushes = [];

  function person(visitor) {
    async function call(saved, args = {}) {
      const { command, args: own } = typeof saved === 'string' ? parseCall(saved) : saved;
      time += 1;
      const reply = await app.handle(toRequest(visitor, { command, args: { ...own, ...args } }, clock));
      if (reply.post?.receipt) await app.delivered(reply.post.receipt, `web ${visitor.serverId}`, clock);
      const message = reply.message ?? reply.post?.message;
      return { ...reply, message, text: message ? textOf(message) : '' };
    }
    return {
      id: visitor.user.id,
      name: visitor.user.name,
      call,
      home: () => app.home(toRequest(visitor, { command: '', args: {} }, clock)),
      press: ({ message }, label) => call(message.buttons.find((button) => button.label === label).call),
      guess: ({ message }, chute) => call(message.board.guess, { chute }),
      giveUp: ({ message }) => call(message.board.guess, { acao: 'desistir', confirmar: 'sim' }),
    };
  }

  async function sweep() {
    for await (const due of app.runDueJobs(clock, { serverId })) pushes.push(due);
  }

  const { visitor } = await signIn.signInWithKey(await signIn.teacherKey({ renew: false }), clock.now());
  const serverId = (await person(visitor).call('turma?acao=criar', { nome: name })).home.classId;
  const { code } = await db.classroom.findUnique({ where: { id: serverId } });
  await sweep();

  return {
    store,
    db,
    app,
    serverId,
    pushes,
    teacher: person({ ...visitor, serverId }),
    async pupil(name) {
      time += 1;
      const newcomer = { code, name, pin: '1234', device: name, mayBeNew: true, isFirstTime: true };
      return person((await signIn.join(newcomer, clock.now())).visitor);
    },
    /** With the program running, in steps that it cannot take for an outage. */
    async run(seconds, step = 5) {
      for (let left = seconds; left > 0; left -= step) {
        time += 1000 * Math.min(step, left);
        await sweep();
      }
    },
    async switchOff(seconds) {
      time += 1000 * seconds;
      await sweep();
    },
    /** As after a restart: the new time is not believed, nor is anything swept, until `trustClock`. */
    jumpClock(seconds) {
      jump = { trusted: clock.now(), jumpedTo: new Date((time += 1000 * seconds)) };
    },
    trustClock() {
      jump = undefined;
      return sweep();
    },
    setTime: (moment) => (time = Date.parse(moment)),
    /** The word of a player's board. */
    secretOf: async ({ message }) => (await db.game.findUnique({ where: { id: message.board.id } })).secrets[0].word,
  };
}
