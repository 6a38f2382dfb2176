-- Jobs that were made from the instance keep its problem.
local ref = ARGV[1]
local key = owned(ref, 'instance:' .. id_of(ref))
local kind, digest = unpack(redis.call('HMGET', key, 'kind', 'problem'))

if kind then
  redis.call('ZREM', owned(ref, 'instances:' .. kind), id_of(ref))
  set_size(ref, key, 0)
  redis.call('DEL', key)
  stop_using_problem(ref, digest)
end
