export type Fields = Record<string, unknown>;

export interface Log {
  info(message: string, fields?: Fields): void;
  error(message: string, fields?: Fields): void;
  with(fields: Fields): Log;
}

/** Writes one JSON object per line. */
export function jsonLog(write: (line: string) => void, context: Fields = {}): Log {
  const at = (level: string) => (msg: string, fields?: Fields) =>
    write(`${JSON.stringify({ time: new Date().toISOString(), level, msg, ...context, ...fields })}\n`);
  return { info: at("info"), error: at("error"), with: (fields) => jsonLog(write, { ...context, ...fields }) };
}

export const silentLog: Log = jsonLog(() => {});
