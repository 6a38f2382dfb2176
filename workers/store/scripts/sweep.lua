-- Mend what a crash has left. Any process may run this at any time.
local most_attempts, short_time = tonumber(ARGV[1]), tonumber(ARGV[2])

local BATCH = 500
local RESEND_EVERY = 1000 -- a message that is only on its way gets a harmless twin, so not too often
local OUTAGE = 4000 -- no sweep for this long means that workers could not renew leases either
local OUTAGE_GRACE = 3000
local PATIENCE = 1000 -- an idle worker would have taken a job by now

local function due(key, time)
  return redis.call('ZRANGE', key, '-inf', time, 'BYSCORE', 'LIMIT', 0, BATCH)
end

-- Whether it is time to look for lost messages. Notes an outage too.
local function begin_round()
  local since = now - (redis.call('HGET', 'solvent:sweeps', 'last') or 0)
  if since > OUTAGE then
    redis.call('HSET', 'solvent:sweeps', 'trust_from', now + OUTAGE_GRACE)
  end
  if math.abs(since) > RESEND_EVERY then
    redis.call('HSET', 'solvent:sweeps', 'last', now)
    return true
  end
end

local function recover(ref)
  if get(ref, 'cancel') then
    end_job(ref, 'cancelled')
  elseif tonumber(get(ref, 'attempts')) >= most_attempts then
    set(ref, 'error', 'Its worker died or lost touch on each of ' .. most_attempts ..
      ' attempts. The job may need more memory than a worker has.')
    end_job(ref, 'failed')
  else
    tally('retries')
    enqueue(ref, get(ref, 'lane'))
  end
end

-- If an owner waits while another runs two jobs more than it does, the latest of those makes way.
local function share_processes()
  local owner = next_owner('long')
  if not owner or now - get(first_waiting(owner, 'long'), 'queued_at') < PATIENCE then
    return
  end
  local running, busiest = running_in('long'), {}
  for _, refs in pairs(running) do
    busiest = #refs > #busiest and refs or busiest
  end
  if #busiest >= #(running[owner] or {}) + 2 then
    table.sort(busiest, function(one, other) return get(one, 'claimed_at') > get(other, 'claimed_at') end)
    set(busiest[1], 'make_way', 1)
  end
end

if begin_round() then
  for _, lane in ipairs({ 'short', 'long' }) do
    for _ = 1, math.min(messages_lacking(lane), BATCH) do
      table.insert(messages, lane)
    end
  end
end
if now >= tonumber(redis.call('HGET', 'solvent:sweeps', 'trust_from')) then
  for _, ref in ipairs(due('solvent:leases', now)) do
    recover(ref)
  end
end
-- With its deadline near, a job has become short, and need not wait behind long ones.
for _, ref in ipairs(due('solvent:deadlines', now + short_time)) do
  leave_lane(ref)
  join_lane(ref, 'short')
end
share_processes()
for _, ref in ipairs(due('solvent:expiries', now)) do
  forget(ref)
end
return reply()
