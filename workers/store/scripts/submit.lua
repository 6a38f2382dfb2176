-- The problem is an instance's, or has just been stored in the same transaction.
-- ARGV ends with the record's fields.
local ref, digest, lane, deadline, idempotency, fingerprint = unpack(ARGV, 1, 6)

if idempotency ~= '' then
  local earlier = redis.call('GET', owned(ref, 'idempotency:' .. idempotency))
  if earlier then
    drop_problem_if_unused(ref, digest)
    local same = get(earlier, 'fingerprint') == fingerprint
    return { same and 'repeated' or 'conflict', earlier, summary(earlier) }
  end
end

if redis.call('EXISTS', owned(ref, 'problem:' .. digest)) == 0 then
  return { 'gone', ref, {} }
end
if is_nearly_full() then
  return refuse_as_full(ref, digest)
end

if idempotency ~= '' then
  redis.call('SET', owned(ref, 'idempotency:' .. idempotency), ref)
  set(ref, 'idempotency', idempotency, 'fingerprint', fingerprint)
end

set(ref, 'problem', digest, 'lane', lane, 'attempts', 0, 'created_at', now,
  'sequence', redis.call('INCR', owned(ref, 'sequence')), unpack(ARGV, 7))
if deadline ~= '' then
  set(ref, 'deadline_at', now + deadline)
end
use_problem(ref, digest)
local message = enqueue(ref, lane)
return { 'created', ref, summary(ref), message }
