-- A job's changes of status. The parts of a parallel job change likewise, but unseen by users.

local changes = {} -- for the caller to log
local changed_wholes = {} -- the parallel jobs whose parts have changed

local function index_key(ref, status)
  return owned(ref, 'index:' .. get(ref, 'kind') .. ':' .. status)
end

-- Take the job out of every set that its present status put it in.
local function unlist(ref)
  local status = get(ref, 'status')
  if status then
    redis.call('ZREM', index_key(ref, status), ref)
    redis.call('ZREM', 'solvent:leases', ref)
    leave_lane(ref)
  end
end

local function note_change(ref, status)
  table.insert(changes, { ref, get(ref, 'kind'), status, tonumber(get(ref, 'attempts')) })
end

local function set_status(ref, status)
  unlist(ref)
  set(ref, 'status', status)
  note_change(ref, status)
  local whole = get(ref, 'whole')
  if whole then
    changed_wholes[whole] = true
  else
    redis.call('ZADD', index_key(ref, status), get(ref, 'sequence'), ref)
    local attempts = tonumber(get(ref, 'attempts'))
    announce(ref, 'status', cjson.encode({ id = id_of(ref), status = status, attempts = attempts }))
  end
end

local function enqueue(ref, lane)
  set_status(ref, 'queued')
  set(ref, 'queued_at', now)
  redis.call('HDEL', job_key(ref), 'make_way')
  join_lane(ref, lane)
end

local function end_job(ref, status)
  set_status(ref, status)
  if not get(ref, 'whole') then
    set(ref, 'finished_at', now)
    redis.call('ZADD', 'solvent:expiries', now + get(ref, 'ttl'), ref)
    announce(ref, 'done', '')
    add_usage(ref, 'searches', -get(ref, 'searches'))
    tally('ended:' .. get(ref, 'kind') .. ':' .. status)
    promise(ref, 0)
    weigh(ref)
  end
end

local function stop(ref)
  local status = get(ref, 'status')
  if status == 'queued' then
    end_job(ref, 'cancelled')
  elseif status == 'running' then
    set(ref, 'cancel', 1) -- its worker ends it, with the best answer
  end
end
