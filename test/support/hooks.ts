import { embeddedDatabase } from './database.js';

/** Creates the template database once, before the workers start copying it. */
export const mochaGlobalSetup = embeddedDatabase;
