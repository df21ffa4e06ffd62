"""The gRPC and HTTP ports: how calls arrive and replies leave."""
