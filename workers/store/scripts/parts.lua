-- A parallel job is never claimed itself. Its searches are parts 1 to N, each queued, leased and
-- retried like any job. When all have ended, part 0 merges their results, in Python.

local function merger_of(ref)
  return ref .. '.0'
end

local function searches_of(ref)
  local parts, count = {}, tonumber(get(ref, 'searches') or 1)
  for number = 1, count > 1 and count or 0 do
    parts[number] = ref .. '.' .. number
  end
  return parts
end

local function add_part(ref, part, lane, ...)
  local kind, sequence = get(ref, 'kind'), get(ref, 'sequence')
  set(part, 'whole', ref, 'kind', kind, 'sequence', sequence, 'attempts', 0, ...)
  enqueue(part, lane)
end

local function drop_parts(ref)
  local parts = searches_of(ref)
  for _, part in ipairs(#parts > 0 and { merger_of(ref), unpack(parts) } or {}) do
    unlist(part)
    redis.call('UNLINK', job_key(part))
  end
end

local function stop_searches(ref)
  for _, part in ipairs(searches_of(ref)) do
    stop(part)
  end
end

local function progress_of_whole(ref)
  local parts, phase, fraction, steps = searches_of(ref), 'preparing', 0, 0
  for _, part in ipairs(parts) do
    local progress = cjson.decode(get(part, 'progress') or '{"fraction":0,"steps":0}')
    fraction, steps = fraction + progress.fraction / #parts, steps + progress.steps
    phase = phase ~= 'solving' and progress.phase or phase
  end
  -- As text, since cjson would round it.
  local objective = (get(ref, 'result') or ''):match('"objective":([^,]*)') or 'null'
  local form = '{"phase":"%s","fraction":%.4f,"objective":%s,"steps":%.0f}'
  return form:format(phase, fraction, objective, steps)
end

-- Save fields of a claim, and return the job that users see. It holds the best of its parts' results.
local function save(ref, ...)
  local whole = get(ref, 'whole')
  local is_merger = whole and ref == merger_of(whole)
  if select('#', ...) > 0 then
    set(is_merger and whole or ref, ...)
  end
  if whole and not is_merger then
    local rank, best = tonumber(get(ref, 'rank')), tonumber(get(whole, 'rank'))
    if rank and not (best and best <= rank) then
      for _, field in ipairs({ 'rank', 'result', 'solution', 'history' }) do
        set(whole, field, get(ref, field))
      end
    end
    set(whole, 'progress', progress_of_whole(whole))
  end
  return whole or ref
end

local function conclude(ref, status)
  drop_parts(ref)
  end_job(ref, get(ref, 'cancel') and 'cancelled' or status)
end

-- Bring a parallel job's status into line with its parts'.
local function follow_parts(ref)
  local merger = merger_of(ref)
  local merging = get(merger, 'status')
  if merging then
    if has_ended(merging) then
      if get(merger, 'error') then
        set(ref, 'error', get(merger, 'error'))
      end
      conclude(ref, merging)
    end
    return
  end
  local all_ended, has_begun, any_succeeded, attempts, failure = true, false, false, 0, nil
  for _, part in ipairs(searches_of(ref)) do
    local status, tries = get(part, 'status'), tonumber(get(part, 'attempts'))
    all_ended = all_ended and has_ended(status)
    has_begun = has_begun or (status ~= 'queued' and tries > 0)
    any_succeeded = any_succeeded or status == 'succeeded'
    attempts, failure = math.max(attempts, tries), failure or get(part, 'error')
  end
  set(ref, 'attempts', attempts)
  if all_ended and get(ref, 'result') and (any_succeeded or get(ref, 'cancel')) then
    add_part(ref, merger, 'short')
  elseif all_ended then
    if failure then
      set(ref, 'error', failure)
    end
    conclude(ref, 'failed')
  elseif get(ref, 'status') ~= (has_begun and 'running' or 'queued') then
    set_status(ref, has_begun and 'running' or 'queued')
  end
end

local function forget(ref)
  local digest, idempotency = get(ref, 'problem'), get(ref, 'idempotency')
  redis.call('ZREM', 'solvent:expiries', ref)
  if not digest then
    return
  end
  if not has_ended(get(ref, 'status')) then
    add_usage(ref, 'searches', -get(ref, 'searches'))
  end
  note_change(ref, 'forgotten')
  drop_parts(ref)
  unlist(ref)
  stop_using_problem(ref, digest)
  promise(ref, 0)
  set_size(ref, job_key(ref), 0)
  if idempotency then
    redis.call('DEL', owned(ref, 'idempotency:' .. idempotency))
  end
  redis.call('UNLINK', job_key(ref), events_key(ref))
end

-- How each script that changes jobs ends. `effects.py` reads it.
local function reply(value)
  for whole in pairs(changed_wholes) do
    follow_parts(whole)
  end
  return { value or false, changes, messages }
end
