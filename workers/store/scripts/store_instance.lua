-- The problem has just been stored, in the same transaction. ARGV ends with the record's fields.
local ref, kind, digest = unpack(ARGV, 1, 3)

if is_nearly_full() then
  return refuse_as_full(ref, digest)
end

local sequence = redis.call('INCR', owned(ref, 'sequence'))
redis.call('HSET', instance_key(ref), 'kind', kind, 'problem', digest, 'created_at', now,
  'sequence', sequence, unpack(ARGV, 4))
redis.call('ZADD', owned(ref, 'instances:' .. kind), sequence, id_of(ref))
use_problem(ref, digest)
