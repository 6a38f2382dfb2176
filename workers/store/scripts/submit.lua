-- The problem has just been stored, in the same transaction. ARGV ends with the record's fields.
local ref, digest, lane, deadline, idempotency, fingerprint = unpack(ARGV, 1, 6)

if idempotency ~= '' then
  local key = owned(ref, 'idempotency:' .. idempotency)
  local earlier = redis.call('GET', key)
  if earlier then
    drop_problem_if_unused(ref, digest)
    local same = get(earlier, 'fingerprint') == fingerprint
    return { same and 'repeated' or 'conflict', earlier, summary(earlier) }
  end
  redis.call('SET', key, ref)
  set(ref, 'idempotency', idempotency, 'fingerprint', fingerprint)
end

set(ref, 'problem', digest, 'lane', lane, 'attempts', 0, 'created_at', now,
  'sequence', redis.call('INCR', owned(ref, 'sequence')), unpack(ARGV, 7))
if deadline ~= '' then
  set(ref, 'deadline_at', now + deadline)
end
redis.call('HINCRBY', owned(ref, 'problem-users'), digest, 1)
local message = enqueue(ref, lane)
return { 'created', ref, summary(ref), message }
