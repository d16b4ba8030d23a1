import { deserialize, serialize } from 'node:v8';
import { parentPort, workerData } from 'node:worker_threads';
import { parseList } from './parse.js';
import type { ListSource } from './word-list.js';

const result = serialize(parseList(deserialize(workerData as Uint8Array) as ListSource));
parentPort?.postMessage(result, [result.buffer]);
