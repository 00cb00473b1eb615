-- No plan depends on these, and sorting their samples would be most of the work of each ANALYZE.
ALTER TABLE cycle ALTER snapshot SET STATISTICS 0, ALTER head SET STATISTICS 0;
ALTER TABLE history ALTER effect SET STATISTICS 0, ALTER payload SET STATISTICS 0, ALTER salt SET STATISTICS 0,
  ALTER hash SET STATISTICS 0;
