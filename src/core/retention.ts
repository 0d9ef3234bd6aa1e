/** How long data is kept that has served its purpose. */
export const KEPT_DAYS = { removedServer: 30, casualGame: 90, dayMessage: 35 } as const;
