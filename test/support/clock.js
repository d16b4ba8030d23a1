// Preloaded with `node --import`: lets the test set the process's clock, and have time pass for it.
const RealDate = Date;
const realRunningTime = performance.now.bind(performance);
let offset = Number(process.env.CLOCK_OFFSET_MS ?? 0);
let skipped = 0;
const now = () => RealDate.now() + offset;

globalThis.Date = new Proxy(RealDate, {
  construct: (target, args, newTarget) => Reflect.construct(target, args.length > 0 ? args : [now()], newTarget),
  get: (target, property) => (property === 'now' ? now : target[property]),
});
performance.now = () => realRunningTime() + skipped;

process.on('message', ({ offsetMs = offset, passMs = 0 }) => {
  offset = offsetMs + passMs;
  skipped += passMs;
  process.send('moved');
});
process.channel?.unref();
