export const premium = {} as const;
