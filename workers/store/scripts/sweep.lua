-- Mend what a crash has left, and return the messages to send. Any process may run this at any time.
local most_attempts, short_time, queue_prefix = tonumber(ARGV[1]), tonumber(ARGV[2]), ARGV[3]

local BATCH = 500
local MESSAGE_GRACE = 2000 -- a message may be on its way this long
local OUTAGE = 4000 -- no sweep for this long means that workers could not renew leases either
local OUTAGE_GRACE = 3000

local messages = {}

local function due(key, time)
  return redis.call('ZRANGE', key, '-inf', time, 'BYSCORE', 'LIMIT', 0, BATCH)
end

local function leases_can_be_trusted()
  local last = tonumber(redis.call('HGET', 'solvent:sweeps', 'last') or 0)
  if now - last > OUTAGE then
    redis.call('HSET', 'solvent:sweeps', 'trust_from', now + OUTAGE_GRACE)
  end
  if now - last > 1000 or now < last then
    redis.call('HSET', 'solvent:sweeps', 'last', now)
  end
  return now >= tonumber(redis.call('HGET', 'solvent:sweeps', 'trust_from'))
end

local function recover(ref)
  if get(ref, 'cancel') then
    end_job(ref, 'cancelled')
  elseif tonumber(get(ref, 'attempts')) >= most_attempts then
    set(ref, 'error', 'Its worker died or lost touch on each of ' .. most_attempts ..
      ' attempts. The job may need more memory than a worker has.')
    end_job(ref, 'failed')
  else
    table.insert(messages, enqueue(ref, get(ref, 'lane')))
  end
end

-- Lanes are first in, first out: a message is lost if its lane is empty or a later one has arrived.
local function resend_lost(lane)
  local sent_before = now - MESSAGE_GRACE
  if redis.call('LLEN', queue_prefix .. lane) > 0 then
    sent_before = math.min(sent_before, (redis.call('HGET', 'solvent:served', lane) or 0) - 1)
  end
  for _, ref in ipairs(due('solvent:waiting:' .. lane, sent_before)) do
    table.insert(messages, issue_ticket(ref, lane))
  end
end

if leases_can_be_trusted() then
  for _, ref in ipairs(due('solvent:leases', now)) do
    recover(ref)
  end
end
-- With its deadline near, a job has become short, and need not wait behind long ones.
for _, ref in ipairs(due('solvent:deadlines', now + short_time)) do
  redis.call('ZREM', 'solvent:deadlines', ref)
  table.insert(messages, issue_ticket(ref, 'short'))
end
resend_lost('short')
resend_lost('long')
for _, ref in ipairs(due('solvent:expiries', now)) do
  forget(ref)
end
return messages
