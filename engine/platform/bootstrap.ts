export const BOOTSTRAP_ROLES: Record<string, string> = {};
export const BOOTSTRAP_BINDINGS: Record<string, string> = {};
