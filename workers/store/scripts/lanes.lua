-- Who is next. A Celery message names only a lane, and the worker that gets it claims whichever
-- job's turn it is, so one owner's backlog does not stand in front of another's.

local PROVED_LONG = 2500

local microseconds = clock[1] * 1000000 + clock[2]
local messages = {} -- lanes, each of which the caller must send one message to

local function turns_key(lane)
  return 'solvent:turns:' .. lane
end

local function first_waiting(owner, lane)
  return redis.call('ZRANGE', owned(owner, 'waiting:' .. lane), 0, 0)[1]
end

local function messages_lacking(lane)
  local waiting = redis.call('HGET', 'solvent:waiting', lane) or 0
  return waiting - redis.call('LLEN', QUEUE_PREFIX .. lane)
end

local function leave_lane(ref)
  local lane = get(ref, 'lane')
  if lane and redis.call('ZREM', owned(ref, 'waiting:' .. lane), ref) == 1 then
    redis.call('HINCRBY', 'solvent:waiting', lane, -1)
    redis.call('ZREM', 'solvent:deadlines', ref)
    if not first_waiting(ref, lane) then
      redis.call('ZREM', turns_key(lane), owner_of(ref))
    end
  end
end

local function join_lane(ref, lane)
  set(ref, 'lane', lane)
  redis.call('ZADD', owned(ref, 'waiting:' .. lane), get(ref, 'sequence'), ref)
  redis.call('ZADD', turns_key(lane), 'NX', microseconds, owner_of(ref))
  redis.call('HINCRBY', 'solvent:waiting', lane, 1)
  local deadline_at = lane == 'long' and get(ref, 'deadline_at')
  if deadline_at then
    redis.call('ZADD', 'solvent:deadlines', deadline_at, ref)
  end
  if messages_lacking(lane) > 0 then -- a cancelled job may have left its message behind
    table.insert(messages, lane)
  end
end

-- Owner -> the refs that it has running. A job that was wrongly thought short counts as long.
local function running_in(lane)
  local running = {}
  for _, ref in ipairs(redis.call('ZRANGE', 'solvent:leases', 0, -1)) do
    if (now - get(ref, 'claimed_at') > PROVED_LONG and 'long' or get(ref, 'lane')) == lane then
      running[owner_of(ref)] = running[owner_of(ref)] or {}
      table.insert(running[owner_of(ref)], ref)
    end
  end
  return running
end

-- Of the owners that wait, the one with the fewest jobs running, and then the longest unserved.
local function next_owner(lane)
  local owners = redis.call('ZRANGE', turns_key(lane), 0, -1)
  local running, chosen = #owners > 1 and running_in(lane) or {}, owners[1]
  for _, owner in ipairs(owners) do
    if #(running[owner] or {}) < #(running[chosen] or {}) then
      chosen = owner
    end
  end
  return chosen
end

local function take_turn(lane)
  local owner = next_owner(lane)
  if owner then
    redis.call('ZADD', turns_key(lane), microseconds, owner)
    return first_waiting(owner, lane)
  end
end
