/** The host's clock has jumped forward, and may yet be put right. */
interface ClockJump {
  readonly jumpedTo: Date;
  /** What the time would be without the jump. */
  readonly trusted: Date;
}

/** The time that deadlines follow: Discord's for the bot, and the host's otherwise. */
export interface Clock {
  readonly now: () => Date;
  readonly jump?: () => ClockJump | undefined;
}

/** When something happens, and by which clock. */
export interface Moment {
  readonly at: Date;
  readonly clock: Clock;
}

/**
 * The time to go by in a decision that cannot be undone. For a while after a jump of the clock, that is the time without
 * the jump, except for something that began after it.
 */
export function certainTime({ at, clock }: Moment, beganAt?: Date): Date {
  if (!clock.jump) return at;
  const jump = clock.jump();
  if (jump && !(beganAt && beganAt >= jump.jumpedTo)) return jump.trusted;
  // The clock may have been put right since `at` was read from it.
  const now = clock.now();
  return now < at ? now : at;
}

export const momentOn = (clock: Clock): Moment => ({ at: clock.now(), clock });
