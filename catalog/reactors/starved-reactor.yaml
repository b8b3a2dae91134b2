name: Starved Reactor
supply: 2 # MW
pool: 4 # MJ of stored energy
