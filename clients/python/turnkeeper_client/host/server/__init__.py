"""A host on the network, as one ASGI app: TableService by the Connect protocol, the browser table and its health."""
