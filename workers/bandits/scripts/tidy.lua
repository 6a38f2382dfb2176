-- Free what the bandit that is longest due no longer has to keep. Returns whether one was due.
local SHORTEST_WAIT, VISITS_PER_TTL = 250, 24

local ref = redis.call('ZRANGE', VISITS, '-inf', now, 'BYSCORE', 'LIMIT', 0, 1)[1]
local bandit = ref and open(ref)
if not bandit then
  return ref and redis.call('ZREM', VISITS, ref)
end

local key_ttl = math.min(KEY_TTL, bandit.pull_ttl)
retire_if_due(bandit, 'keys', key_ttl)
retire_if_due(bandit, 'subjects', bandit.subject_ttl)
forget_pulls(bandit, now - bandit.timeout - bandit.pull_ttl)
weigh(bandit)

local wait = math.max(SHORTEST_WAIT, math.min(key_ttl, bandit.subject_ttl) / VISITS_PER_TTL)
redis.call('ZADD', VISITS, settle(bandit) and now + wait or now, ref)
return 1
