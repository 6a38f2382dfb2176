local ref = ARGV[1]

local bandit = open(ref)
if not bandit then
  return 0
end
set_size(ref, bandit.record, 0)
for number = bandit.kept_from - bandit.kept_from % CHUNK, bandit.pulls, CHUNK do
  redis.call('UNLINK', chunk_key(bandit, number))
end
local parts = { 'record', 'tallies', 'subjects', 'former-subjects', 'keys', 'former-keys' }
for _, part in ipairs(parts) do
  redis.call('UNLINK', part_key(ref, part))
end
redis.call('ZREM', owned(ref, 'bandits'), id_of(ref))
redis.call('ZREM', VISITS, ref)
return 1
