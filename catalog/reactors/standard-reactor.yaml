name: Standard Reactor
supply: 8 # MW
pool: 8 # MJ of stored energy
