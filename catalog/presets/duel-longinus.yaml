# The stock ship, unarmed.
ship: duel-longinus
