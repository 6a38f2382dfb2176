-- The problem is an instance's, or small and sent along, or has just been stored in the same
-- transaction. ARGV ends with the record's fields.
local ref, digest, lane, deadline, searches, answer_bytes = unpack(ARGV, 1, 6)
local idempotency, fingerprint, search_quota, byte_quota, owners, small_problem = unpack(ARGV, 7, 12)

if small_problem ~= '' then
  redis.call('SET', problem_key(ref, digest), small_problem, 'NX')
end

local function refuse(outcome, earlier)
  drop_problem_if_unused(ref, digest)
  return reply({ outcome, earlier or ref, earlier and summary(earlier) or {} })
end

local earlier = idempotency ~= '' and redis.call('GET', owned(ref, 'idempotency:' .. idempotency))
if earlier then
  return refuse(get(earlier, 'fingerprint') == fingerprint and 'repeated' or 'conflict', earlier)
elseif redis.call('EXISTS', problem_key(ref, digest)) == 0 then
  return refuse('gone')
elseif usage(ref, 'searches') + searches > tonumber(search_quota) then
  return refuse('too_many_jobs')
end
local lack = lack_of_room(ref, bytes_to_use(ref, digest) + answer_bytes, byte_quota, owners)
if lack then
  return refuse(lack)
end

if idempotency ~= '' then
  redis.call('SET', owned(ref, 'idempotency:' .. idempotency), ref)
  set(ref, 'idempotency', idempotency, 'fingerprint', fingerprint)
end
local timing = deadline ~= '' and { 'deadline_at', now + deadline } or {}
set(ref, 'problem', digest, 'searches', searches, 'attempts', 0, 'created_at', now,
  'sequence', redis.call('INCR', owned(ref, 'sequence')), unpack(ARGV, 13))
use_problem(ref, digest)
add_usage(ref, 'searches', tonumber(searches))
promise(ref, answer_bytes)
weigh(ref)

if searches == '1' then
  set(ref, 'lane', lane, unpack(timing))
  enqueue(ref, lane)
else
  set_status(ref, 'queued')
  for _, part in ipairs(searches_of(ref)) do
    add_part(ref, part, lane, unpack(timing))
  end
end
return reply({ 'created', ref, summary(ref) })
