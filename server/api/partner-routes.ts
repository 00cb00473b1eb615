// All that a partner's token can call. Any other call is closed to it, and so is any call added later.
import { partnerNamed } from '../auth/partner';
import { Refusal } from '../auth/refusal';
import { MAX_FILE_BYTES } from '../intake/content';
import { parseJson, readBytes } from './body';
import { eventSchema, idOf } from './event-schema';
import { demandFewEnough, MAX_EVENTS_BYTES, postEvents, submitEvents } from './events';
import { json } from './exchange';
import { answerFor, postInterchange } from './files';
import { targetFor } from './partner-events';
import { receiveFrom } from './partner-files';
import { type Call, type Route, route } from './route';
import { text, validate } from './validation';

const partnerOf = ({ services, principal }: Call) => partnerNamed(services, principal.partner ?? '');

const files = route(
  { ...postInterchange, query: { name: text(255).optional(), inReplyTo: text(200).optional() } },
  async (call, given) => {
    const bytes = await readBytes(call.request, MAX_FILE_BYTES);
    const arrival = { ...given, bytes, actorId: call.principal.actorId };
    return answerFor(await receiveFrom(call.services, await partnerOf(call), arrival));
  },
);

const events = route({ ...postEvents, query: {} }, async (call) => {
  const { services, principal, request } = call;
  const body = parseJson(await readBytes(request, MAX_EVENTS_BYTES));
  if (!Array.isArray(body)) validate(eventSchema, body);
  const inputs = demandFewEnough(Array.isArray(body) ? body : [body]);
  const partner = await partnerOf(call);
  const allowed: unknown[] = [];
  const refusals: (string | undefined)[] = [];
  for (const input of inputs) {
    const event = eventSchema.safeParse(input).data;
    const target = event && (await targetFor(services, partner, event));
    refusals.push(typeof target === 'string' ? target : undefined);
    // A malformed one goes on as it is, to be rejected with its faults.
    if (typeof target !== 'string')
      allowed.push(event ? { id: event.id, event: event.name, data: event.data, ...target } : input);
  }
  const outcomes = (await submitEvents(services, principal.actorId, allowed)).values();
  const results = refusals.map((reason, index) =>
    reason ? { id: idOf(inputs[index]), status: 'rejected', cycle: null, state: null, reason } : outcomes.next().value,
  );
  if (Array.isArray(body)) return json({ results });
  return { ...json(results[0]), status: results[0]?.status === 'rejected' ? 409 : 200 };
});

const STAND_INS = new Map([
  [postInterchange, files],
  [postEvents, events],
]);

export const isOpenToPartners = (asked: Route): boolean => STAND_INS.has(asked);

export function routeForPartners(asked: Route): Route {
  const standIn = STAND_INS.get(asked);
  if (!standIn) throw new Refusal(403, "A partner's token can only send files and events.");
  return standIn;
}
