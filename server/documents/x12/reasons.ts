// Standard codes in plain words.

/** TA105 (element I18). */
export const INTERCHANGE_NOTES: Record<string, string> = {
  '001': 'The control numbers in ISA and IEA differ',
  '002': 'The standard named in ISA11 is not supported',
  '003': 'The envelope version is not supported',
  '004': 'The segment terminator is invalid',
  '005': "The sender's id qualifier is invalid",
  '006': "The sender's id is invalid",
  '007': "The receiver's id qualifier is invalid",
  '008': "The receiver's id is invalid",
  '009': "The receiver's id is unknown",
  '010': 'The authorization qualifier is invalid',
  '011': 'The authorization information is invalid',
  '012': 'The security qualifier is invalid',
  '013': 'The security information is invalid',
  '014': 'The interchange date is invalid',
  '015': 'The interchange time is invalid',
  '016': 'The standards identifier is invalid',
  '017': 'The envelope version is invalid',
  '018': 'The interchange control number is invalid',
  '019': 'The acknowledgment request flag is invalid',
  '020': 'The test indicator is invalid',
  '021': 'The count of groups is wrong',
  '022': 'The envelope structure is invalid',
  '023': 'The transmission ended too early',
  '024': "The interchange's content is invalid",
  '025': 'The interchange control number is a duplicate',
  '026': 'The element separator is invalid',
  '027': 'The component separator is invalid',
};

/** AK905 to AK909 (element 716). */
export const GROUP_ERRORS: Record<string, string> = {
  1: 'The functional group is not supported',
  2: "The group's version is not supported",
  3: 'The GE segment is missing',
  4: 'The control numbers in GS and GE differ',
  5: 'The count of sets is wrong',
  6: "The group's control number is invalid",
  19: "The group's control number is a duplicate",
};

/** AK502 to AK506 (element 718). */
export const SET_ERRORS: Record<string, string> = {
  1: 'The transaction set is not supported',
  2: 'The SE segment is missing',
  3: 'The control numbers in ST and SE differ',
  4: 'The count of segments is wrong',
  5: 'One or more segments are in error',
  6: "The set's identifier is missing or invalid",
  7: "The set's control number is missing or invalid",
  18: 'The set does not belong in this group',
  19: 'The implementation convention is invalid',
  23: "The set's control number is not unique in its group",
  I5: "One or more segments break the partner's guide",
  I6: 'The implementation convention is not supported',
};

/** AK304 (element 720). */
export const SEGMENT_ERRORS: Record<string, string> = {
  1: 'The segment is not recognised',
  2: 'The segment is unexpected',
  3: 'A mandatory segment is missing',
  4: 'The loop occurs too often',
  5: 'The segment occurs too often',
  6: 'The segment is not part of this set',
  7: 'The segment is out of sequence',
  8: 'The segment has errors in its elements',
};

/** AK403 (element 723). */
export const ELEMENT_ERRORS: Record<string, string> = {
  1: 'A mandatory element is missing',
  2: 'An element that others require is missing',
  3: 'There are too many elements',
  4: 'The element is too short',
  5: 'The element is too long',
  6: 'The element has an invalid character',
  7: 'The code is invalid',
  8: 'The date is invalid',
  9: 'The time is invalid',
  10: 'Elements that exclude each other are both present',
  12: 'There are too many repetitions',
  13: 'There are too many components',
};

/** TED01 (element 647). */
export const APPLICATION_ERRORS: Record<string, string> = {
  '006': 'Duplicate',
  '007': 'Data is missing',
  '008': 'A value is out of range',
  '009': 'A date is invalid',
  '010': 'The total is out of balance',
  '011': 'Values do not match',
  '012': 'The combination is invalid',
  '024': 'Another reason',
  '848': 'Data is incorrect',
};

/** ADX02 and RMR07 (element 426). */
export const ADJUSTMENT_REASONS: Record<string, string> = {
  '01': 'Pricing error',
  '02': 'Allowance or charge error',
  '03': 'Extension error',
  '04': 'Item not accepted: damaged',
  '05': 'Item not accepted: quality',
  '06': 'Quantity contested',
  '07': 'Incorrect product',
  '11': 'Returns: damage',
  '12': 'Returns: quality',
  '59': 'Item not received',
  CS: 'Adjustment',
};
