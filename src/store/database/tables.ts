/** Every table, each after those that it refers to. */
export const TABLES: readonly string[] = [
  'Server',
  'Entry',
  'Batch',
  'Import',
  'Challenge',
  'Match',
  'Entrant',
  'DailyWord',
  'Seen',
  'Member',
  'Game',
  'Miss',
  'Result',
  'Standing',
  'Post',
  'Reminder',
  'Preference',
  'SpentAttempt',
  'Classroom',
  'Pupil',
  'Mark',
  'PinTries',
  'Pass',
  'TeacherKey',
];

/** Leaves out uploads, which are kept for only a day, and the key that opens the teacher's page. */
export const BACKED_UP = TABLES.filter((table) => !['Import', 'TeacherKey'].includes(table));
