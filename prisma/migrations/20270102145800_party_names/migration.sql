-- Parties are listed by name. Only its start is taken, since an index entry has a size limit and a name has none.
CREATE INDEX party_by_name ON party (lower(left(coalesce(name, identifier), 200)), id);
