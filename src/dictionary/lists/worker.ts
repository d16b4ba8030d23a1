import { parentPort, workerData } from 'node:worker_threads';
import { parseList, type ListSource } from './parse.js';

parentPort?.postMessage(await parseList(workerData as ListSource));
