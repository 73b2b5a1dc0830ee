"""The rules, compiled: small modules of functions over the state, one for each topic."""
