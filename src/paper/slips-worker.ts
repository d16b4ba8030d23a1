import { parentPort, workerData } from 'node:worker_threads';
import { makeSlips, type SlipsOrder } from './slips.js';

parentPort?.postMessage(await makeSlips(workerData as SlipsOrder));
