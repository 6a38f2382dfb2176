-- The problem has just been stored, in the same transaction. ARGV ends with the record's fields.
local ref, digest, lane, deadline, idempotency, fingerprint = unpack(ARGV, 1, 6)

-- Redis refuses Celery's messages once it is full, so stop short: accepted jobs must still run.
local function is_nearly_full()
  local memory = redis.call('INFO', 'memory')
  local most = tonumber(memory:match('\nmaxmemory:(%d+)'))
  return most > 0 and tonumber(memory:match('\nused_memory:(%d+)')) > 0.8 * most
end

if idempotency ~= '' then
  local earlier = redis.call('GET', owned(ref, 'idempotency:' .. idempotency))
  if earlier then
    drop_problem_if_unused(ref, digest)
    local same = get(earlier, 'fingerprint') == fingerprint
    return { same and 'repeated' or 'conflict', earlier, summary(earlier) }
  end
end

if is_nearly_full() then
  drop_problem_if_unused(ref, digest)
  return redis.error_reply('OOM the job store is nearly full')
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
redis.call('HINCRBY', owned(ref, 'problem-users'), digest, 1)
local message = enqueue(ref, lane)
return { 'created', ref, summary(ref), message }
