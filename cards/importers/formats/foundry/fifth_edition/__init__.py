"""The actors and spells of Foundry's fifth-edition system, whose figures are worked out and not stored."""
