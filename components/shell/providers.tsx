'use client';

import { QueryClient, QueryClientProvider } from '@tanstack/react-query';
import { createContext, type ReactNode, use, useState } from 'react';
import { may, type Permission, type Role } from '@/server/auth/roles';
import { ClockProvider } from '../time/clock';

const RoleContext = createContext<Role>('manager');

/** Decides only what is offered. The server checks again. */
export function useMay(permission: Permission): boolean {
  return may({ role: use(RoleContext) }, permission);
}

export function Providers({ role, renderedAt, children }: { role: Role; renderedAt: number; children: ReactNode }) {
  const [queryClient] = useState(() => new QueryClient());
  return (
    <QueryClientProvider client={queryClient}>
      <RoleContext value={role}>
        <ClockProvider renderedAt={renderedAt}>{children}</ClockProvider>
      </RoleContext>
    </QueryClientProvider>
  );
}
