-- Put before every script, after the constants from `connection.py`.
-- Whatever is stored is known by its `ref`, "OWNER:ID".
--
-- solvent:OWNER:job:ID              hash    the record; see `records.py`
-- solvent:OWNER:job:ID.N            hash    one part of a parallel job; see `parts.lua`
-- solvent:OWNER:events:ID           stream  what waiters and event streams read
-- solvent:OWNER:index:KIND:STATUS   zset    refs by order of submission
-- solvent:OWNER:waiting:LANE        zset    queued refs by order of submission
-- solvent:OWNER:problem:DIGEST      string  a packed problem, shared by equal ones
-- solvent:OWNER:problem-users       hash    digest -> number of jobs and instances that use it
-- solvent:OWNER:instance:ID         hash    a stored instance; see `instances.py`
-- solvent:OWNER:instances:KIND      zset    their ids by order of storing
-- solvent:OWNER:idempotency:HASH    string  a ref
-- solvent:OWNER:usage               hash    `bytes` stored, and `searches` that have not ended
-- solvent:turns:LANE                zset    owners with queued jobs, by when they were last served
-- solvent:waiting                   hash    lane -> number of queued jobs
-- solvent:promised                  string  bytes set aside for the answers of jobs to come
-- solvent:metrics                   hash    counters; see `tallies.py`
-- solvent:deadlines, solvent:leases, solvent:expiries    zset    refs by when they fall due

-- Shares of Redis's cap. It refuses Celery's messages at the cap itself, so stop short of that.
-- Once it is crowded, what is left is for the owners that have less than an equal share.
local FULL, CROWDED = 0.8, 0.6

local clock = redis.call('TIME')
local now = clock[1] * 1000 + math.floor(clock[2] / 1000) -- milliseconds

local function owner_of(ref)
  return ref:match('^[^:]*')
end

local function owned(ref, name)
  return 'solvent:' .. owner_of(ref) .. ':' .. name
end

local function id_of(ref)
  return ref:match(':(.*)')
end

local function usage(ref, what)
  return tonumber(redis.call('HGET', owned(ref, 'usage'), what) or 0)
end

local function add_usage(ref, what, amount)
  if amount ~= 0 and redis.call('HINCRBY', owned(ref, 'usage'), what, amount) == 0 then
    redis.call('HDEL', owned(ref, 'usage'), what)
  end
end

-- Note how many bytes the hash at `key`, and whatever belongs to it, now take of the owner's.
local function set_size(ref, key, bytes)
  add_usage(ref, 'bytes', bytes - (redis.call('HGET', key, 'size') or 0))
  redis.call('HSET', key, 'size', bytes)
end

-- Why the owner cannot store so many more bytes, if it cannot. `quotas.py` reads the answer.
local function lack_of_room(ref, bytes, quota, owners)
  local wanted = usage(ref, 'bytes') + bytes
  if tonumber(quota) > 0 and wanted > tonumber(quota) then
    return 'too_many_bytes'
  end
  local memory = redis.call('INFO', 'memory')
  local most = tonumber(memory:match('\nmaxmemory:(%d+)'))
  local taken = memory:match('\nused_memory:(%d+)') + (redis.call('GET', 'solvent:promised') or 0)
  if most > 0 and taken > FULL * most then
    return 'full'
  end
  local is_crowded = most > 0 and tonumber(owners) > 1 and taken > CROWDED * most
  return is_crowded and wanted > FULL * most / owners and 'more_than_a_share'
end
