-- Reading and writing a job's record.

local EVENTS_KEPT = 200
local RECORD_BYTES, EVENT_BYTES = 6000, 100 -- about what Redis takes besides the fields below
local LARGE_FIELDS = { 'options', 'question', 'initial', 'result', 'solution', 'history' }

local function job_key(ref)
  return owned(ref, 'job:' .. id_of(ref))
end

local function events_key(ref)
  return owned(ref, 'events:' .. id_of(ref))
end

local function get(ref, field)
  return redis.call('HGET', job_key(ref), field)
end

local function set(ref, ...)
  redis.call('HSET', job_key(ref), ...)
end

local function summary(ref)
  return redis.call('HMGET', job_key(ref), unpack(SUMMARY_FIELDS))
end

local function announce(ref, event, data)
  local id = event == 'done' and DONE_EVENT or '*'
  redis.call('XADD', events_key(ref), 'MAXLEN', '~', EVENTS_KEPT, id, event, data)
end

-- Set this many bytes aside for the job's answers, in place of what was before.
local function promise(ref, bytes)
  local change = bytes - (get(ref, 'promised') or 0)
  if change ~= 0 then
    set(ref, 'promised', bytes)
    if redis.call('INCRBY', 'solvent:promised', change) == 0 then
      redis.call('DEL', 'solvent:promised')
    end
  end
end

local function weigh(ref)
  local bytes = RECORD_BYTES + (get(ref, 'promised') or 0)
    + EVENT_BYTES * redis.call('XLEN', events_key(ref))
  for _, field in ipairs(LARGE_FIELDS) do
    bytes = bytes + redis.call('HSTRLEN', job_key(ref), field)
  end
  set_size(ref, job_key(ref), bytes)
end

local function tally(name, amount)
  redis.call('HINCRBY', 'solvent:metrics', name, amount or 1)
end

local function has_ended(status)
  return status ~= 'queued' and status ~= 'running'
end

-- Only the latest claim of a running job may write to it.
local function holds(ref, claim)
  return get(ref, 'status') == 'running' and get(ref, 'claim') == claim
end
