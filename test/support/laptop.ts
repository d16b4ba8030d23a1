import { renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder } from './database.js';

/**
 * A Linux laptop with a virtual machine's network, and Wi-Fi as its default route. Only what it says of them is made
 * up: nothing is sent to either. Spread it into a launch.
 */
export function laptop() {
  const folder = scratchFolder();
  const write = (name, text) => {
    writeFileSync(join(folder, 'next'), text, { mode: 0o755 });
    renameSync(join(folder, 'next'), join(folder, name));
  };
  write(
    'network.mjs',
    `import fs from 'node:fs'; import os from 'node:os'; import { syncBuiltinESMExports } from 'node:module';
    os.networkInterfaces = () => JSON.parse(fs.readFileSync(new URL('interfaces', import.meta.url)));
    syncBuiltinESMExports();`,
  );

  /** `router` is its hardware address, if the system knows it. With no `address`, the laptop is on no network. */
  function connect({ address, router }) {
    const on = (address) => [{ family: 'IPv4', internal: false, address }];
    const neighbour = router ? `172.20.0.1 dev wlan0 lladdr ${router} STALE` : '';
    write('ip', `#!/bin/sh\n[ $1 = route ] && echo default via 172.20.0.1 dev wlan0 proto dhcp || echo ${neighbour}`);
    write('interfaces', JSON.stringify(address ? { vmnet8: on('192.168.140.1'), wlan0: on(address) } : {}));
  }
  connect(SCHOOL);
  return {
    connect,
    nodeOptions: ['--liftoff-only', '--import', join(folder, 'network.mjs')],
    env: { PATH: `${folder}:${process.env.PATH}` },
  };
}

export const SCHOOL = { address: '172.20.0.7', router: '02:00:00:00:00:01' };
