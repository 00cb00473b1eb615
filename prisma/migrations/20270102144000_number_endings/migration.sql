-- The inbox looks for numbers by their end. Trigrams find them too, but in a time that grows with the series.
CREATE INDEX reference_ending ON reference (reverse(term)) WHERE role <> 'cited';
