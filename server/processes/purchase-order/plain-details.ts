/** By reason, the details of an escalation that say no more than the reason does. */
export const PLAIN_DETAILS: Record<string, string> = {
  'not-sent': 'The order has not gone out',
  'no-855': 'The confirmation is overdue',
  'no-shipment': 'The shipment is overdue',
  'no-invoice': 'The invoice is overdue',
  unpaid: 'The payment is overdue',
  '855-due': 'Our confirmation is due within a day',
  'shipment-due': 'Our shipment is due within a day',
  'invoice-due': 'Our invoice is due within a day',
  'step-late': 'A step of the cancellation is overdue',
};
