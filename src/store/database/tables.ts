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
  'Preference',
  'SpentAttempt',
  'Classroom',
  'Pupil',
  'PinTries',
  'Pass',
  'TeacherKey',
];

/** An upload is kept for a day, and must not live on in a backup. Nor must a backup open the teacher's page. */
export const BACKED_UP = TABLES.filter((table) => !['Import', 'TeacherKey'].includes(table));
