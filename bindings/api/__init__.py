"""The public headers as data, from which the bindings and the reference are generated."""
