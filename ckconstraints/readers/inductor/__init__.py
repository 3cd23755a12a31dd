"""The operations that PyTorch Inductor and ck4inductor choose among."""
