import { deserialize, serialize } from 'node:v8';
import { parentPort, workerData } from 'node:worker_threads';
import { parseList, type ListSource } from './parse.js';

const result = serialize(parseList(deserialize(workerData as Uint8Array) as ListSource));
parentPort?.postMessage(result, [result.buffer]);
