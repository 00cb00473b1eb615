'use client';

import { createContext, type ReactNode, use, useEffect, useState } from 'react';

interface Preference {
  zone: string;
  exact: boolean;
}

interface Clock extends Preference {
  now: number;
  prefer(change: Partial<Preference>): void;
}

const STORAGE_KEY = 'edicycle.time';
const TICK_MS = 10_000;

const ClockContext = createContext<Clock | null>(null);

export function localZone(): string {
  return Intl.DateTimeFormat().resolvedOptions().timeZone;
}

/** Starts from the server's instant and UTC, so that the browser first draws exactly what the server drew. */
export function ClockProvider({ renderedAt, children }: { renderedAt: number; children: ReactNode }) {
  const [now, setNow] = useState(renderedAt);
  const [preference, setPreference] = useState<Preference>({ zone: 'UTC', exact: false });

  useEffect(() => {
    setPreference({ zone: localZone(), exact: false, ...stored() });
  }, []);

  useEffect(() => {
    // Deadlines fall by the server's clock, which the browser's may not agree with.
    const skew = renderedAt - Date.now();
    const timer = setInterval(() => setNow(Date.now() + skew), TICK_MS);
    return () => clearInterval(timer);
  }, [renderedAt]);

  function prefer(change: Partial<Preference>) {
    setPreference({ ...preference, ...change });
    localStorage.setItem(STORAGE_KEY, JSON.stringify({ ...stored(), ...change }));
  }

  return <ClockContext value={{ ...preference, now, prefer }}>{children}</ClockContext>;
}

function stored(): Partial<Preference> {
  return JSON.parse(localStorage.getItem(STORAGE_KEY) ?? '{}');
}

export function useClock(): Clock {
  const clock = use(ClockContext);
  if (!clock) throw new Error('Times can only be shown inside a ClockProvider.');
  return clock;
}
