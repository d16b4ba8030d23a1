// Preloaded with `node --import`: moves the process's clock by an offset that the test sets and changes.
const RealDate = Date;
let offset = Number(process.env.CLOCK_OFFSET_MS ?? 0);
const now = () => RealDate.now() + offset;

globalThis.Date = new Proxy(RealDate, {
  construct: (target, args, newTarget) => Reflect.construct(target, args.length > 0 ? args : [now()], newTarget),
  get: (target, property) => (property === 'now' ? now : target[property]),
});

process.on('message', (offsetMs) => {
  offset = offsetMs;
  process.send('moved');
});
process.channel?.unref();
