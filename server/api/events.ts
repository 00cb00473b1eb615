import { z } from 'zod';
import { Refusal } from '../auth/refusal';
import type { Services } from '../runtime/services';
import { mapInTurns } from '../store/turns';
import type { EventRequest, EventResult } from '../store/types';
import { parseJson, readBytes } from './body';
import { eventSchema, idOf, type PostedEvent } from './event-schema';
import { type ApiResponse, json } from './exchange';
import { type Call, route } from './route';
import { describeFaults, validate } from './validation';

export const MOST_EVENTS = 10_000;
export const MAX_EVENTS_BYTES = 32 * 1024 * 1024;

function requestFor({ id, name, at, data, target }: PostedEvent, actorId: number, receivedAt: number): EventRequest {
  return { id, actorId, receivedAt, target, event: { name, at: at ?? receivedAt, data } };
}

export const eventResultSchema = z.object({
  id: z.string().nullable(),
  status: z.enum(['applied', 'held', 'duplicate', 'rejected', 'ignored']),
  cycle: z.string().nullable(),
  state: z.string().nullable(),
  reason: z.string().nullable(),
  candidates: z.array(z.string()).optional(),
});

function resultFor(id: string | null, result: EventResult | undefined): z.infer<typeof eventResultSchema> {
  if (!result) throw new Error('The store gave fewer results than it was given events.');
  const { status, cycle, state, reason, candidates } = result;
  return { id, status, cycle, state, reason, candidates };
}

async function postOne({ services, principal }: Call, input: unknown): Promise<ApiResponse> {
  const event = validate(eventSchema, input);
  const [outcome] = await services.store.submit([requestFor(event, principal.actorId, Date.now())]);
  const result = resultFor(event.id, outcome);
  return { ...json(result), status: result.status === 'rejected' ? 409 : 200 };
}

export function demandFewEnough(inputs: unknown[]): unknown[] {
  if (inputs.length > MOST_EVENTS) {
    throw new Refusal(413, `A call takes at most ${MOST_EVENTS} events, and this one has ${inputs.length}.`);
  }
  return inputs;
}

/** Applies events in order. A malformed one is rejected on its own. */
export async function submitEvents(services: Services, actorId: number, inputs: unknown[]) {
  const receivedAt = Date.now();
  const requests: EventRequest[] = [];
  const checked = await mapInTurns(inputs, (input) => {
    const parsed = eventSchema.safeParse(input);
    if (parsed.success) requests.push(requestFor(parsed.data, actorId, receivedAt));
    return parsed;
  });
  const outcomes = requests.length > 0 ? await services.store.submit(requests) : [];
  let taken = 0;
  return checked.map(({ data, error }, index) =>
    error
      ? resultFor(idOf(inputs[index]), { status: 'rejected', cycle: null, state: null, reason: describeFaults(error) })
      : resultFor(data.id, outcomes[taken++]),
  );
}

export const postEvents = route(
  {
    method: 'POST',
    path: '/events',
    summary: 'Apply one event, or an array of them in order',
    permission: 'send',
    query: {},
    body: z.union([eventSchema, z.array(eventSchema).max(MOST_EVENTS)]),
  },
  async (call) => {
    const body = parseJson(await readBytes(call.request, MAX_EVENTS_BYTES));
    if (!Array.isArray(body)) return postOne(call, body);
    return json({ results: await submitEvents(call.services, call.principal.actorId, demandFewEnough(body)) });
  },
);
