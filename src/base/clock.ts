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
  const jump = clock.jump?.();
  return !jump || (beganAt && beganAt >= jump.jumpedTo) ? at : jump.trusted;
}

export const momentOn = (clock: Clock): Moment => ({ at: clock.now(), clock });
