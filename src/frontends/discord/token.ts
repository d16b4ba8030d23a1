import { type APIUser, DiscordAPIError, REST, Routes } from 'discord.js';
import { loginFailure } from './connection.js';

/** Asks Discord whose token this is, without logging in. Undefined if it is no bot's. */
export async function nameOfBot(token: string, apiUrl?: string): Promise<string | undefined> {
  // Anything else could not be sent in a header, and may be some other secret.
  if (!/^[\w.-]+$/.test(token)) return undefined;
  try {
    const rest = new REST({ retries: 1, ...(apiUrl && { api: apiUrl }) }).setToken(token);
    return ((await rest.get(Routes.user())) as APIUser).username;
  } catch (error) {
    if (error instanceof DiscordAPIError && error.status === 401) return undefined;
    throw loginFailure(error);
  }
}
