// Shared by the page and the service worker.

/** Each notification takes the place of the last. */
export const YOUR_MOVE_TAG = 'your-move';

/** With this query, the front page goes on to the game that waits, if just one does. */
export const TO_MY_MOVE = '?move';

export const NOTIFICATION_ICON = 'previews/icon.png';
