import type { PostalAddress, TradeParty } from '../en16931/invoice';
import type { XmlElement } from '../xml/element';
import { each, identifierOf, namesVat, optional } from '../xml/mapping';

export const isVat = (parent: XmlElement) => namesVat(parent.find('cac:TaxScheme/cbc:ID'));

export function registrationsOf(party: XmlElement, tax: 'vat' | 'other'): XmlElement[] {
  return party
    .findAll('cac:PartyTaxScheme')
    .filter((scheme) => isVat(scheme) === (tax === 'vat'))
    .flatMap((scheme) => scheme.findAll('cbc:CompanyID'));
}

export const readAddress = (at: XmlElement): PostalAddress => ({
  at,
  country: at.find('cac:Country/cbc:IdentificationCode'),
});

export function readParty(at: XmlElement): TradeParty {
  const tradingName = at.find('cac:PartyName/cbc:Name');
  return {
    at,
    // The seller and the buyer go by their registered names; a payee and a tax representative have only the other.
    name: at.name === 'cac:Party' ? at.find('cac:PartyLegalEntity/cbc:RegistrationName') : tradingName,
    tradingName,
    identifiers: each(at, 'cac:PartyIdentification/cbc:ID', identifierOf),
    // Some senders wrap the payee in a Party, as the seller is.
    legalId: optional(at.find('cac:Party') ?? at, 'cac:PartyLegalEntity/cbc:CompanyID', identifierOf),
    vatIds: registrationsOf(at, 'vat'),
    taxRegistration: registrationsOf(at, 'other')[0],
    endpoint: optional(at, 'cbc:EndpointID', identifierOf),
    address: optional(at, 'cac:PostalAddress', readAddress),
  };
}
