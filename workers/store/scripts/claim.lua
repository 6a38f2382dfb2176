local lane, lease = unpack(ARGV)

local function tally_wait(waited)
  local bucket = 1
  while bucket <= #WAIT_BUCKETS and waited > WAIT_BUCKETS[bucket] do
    bucket = bucket + 1
  end
  tally('waits:' .. lane .. ':' .. bucket)
  tally('waited:' .. lane, waited)
end

local ref = take_turn(lane)
if not ref then -- the message is a repeat, or its job has been cancelled or has changed lanes
  return reply()
end
local job = get(ref, 'whole') or ref

tally_wait(math.max(0, now - get(ref, 'queued_at')))
redis.call('HINCRBY', job_key(ref), 'attempts', 1)
redis.call('HINCRBY', job_key(ref), 'claim', 1)
redis.call('HSETNX', job_key(job), 'started_at', now)
set(ref, 'claimed_at', now)
if ref ~= merger_of(job) then
  save(ref, 'progress', '{"phase":"preparing","fraction":0.0,"objective":null,"steps":0}')
end
set_status(ref, 'running')
redis.call('ZADD', 'solvent:leases', now + lease, ref)

-- A small problem comes along, to save a round trip. A large one would be copied twice.
local problem = problem_key(ref, get(job, 'problem'))
local small = redis.call('STRLEN', problem) <= SMALL_PROBLEM and redis.call('GET', problem)
local of_job = redis.call('HMGET', job_key(job), 'format', 'kind', 'problem', 'options', 'question', 'searches')
local of_claim = redis.call('HMGET', job_key(ref), 'claim', 'history', 'seconds_spent', 'steps_spent', 'deadline_at')
return reply({ ref, now, small, get(ref, 'initial') or get(job, 'initial'), of_job, of_claim })
