// Standard codes in plain words.

/** Element 0085. */
export const SYNTAX_ERRORS: Record<string, string> = {
  2: 'The syntax version or level is not supported',
  7: 'The interchange was meant for another recipient',
  12: 'A value is invalid',
  13: 'Something mandatory is missing',
  14: 'A value is not supported in this position',
  15: 'Something is not supported in this position',
  16: 'There are too many constituents',
  17: 'There is no agreement to exchange this',
  18: 'The error is not specified',
  19: 'The decimal notation is invalid',
  20: 'A service character is invalid',
  21: 'A character is invalid',
  22: 'A service character is invalid',
  23: 'The sender is unknown',
  24: 'It is too old',
  25: 'The test indicator is not supported',
  26: 'It is a duplicate',
  28: 'The references in header and trailer differ',
  29: 'A control count is wrong',
  30: 'Groups and messages are mixed',
  31: 'The group holds more than one message type',
  32: 'The level below is empty',
  33: 'Something lies outside any message or group',
  35: 'A segment repeats too often',
  36: 'A segment group repeats too often',
  37: 'A character is of the wrong type',
  38: 'A digit is missing before the decimal mark',
  39: 'An element is too long',
  40: 'An element is too short',
};

/** Element 4465. */
export const ADJUSTMENT_REASONS: Record<string, string> = {
  1: 'Agreed settlement',
  2: 'Goods below specification',
  3: 'Damaged goods',
  4: 'Short delivery',
  5: 'Price query',
  6: 'Proof of delivery required',
  7: 'Payment on account',
  8: 'Returnable container charge included',
  9: 'Invoice error',
};
