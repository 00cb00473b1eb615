export interface Check {
  name: string;
  /** Says what it found, and throws on a fault. */
  run(): Promise<string | { warning: string }>;
}

export interface Finding {
  name: string;
  status: 'ok' | 'warning' | 'fault';
  message: string;
}

export async function findingOf({ name, run }: Check): Promise<Finding> {
  try {
    const found = await run();
    return typeof found === 'string'
      ? { name, status: 'ok', message: found }
      : { name, status: 'warning', message: found.warning };
  } catch (error) {
    const { message, code, path } = error as NodeJS.ErrnoException;
    return {
      name,
      status: 'fault',
      message: code === 'ENOENT' && path ? `${path} does not exist.` : message || String(code),
    };
  }
}
