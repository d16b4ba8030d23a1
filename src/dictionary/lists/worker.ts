import { parentPort, workerData } from 'node:worker_threads';
import { parseList } from './parse.js';

parentPort?.postMessage(await parseList(workerData as Uint8Array));
