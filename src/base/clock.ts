/** The host's clock has jumped forward, and may yet be put right. */
export interface ClockJump {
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
 * The time to go by in a decision that cannot be undone. While the clock is in doubt, that is the trusted time, except
 * for something that began after the jump.
 */
export function certainTime({ at, clock }: Moment, beganAt?: Date): Date {
  const doubt = clock.jump?.();
  return !doubt || (beganAt && beganAt >= doubt.jumpedTo) ? at : doubt.trusted;
}

export const momentOn = (clock: Clock): Moment => ({ at: clock.now(), clock });
