import { parentPort, workerData } from 'node:worker_threads';
import type { Order } from './order.js';
import { makeWorksheet } from './worksheet.js';

parentPort?.postMessage(await makeWorksheet(workerData as Order));
