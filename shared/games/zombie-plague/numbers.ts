/** ZP-15 */
export const HUMAN_POINTS = 4;
/** ZP-17 */
export const WINDOW_COST = 2;
/** ZP-20 */
export const UNBARRICADE_COST = 4;
/** ZP-36 */
export const SPAWNS = 2;
export const ZOMBIES_PER_HUMAN = 4;
/** ZP-38 */
export const ZOMBIE_POINTS = 2;
/** ZP-39 and ZP-45: so many linked zombies break a barricade, or overrun the car. */
export const CROWD = 4;
/** ZP-40 */
export const BITE_ROLL = 5;
export const MOST_WOUNDS = 3;
/** ZP-42 */
export const CLOSE_WALK = 6;
/** ZP-43 */
export const ENGINE_ROLL = 6;
/** ZP-51 */
export const FEUD_ROLL = 5;
