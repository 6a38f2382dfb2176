-- The problem has just been stored, in the same transaction. ARGV ends with the record's fields.
local ref, kind, digest, byte_quota, owners = unpack(ARGV, 1, 5)
local RECORD_BYTES = 500
local key = owned(ref, 'instance:' .. id_of(ref))

local lack = lack_of_room(ref, bytes_to_use(ref, digest), byte_quota, owners)
if lack then
  drop_problem_if_unused(ref, digest)
  return lack
end

local sequence = redis.call('INCR', owned(ref, 'sequence'))
redis.call('HSET', key, 'kind', kind, 'problem', digest, 'created_at', now, 'sequence', sequence,
  unpack(ARGV, 6))
redis.call('ZADD', owned(ref, 'instances:' .. kind), sequence, id_of(ref))
use_problem(ref, digest)
set_size(ref, key, RECORD_BYTES + redis.call('HSTRLEN', key, 'details'))
return 'created'
