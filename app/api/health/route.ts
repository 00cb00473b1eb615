import { health } from '@/server/api/health';
import { toResponse } from '@/server/api/web';
import { currentServices } from '@/server/runtime/current';

export async function GET(): Promise<Response> {
  return toResponse(await health(currentServices()));
}
