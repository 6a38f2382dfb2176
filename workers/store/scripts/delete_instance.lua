-- Jobs that were made from the instance keep its problem.
local ref = ARGV[1]
local kind, digest = unpack(redis.call('HMGET', instance_key(ref), 'kind', 'problem'))

if kind then
  redis.call('ZREM', owned(ref, 'instances:' .. kind), id_of(ref))
  redis.call('DEL', instance_key(ref))
  stop_using_problem(ref, digest)
end
