// A bot in the tests' own process sweeps whenever a test waits for something, and only then. So no test sits through
// the pause between two sweeps, or depends on where one happens to fall.
import { EventEmitter, once } from 'node:events';

export class Sweeps {
  /** How many passes have given the bot something to send. */
  withNews = 0;
  private readonly events = new EventEmitter();
  private hasEnded = false;

  /** The app to give the bot. Its first sweep goes on until `end`, with one pass for each `run`. */
  of(app) {
    return { ...app, runDueJobs: (clock, scope) => this.passes(() => app.runDueJobs(clock, scope)) };
  }

  /** Resolves once a pass is over, or at once if the bot is not ready for one. */
  async run() {
    if (this.events.emit('wanted')) await once(this.events, 'over');
  }

  end() {
    this.hasEnded = true;
    this.events.emit('wanted');
  }

  private async *passes(sweep) {
    while (!this.hasEnded) {
      await once(this.events, 'wanted');
      let hasNews = false;
      try {
        for await (const due of this.hasEnded ? [] : sweep()) {
          hasNews = true;
          yield due;
        }
      } finally {
        if (hasNews) this.withNews += 1;
        this.events.emit('over');
      }
    }
  }
}
