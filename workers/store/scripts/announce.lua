-- A worker says that it is alive. KEYS[1] scores each by the second until which that holds.
local name, seconds = ARGV[1], ARGV[2]

redis.call('ZADD', KEYS[1], clock[1] + seconds, name)
redis.call('ZREMRANGEBYSCORE', KEYS[1], '-inf', clock[1] - 1)
