-- Store a design, unless the one that it was made from is gone. ARGV ends with the record's fields.
local ref, revision, slot_count, needs_no_pulls = unpack(ARGV, 1, 4)

local bandit = open(ref)
if (bandit and bandit.revision or '') ~= revision then
  return bandit and reply(bandit, revision, 'stale')
end

local tallies = part_key(ref, 'tallies')
local growth = slot_count * TALLY_SIZE - redis.call('STRLEN', tallies)
if bandit and needs_no_pulls == '1' and bandit.pulls > 0 then
  return reply(bandit, revision, 'narrowed')
end
-- Arms can be paused and removed even when there is no room.
local lack = growth > 0 and lack_of_room(ref, growth, byte_quota, owners)
if lack then
  return { lack }
end

if not bandit then
  local sequence = redis.call('INCR', owned(ref, 'sequence'))
  redis.call('ZADD', owned(ref, 'bandits'), sequence, id_of(ref))
  redis.call('HSET', part_key(ref, 'record'), 'format', FORMAT_VERSION, 'created_at', now)
end
redis.call('HSET', part_key(ref, 'record'), unpack(ARGV, 5))
redis.call('APPEND', tallies, string.rep('\0', growth))
redis.call('ZADD', VISITS, now, ref)
bandit = open(ref)
weigh(bandit)
return reply(bandit, revision, 'done')
