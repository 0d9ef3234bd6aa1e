export const MessageFlag = {
  SuppressEmbeds: 1 << 2,
  Ephemeral: 1 << 6,
  Loading: 1 << 7,
  Silent: 1 << 12,
  ComponentsV2: 1 << 15,
} as const;
