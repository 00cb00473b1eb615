-- The codes that the ERP knows, by those that partners write.
CREATE TABLE supplier_reference (
  identifier text PRIMARY KEY,
  code text NOT NULL,
  name text
);

CREATE TABLE item_reference (
  item text NOT NULL,
  -- Empty for every supplier.
  supplier text NOT NULL,
  code text NOT NULL,
  description text,
  -- Eaches in a case.
  pack text,
  PRIMARY KEY (item, supplier)
);
