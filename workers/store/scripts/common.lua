-- Put before every script, after SUMMARY_FIELDS from `records.py`.
-- A job is known by its `ref`, "OWNER:ID".
--
-- solvent:OWNER:job:ID              hash    the record; see `records.py`
-- solvent:OWNER:events:ID           stream  what waiters and event streams read
-- solvent:OWNER:index:KIND:STATUS   zset    refs by order of submission
-- solvent:OWNER:problem:DIGEST      string  a packed problem, shared by equal ones
-- solvent:OWNER:problem-users       hash    digest -> number of jobs and instances that use it
-- solvent:OWNER:instance:ID         hash    a stored instance; see `instances.py`
-- solvent:OWNER:instances:KIND      zset    their ids by order of storing
-- solvent:OWNER:idempotency:HASH    string  a ref
-- solvent:waiting:LANE              zset    queued refs by ticket (when their message was sent)
-- solvent:served                    hash    lane -> the latest ticket that a worker has received
-- solvent:deadlines, solvent:leases, solvent:expiries    zset    refs by when they fall due

local EVENTS_KEPT = 200

local clock = redis.call('TIME')
local now = clock[1] * 1000 + math.floor(clock[2] / 1000) -- milliseconds

local function owned(ref, name)
  return 'solvent:' .. ref:match('^[^:]*') .. ':' .. name
end

local function id_of(ref)
  return ref:match(':(.*)')
end

local function job_key(ref)
  return owned(ref, 'job:' .. id_of(ref))
end

local function instance_key(ref)
  return owned(ref, 'instance:' .. id_of(ref))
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

local function index_key(ref, status)
  return owned(ref, 'index:' .. get(ref, 'kind') .. ':' .. status)
end

local function announce(ref, event, data)
  return redis.call('XADD', events_key(ref), 'MAXLEN', '~', EVENTS_KEPT, '*', event, data)
end

-- Take the job out of every set that its present status put it in.
local function unlist(ref)
  local status = get(ref, 'status')
  if status then
    redis.call('ZREM', index_key(ref, status), ref)
    redis.call('ZREM', 'solvent:waiting:' .. get(ref, 'lane'), ref)
    redis.call('ZREM', 'solvent:deadlines', ref)
    redis.call('ZREM', 'solvent:leases', ref)
  end
end

local function set_status(ref, status)
  unlist(ref)
  set(ref, 'status', status)
  redis.call('ZADD', index_key(ref, status), get(ref, 'sequence'), ref)
  local attempts = tonumber(get(ref, 'attempts'))
  announce(ref, 'status', cjson.encode({ id = id_of(ref), status = status, attempts = attempts }))
end

-- Returns the message that the caller must now send through Celery.
local function issue_ticket(ref, lane)
  redis.call('ZREM', 'solvent:waiting:' .. get(ref, 'lane'), ref)
  set(ref, 'lane', lane)
  redis.call('ZADD', 'solvent:waiting:' .. lane, now, ref)
  return { ref, lane, now }
end

local function enqueue(ref, lane)
  set_status(ref, 'queued')
  if lane == 'long' and get(ref, 'deadline_at') then
    redis.call('ZADD', 'solvent:deadlines', get(ref, 'deadline_at'), ref)
  end
  return issue_ticket(ref, lane)
end

local function end_job(ref, status)
  set_status(ref, status)
  set(ref, 'finished_at', now)
  redis.call('ZADD', 'solvent:expiries', now + get(ref, 'ttl'), ref)
  announce(ref, 'done', '')
end

-- Only the latest claim of a running job may write to it.
local function holds(ref, claim)
  return get(ref, 'status') == 'running' and get(ref, 'claim') == claim
end

local function drop_problem_if_unused(ref, digest)
  if tonumber(redis.call('HGET', owned(ref, 'problem-users'), digest) or 0) <= 0 then
    redis.call('HDEL', owned(ref, 'problem-users'), digest)
    redis.call('UNLINK', owned(ref, 'problem:' .. digest))
  end
end

local function use_problem(ref, digest)
  redis.call('HINCRBY', owned(ref, 'problem-users'), digest, 1)
end

local function stop_using_problem(ref, digest)
  redis.call('HINCRBY', owned(ref, 'problem-users'), digest, -1)
  drop_problem_if_unused(ref, digest)
end

-- Redis refuses Celery's messages once it is full, so stop short: accepted jobs must still run.
local function is_nearly_full()
  local memory = redis.call('INFO', 'memory')
  local most = tonumber(memory:match('\nmaxmemory:(%d+)'))
  return most > 0 and tonumber(memory:match('\nused_memory:(%d+)')) > 0.8 * most
end

local function refuse_as_full(ref, digest)
  drop_problem_if_unused(ref, digest)
  return redis.error_reply('OOM the job store is nearly full')
end

local function forget(ref)
  local digest, idempotency = get(ref, 'problem'), get(ref, 'idempotency')
  redis.call('ZREM', 'solvent:expiries', ref)
  if not digest then
    return
  end
  unlist(ref)
  stop_using_problem(ref, digest)
  if idempotency then
    redis.call('DEL', owned(ref, 'idempotency:' .. idempotency))
  end
  redis.call('UNLINK', job_key(ref), events_key(ref))
end
