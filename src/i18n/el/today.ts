import type { Translation } from '../en/messages.ts';

export const today: Translation['today'] = {
  command: 'Δες ποιος έπαιξε τι σήμερα, σε πίνακα που ενημερώνεται μόνος του',
  posted: 'Ορίστε ο σημερινός πίνακας.',
  open: (end) => `Τα νέα αποτελέσματα μπαίνουν εδώ αυτόματα. Η μέρα τελειώνει ${end}.`,
  activityLater:
    'Όσοι παίζουν στη δραστηριότητα Wordle θα προστεθούν αύριο, όταν δημοσιεύσει τη σύνοψή της.',
  over: 'Αυτή η μέρα τελείωσε.',
  everyoneButton: 'Όλοι',
  empty: 'Δεν έχει παίξει κανείς ακόμα.',
};
