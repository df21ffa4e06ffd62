"""The rules of a table. Each function changes a Draft or reads a Table, and none waits, stores or sends anything."""
