import type { Identifier, PostalAddress, Term, TradeParty } from '../en16931/invoice';
import type { XmlElement } from '../xml/element';
import { each, identifierOf, optional } from '../xml/mapping';

/** For the terms where CII, unlike UBL, takes an empty element for a missing one. */
export const filled = (term: Term | undefined): Term | undefined => (term?.text ? term : undefined);

export function schemedIdentifier(element: XmlElement, attribute?: string): Identifier {
  const { value, scheme } = identifierOf(element, attribute);
  return { value, scheme: filled(scheme) };
}

export const readAddress = (at: XmlElement): PostalAddress => ({ at, country: filled(at.find('ram:CountryID')) });

export function readParty(at: XmlElement): TradeParty {
  const registrations = (scheme: string) =>
    at.findAll('ram:SpecifiedTaxRegistration/ram:ID').filter((id) => id.attribute('schemeID')?.text === scheme);
  return {
    at,
    name: at.find('ram:Name'),
    tradingName: at.find('ram:SpecifiedLegalOrganization/ram:TradingBusinessName'),
    identifiers: [...each(at, 'ram:GlobalID', identifierOf), ...each(at, 'ram:ID', identifierOf)],
    legalId: optional(at, 'ram:SpecifiedLegalOrganization/ram:ID', identifierOf),
    vatIds: registrations('VA'),
    taxRegistration: registrations('FC')[0],
    endpoint: optional(at, 'ram:URIUniversalCommunication', (address) =>
      schemedIdentifier(address.find('ram:URIID') ?? address),
    ),
    address: optional(at, 'ram:PostalTradeAddress', readAddress),
  };
}
