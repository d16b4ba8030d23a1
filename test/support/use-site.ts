import { expect } from 'chai';
import { discard, readyDatabase } from './database.js';
import { stopAll } from './executable.js';
import { freePort } from './ports.js';
import { Site } from './site.js';

/** Serves the page for each test of a suite or, `shared`, once for them all. It may log no error. */
export function useSite({ shared = false, flags, isPublic, ...launch } = {}) {
  // One that serves a whole suite lives long enough for V8's optimising compiler to pay.
  if (shared) launch.nodeOptions ??= ['--liftoff-only'];
  const running = {
    async restart(moreFlags = flags) {
      await running.site?.process.stop();
      running.site = await Site.launch(
        running.port,
        { database: running.database, env: isPublic && { WEB_URL: 'http://escola.example' }, ...launch },
        moreFlags,
      );
    },
  };
  (shared ? before : beforeEach)(async () => {
    Object.assign(running, { port: await freePort(), database: await readyDatabase() });
    await running.restart();
  });
  afterEach(() => expect(running.site.process.stderr.match(/.*"level":[56]0.*/g) ?? []).to.deep.equal([]));
  (shared ? after : afterEach)(async () => {
    await stopAll();
    discard(running.database);
  });
  return running;
}
